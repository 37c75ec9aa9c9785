// `parlour/carrom`. Whatever is exported here is supported for good, so it is little.
import * as engine from "../carrom/index.ts";
import { listed, type Random } from "../core/index.ts";
import { carromSetupSchema } from "../protocol/carrom.ts";

export {
  BOARD,
  carrom,
  type CarromEvent,
  type CarromSetup,
  type CarromState,
  type Coin,
  describe,
  edgeOf,
  type Level,
  PHYSICS,
  type PlayerMove,
  resultOf,
  routineMove,
  seatToMove,
  type RuleSet,
  type Simulation,
  type Strike,
  strikeFrom,
  strikerStretches,
} from "../carrom/index.ts";
export { play, replay, seededRandom } from "../core/index.ts";

/** Plays a stroke until everything rests, in millimetres and seconds. Throws on an impossible one. */
export function simulate(coins: readonly engine.Coin[], strike: engine.Strike): engine.Simulation {
  const problem = engine.strokeProblem(coins, strike);
  if (problem) throw new RangeError(problem);
  return engine.simulate(coins, strike);
}

/** A rule set's usual setup, with any changes. Throws on one that can't be played. */
export function setupFor(
  ruleSet: engine.RuleSet,
  changes: Partial<engine.CarromSetup> = {},
): engine.CarromSetup {
  const names = Object.keys(engine.RULE_SETS);
  if (!names.includes(ruleSet))
    throw new RangeError(`The rule set must be ${listed(names, "or")}.`);
  const checked = carromSetupSchema.safeParse(engine.setupFor(ruleSet, changes));
  if (checked.success) return checked.data;
  const problems = checked.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new RangeError(problems.join("; "));
}

const MOST_EFFORT = 1000;

/**
 * The computer's move for the seat that is to act. An `effort` of 1 is what it spends in the game,
 * about half a second. It counts work, not time, so the same random numbers give the same move.
 */
export function computerMove(
  state: engine.CarromState,
  level: engine.Level,
  random: Random,
  effort = 1,
): engine.PlayerMove {
  if (!engine.LEVELS.includes(level)) {
    throw new RangeError(`The level must be ${listed(engine.LEVELS, "or")}.`);
  }
  if (!(Number.isFinite(effort) && effort > 0 && effort <= MOST_EFFORT)) {
    throw new RangeError(`The effort must be a number above 0 and at most ${MOST_EFFORT}.`);
  }
  const work = effort * engine.STROKE_SECONDS * engine.WORK_PER_SECOND;
  return engine.computerMove(state, engine.SKILLS[level], work, random);
}
