// The computer, hints and reviews think in a worker, one question at a time, so the page never waits.
import type {
  CarromState,
  Hint,
  Level,
  PlayerMove,
  Strike,
  StrokeReview,
} from "../../../carrom/index.ts";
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

export function hintFor(state: CarromState): Promise<Hint | undefined> {
  return pool.call(0, (worker) => worker.hint(state));
}

/** `state` is the game just before the stroke. */
export function reviewStroke(state: CarromState, strike: Strike): Promise<StrokeReview> {
  return pool.call(0, (worker) => worker.review(state, strike));
}
