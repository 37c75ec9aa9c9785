import { ok, type Result } from "../core/index.ts";
import type { LoggedRoll } from "./logs/index.ts";
import { Faulted } from "./play/faults.ts";
import { makePlan, type Plan } from "./play/plan.ts";
import { keyOf, roll } from "./play/roll.ts";
import { playSession, seededThrower, type Thrower } from "./play/session.ts";
import type { Situation } from "./play/situation.ts";
import type { Conditions, StrategyText } from "./request.ts";
import { Walk } from "./sample/walk.ts";
import { type Turn, turnOf } from "./turn.ts";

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
  readonly turns: readonly Turn[];
}

function traceOf(plan: Plan, thrower: Thrower, hasFaces: (roll: number) => boolean): Result<Trace> {
  const { name: strategy, bankroll, unit } = plan;
  const turns: Turn[] = [];
  const walk = new Walk(plan);
  walk.begin();
  try {
    for (const play of playSession(plan, thrower)) {
      turns.push(turnOf(plan, play, hasFaces(walk.rolls)));
      walk.follow(play);
    }
  } catch (error) {
    if (error instanceof Faulted) return error.refused;
    throw error;
  }
  const { money, stopped, rolls, wagered } = walk;
  const [bust, ahead, dip, peak] = [
    money < unit,
    money > bankroll,
    bankroll - walk.trough,
    walk.peak - bankroll,
  ];
  return ok({ strategy, bankroll, money, bust, ahead, stopped, rolls, wagered, dip, peak, turns });
}

/** The first session that the seed gives, on the plain rules engine. */
export function traceStrategy(strategy: StrategyText, conditions: Conditions = {}): Result<Trace> {
  const plan = makePlan(strategy, conditions);
  return plan.ok ? traceOf(plan.value, seededThrower(plan.value.seed, 0), () => true) : plan;
}

/** Whether a roll does the same, whichever of its possible faces it had. */
function isSettled(plan: Plan, situation: Situation, { ways }: LoggedRoll): boolean {
  if (!plan.memory.faces) return true;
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
  const thrower: Thrower = (situation) => {
    const logged = rolls[played++];
    if (!logged || isSettled(plan, situation, logged)) return logged?.ways[0];
    const message = `Roll ${played} of the log is a total of ${logged.total}, and totals can't settle hardways, hops or pairs. Give both faces, as in 4-4, or leave those out of the strategy.`;
    throw new Faulted(plan, { action: undefined, refusal: { code: "needs-faces", message } });
  };
  return traceOf(plan, thrower, (at) => rolls[at]?.ways.length === 1);
}
