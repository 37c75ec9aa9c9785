// The computer, hints and reviews think in a worker, one question at a time, so the page never waits.
import { type Remote, wrap } from "comlink";
import type {
  CarromState,
  Hint,
  Level,
  PlayerMove,
  Strike,
  StrokeReview,
} from "../../../carrom/index.ts";
import type { Thinker } from "./worker.ts";

interface Running {
  readonly thinker: Remote<Thinker>;
  /** Rejects if the worker can't be loaded, which comlink would wait on for ever. */
  readonly failure: Promise<never>;
}

let running: Running | undefined;

function start(): Running {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_resolve, reject) => {
    worker.addEventListener("error", () => {
      worker.terminate();
      running = undefined;
      reject(new Error("The computer could not start thinking. Check your connection."));
    });
  });
  return { thinker: wrap<Thinker>(worker), failure };
}

function ask<Answer>(question: (thinker: Remote<Thinker>) => Promise<Answer>): Promise<Answer> {
  running ??= start();
  return Promise.race([question(running.thinker), running.failure]);
}

/** The move of whichever seat is to act: a stroke, a due, the rack or a replay. */
export function chooseMove(state: CarromState, level: Level): Promise<PlayerMove> {
  return ask<PlayerMove>((thinker) =>
    thinker.move(state, level, Math.floor(Math.random() * 2 ** 32)),
  );
}

export function hintFor(state: CarromState): Promise<Hint | undefined> {
  return ask((thinker) => thinker.hint(state));
}

/** `state` is the game just before the stroke. */
export function reviewStroke(state: CarromState, strike: Strike): Promise<StrokeReview> {
  return ask((thinker) => thinker.review(state, strike));
}
