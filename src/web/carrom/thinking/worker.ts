import { expose } from "comlink";
import {
  type CarromState,
  computerMove,
  findHint,
  judgeChoice,
  type Level,
  type PlayerMove,
  SKILLS,
  STROKE_SECONDS,
  type Strike,
} from "../../../carrom/index.ts";
import { seededRandom } from "../../../core/index.ts";
import { WorkPacer } from "./pace.ts";

/** A review looks at every stroke of a game. */
const REVIEW_SECONDS = 0.15;
/** One position always gets much the same advice. */
const ADVICE_SEED = 1;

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
  hint: (state: CarromState) =>
    pacer.within(STROKE_SECONDS, (work) => findHint(state, work, seededRandom(ADVICE_SEED))),
  review: (state: CarromState, strike: Strike) =>
    pacer.within(REVIEW_SECONDS, (work) =>
      judgeChoice(state, strike, work, seededRandom(ADVICE_SEED)),
    ),
};

export type ComputerWorkerApi = typeof api;

expose(api);
