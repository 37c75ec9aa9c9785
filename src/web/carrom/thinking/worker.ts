import { expose } from "comlink";
import {
  type CarromState,
  computerMove,
  findHint,
  type Level,
  type PlayerMove,
  SKILLS,
  STROKE_SECONDS,
  WORK_PER_SECOND,
} from "../../../carrom/index.ts";
import { seededRandom } from "../../../core/index.ts";
import { WorkPacer } from "./pace.ts";

// Advice has a fixed seed and fixed work, even on a slow device, so one position always gets the same.
const ADVICE_SEED = 1;
const HINT_WORK = STROKE_SECONDS * WORK_PER_SECOND;

const pacer = new WorkPacer(() => performance.now() / 1000);

const api = {
  move: (state: CarromState, level: Level, seed: number) => {
    const think = (work: number): PlayerMove =>
      computerMove(state, SKILLS[level], work, seededRandom(seed));
    // Only a full search for a stroke says how fast the device is.
    const { mostWork } = SKILLS[level];
    if (mostWork) return think(mostWork);
    return state.phase === "stroke" ? pacer.within(STROKE_SECONDS, think) : think(0);
  },
  hint: (state: CarromState) => findHint(state, HINT_WORK, seededRandom(ADVICE_SEED)),
};

export type ComputerWorkerApi = typeof api;

expose(api);
