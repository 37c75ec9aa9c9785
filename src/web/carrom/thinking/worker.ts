import { expose } from "comlink";
import {
  type CarromState,
  computerMove,
  findHint,
  judgeChoice,
  type Level,
  SKILLS,
  type Strike,
} from "../../../carrom/index.ts";
import { seededRandom } from "../../../core/index.ts";
import { Pace } from "./pace.ts";

const STROKE_SECONDS = 0.5;
/** A review looks at every stroke of a game. */
const REVIEW_SECONDS = 0.15;
/** One position always gets much the same advice. */
const ADVICE_SEED = 1;

const pace = new Pace(() => performance.now() / 1000);

const thinker = {
  move: (state: CarromState, level: Level, seed: number) =>
    pace.within(STROKE_SECONDS, (work) =>
      computerMove(state, SKILLS[level], work, seededRandom(seed)),
    ),
  hint: (state: CarromState) =>
    pace.within(STROKE_SECONDS, (work) => findHint(state, work, seededRandom(ADVICE_SEED))),
  review: (state: CarromState, strike: Strike) =>
    pace.within(REVIEW_SECONDS, (work) =>
      judgeChoice(state, strike, work, seededRandom(ADVICE_SEED)),
    ),
};

export type Thinker = typeof thinker;

expose(thinker);
