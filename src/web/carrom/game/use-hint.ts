import { useState } from "preact/hooks";
import type { CarromState, ShotKind, Strike } from "../../../carrom/index.ts";
import { announce } from "../../shell/messages.tsx";
import { hintFor } from "../thinking/index.ts";

export interface Hint {
  readonly strike?: Strike;
  readonly words: string;
}

const SHOTS: Record<ShotKind, string> = {
  direct: "a straight pot",
  cut: "a cut",
  rebound: "a rebound off the frame",
  double: "a double, the coin off the frame",
  combination: "one coin onto another",
  scatter: "scatter the coins",
};

async function think(state: CarromState): Promise<Hint> {
  const found = await hintFor(state).catch(() => undefined);
  if (!found) return { words: "No hint could be found here." };
  const percent = Math.round(found.chance * 100);
  const words = `Hint: ${SHOTS[found.kind]}. A steady hand pots with it ${percent}% of the time.`;
  return { strike: found.strike, words };
}

/** A hint lasts for as long as the board that it was asked of. */
export function useHint(state: CarromState): [Hint | undefined, () => Promise<void>] {
  const { board } = state;
  const [asked, setAsked] = useState<{ board: typeof board; hint: Hint }>();
  async function ask(): Promise<void> {
    setAsked({ board, hint: { words: "Looking for a good stroke…" } });
    const hint = await think(state);
    setAsked((latest) => (latest?.board === board ? { board, hint } : latest));
    announce(hint.words);
  }
  return [asked?.board === board ? asked.hint : undefined, ask];
}
