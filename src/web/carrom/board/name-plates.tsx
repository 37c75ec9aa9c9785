import type { JSX } from "preact";
import type { Edge } from "../../../carrom/index.ts";
import type { NamePlate } from "./types.ts";
import "./name-plates.css";

interface NamePlatesProps {
  readonly plates: readonly NamePlate[];
  readonly bottom?: Edge;
}

/** Shows on the frame who sits where. The page around the board says the same in words. */
export function NamePlates({ plates, bottom = 0 }: NamePlatesProps): JSX.Element {
  return (
    <div class="name-plates" aria-hidden="true">
      {plates.map(({ edge, name, isLit }) => (
        <p key={edge} class={Math.abs(edge - bottom) === 2 ? "far" : ""} style={{ "--edge": edge }}>
          <span class={isLit ? "lit" : ""}>{name}</span>
        </p>
      ))}
    </div>
  );
}
