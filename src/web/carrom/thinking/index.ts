// The computer, hints and reviews think in a worker, one question at a time, so the page never waits.
import { useState } from "preact/hooks";
import {
  type CarromState,
  describeHint,
  type Hint,
  type Level,
  type PlayerMove,
  type Strike,
  type StrokeReview,
} from "../../../carrom/index.ts";
import { announce } from "../../shell/messages.tsx";
import { createWorkerPool } from "../../shell/worker-pool.ts";
import type { ComputerWorkerApi } from "./worker.ts";

const pool = createWorkerPool<ComputerWorkerApi>(
  () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  "The computer could not start thinking. Check your connection.",
);

/** The move of whichever seat is to act: a stroke, a due, the rack or a replay. */
export function chooseMove(state: CarromState, level: Level): Promise<PlayerMove> {
  return pool.call<PlayerMove>(0, (worker) =>
    worker.move(state, level, Math.floor(Math.random() * 2 ** 32)),
  );
}

function hintFor(state: CarromState): Promise<Hint | undefined> {
  return pool.call(0, (worker) => worker.hint(state));
}

/** `state` is the game just before the stroke. */
export function reviewStroke(state: CarromState, strike: Strike): Promise<StrokeReview> {
  return pool.call(0, (worker) => worker.review(state, strike));
}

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
