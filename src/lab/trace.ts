import { ok, type Result } from "../core/index.ts";
import type { LoggedRoll } from "./logs/index.ts";
import { StrategyError } from "./play/faults.ts";
import { makePlan, type SessionPlan } from "./play/plan.ts";
import { keyOf, roll } from "./play/roll.ts";
import { playSession, seededDice, type DiceSource } from "./play/session.ts";
import type { StrategySituation } from "./play/situation.ts";
import type { Conditions, StrategyText } from "./request.ts";
import { SessionTracker } from "./sample/walk.ts";
import { type TraceTurn, turnOf } from "./turn.ts";

/** One session, roll by roll. */
export interface Trace {
  readonly strategy: string;
  readonly bankroll: number;
  readonly money: number;
  readonly bust: boolean;
  readonly ahead: boolean;
  readonly stopped: boolean;
  readonly rolls: number;
  readonly wagered: number;
  readonly dip: number;
  readonly peak: number;
  readonly turns: readonly TraceTurn[];
}

function traceOf(
  plan: SessionPlan,
  diceSource: DiceSource,
  hasFaces: (roll: number) => boolean,
): Result<Trace> {
  const { name: strategy, bankroll, unit } = plan;
  const turns: TraceTurn[] = [];
  const tracker = new SessionTracker(plan);
  tracker.begin();
  try {
    for (const play of playSession(plan, diceSource)) {
      turns.push(turnOf(plan, play, hasFaces(tracker.rolls)));
      tracker.follow(play);
    }
  } catch (error) {
    if (error instanceof StrategyError) return error.refused;
    throw error;
  }
  const { money, stopped, rolls, wagered } = tracker;
  const [bust, ahead, dip, peak] = [
    money < unit,
    money > bankroll,
    bankroll - tracker.trough,
    tracker.peak - bankroll,
  ];
  return ok({ strategy, bankroll, money, bust, ahead, stopped, rolls, wagered, dip, peak, turns });
}

/** The first session that the seed gives, on the plain rules engine. */
export function traceStrategy(strategy: StrategyText, conditions: Conditions = {}): Result<Trace> {
  const plan = makePlan(strategy, conditions);
  return plan.ok ? traceOf(plan.value, seededDice(plan.value.seed, 0), () => true) : plan;
}

/** Whether a roll does the same, whichever of its possible faces it had. */
function isSettled(plan: SessionPlan, situation: StrategySituation, { ways }: LoggedRoll): boolean {
  if (!plan.observed.faces) return true;
  const endings = ways.map((dice) => roll(plan, situation, dice));
  return new Set(endings.map((end) => `${end.last.net} ${keyOf(plan, end.situation)}`)).size === 1;
}

/** Plays a strategy on recorded dice: all of them, unless the session is given a length. */
export function replayStrategy(
  strategy: StrategyText,
  conditions: Conditions,
  rolls: readonly LoggedRoll[],
): Result<Trace> {
  const made = makePlan(strategy, conditions, rolls.length);
  if (!made.ok) return made;
  const plan = made.value;
  let played = 0;
  const diceSource: DiceSource = (situation) => {
    const logged = rolls[played++];
    if (!logged || isSettled(plan, situation, logged)) return logged?.ways[0];
    const message = `Roll ${played} of the log is a total of ${logged.total}, and totals can't settle hardways, hops or pairs. Give both faces, as in 4-4, or leave those out of the strategy.`;
    throw new StrategyError(plan, { action: undefined, refusal: { code: "needs-faces", message } });
  };
  return traceOf(plan, diceSource, (at) => rolls[at]?.ways.length === 1);
}
