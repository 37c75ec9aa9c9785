import { useState } from "preact/hooks";
import { describeHint, type CarromState, type Strike } from "../../../carrom/index.ts";
import { announce } from "../../shell/messages.tsx";
import { hintFor } from "../thinking/index.ts";

export interface ShownHint {
  readonly strike?: Strike;
  readonly words: string;
}

async function think(state: CarromState): Promise<ShownHint> {
  const found = await hintFor(state).catch(() => undefined);
  if (!found) return { words: "No hint could be found here." };
  return { strike: found.strike, words: describeHint(found) };
}

/** A hint lasts for as long as the board that it was asked of. */
export function useHint(state: CarromState): [ShownHint | undefined, () => Promise<void>] {
  const { board } = state;
  const [asked, setAsked] = useState<{ board: typeof board; hint: ShownHint }>();
  async function ask(): Promise<void> {
    setAsked({ board, hint: { words: "Looking for a good stroke…" } });
    const hint = await think(state);
    setAsked((latest) => (latest?.board === board ? { board, hint } : latest));
    announce(hint.words);
  }
  return [asked?.board === board ? asked.hint : undefined, ask];
}
