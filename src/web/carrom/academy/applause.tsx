// Success without words, on the board: a tick for a small one, and the cup for a great one.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import { playFanfare } from "../board/index.ts";
import { Confetti, type Triumph, Trophy } from "../game/celebration.tsx";
import "./set-position.css";

export function Applause({ triumph }: { readonly triumph?: Triumph | undefined }): JSX.Element {
  useEffect(() => triumph && playFanfare(triumph), [triumph]);
  return (
    <div class="frame-overlay applause" aria-hidden="true">
      {triumph && <Confetti triumph={triumph} />}
      <div class={triumph ? "cup" : "tick"}>
        {triumph ? <Trophy triumph={triumph} /> : <Icon name="check" />}
      </div>
    </div>
  );
}
