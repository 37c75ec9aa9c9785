import { unwrap } from "../core/index.ts";
import { readRollLog } from "./logs/index.ts";
import {
  builtIn,
  type Conditions,
  createWorker,
  type LabRequest,
  replayStrategy,
  runLab,
  type JobRunner,
} from "./index.ts";

/** A built-in by its name, or else the rules given. */
export const strategy = (text: string) => builtIn(text) ?? { name: "test", text };

/** Threads that each have their own worker, and finish their jobs out of turn. */
export function runner(threads = 1): JobRunner {
  const workers = Array.from({ length: threads }, createWorker);
  return {
    threads,
    now: () => 0,
    async run(job, thread) {
      for (let wait = 0; wait < 7 * (threads - thread); wait++) await Promise.resolve();
      return structuredClone(workers[thread]!(structuredClone(job)));
    },
  };
}

export function ask(text: string, request: Partial<LabRequest> = {}, threads = 1) {
  return runLab({ strategies: [strategy(text)], sessions: 200, ...request }, runner(threads));
}

export async function answerFor(text: string, request?: Partial<LabRequest>, threads?: number) {
  return unwrap(await ask(text, request, threads))[0]!;
}

export function replay(text: string, dice: string, conditions: Conditions = {}) {
  const { rolls } = unwrap(readRollLog(dice, { form: dice.includes("-") ? "faces" : "totals" }));
  return replayStrategy(strategy(text), conditions, rolls);
}

/** What was done before each of some rolls. */
export function actionsTaken(text: string, dice: string, conditions?: Conditions) {
  const { turns } = unwrap(replay(text, dice, conditions));
  return turns.map(({ acts }) => acts.map((act) => act.text).join("; "));
}
