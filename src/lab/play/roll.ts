import { betsKey, betWords, type Dice, isDecision, settleRoll } from "../../craps/index.ts";
import { withinBounds } from "./amounts.ts";
import type { SessionPlan } from "./plan.ts";
import {
  hasHappened,
  isSevenOut,
  type LastRoll,
  type StrategySituation,
  winnersOf,
} from "./situation.ts";

export interface RollEffect {
  readonly situation: StrategySituation;
  readonly last: LastRoll;
  /** The stakes that the roll decided. */
  readonly wagered: number;
  /** 1 if the roll counts towards the session's length, and otherwise 0. */
  readonly tick: number;
}

/** The 36 rolls, in the order that the lab draws them. */
export const THROWS: readonly Dice[] = Array.from({ length: 36 }, (_, drawn) => [
  1 + Math.floor(drawn / 6),
  1 + (drawn % 6),
]);

/** Has the rules engine settle a roll, and brings the strategy's memory up to date. */
export function roll(plan: SessionPlan, before: StrategySituation, dice: Dice): RollEffect {
  const { bets, puck, results, net } = settleRoll(before, dice);
  const last = { dice, before, point: puck.point, results, net };
  const sevenOut = isSevenOut(last);
  const isOver = before.phase === "playing-out";
  const counters = before.counters.map((value, at) => {
    const update = plan.counters[at]?.update;
    return update ? withinBounds(update(value, last)) : value;
  });
  const phase = sevenOut && !isOver ? "playing" : before.phase;
  let wagered = 0;
  for (const result of results) if (isDecision(result)) wagered += result.bet.amount;
  return {
    situation: { rules: before.rules, puck, bets, counters, last, phase },
    last,
    wagered,
    tick: Number(!isOver && (sevenOut || plan.length.of === "rolls")),
  };
}

/** The situation once the strategy has had its last say, and only the live bets matter. */
export function playingOut({ rules, puck, bets }: StrategySituation): StrategySituation {
  return { rules, puck, bets, counters: [], last: null, phase: "playing-out" };
}

export function isPlayedOut({ phase, bets }: StrategySituation): boolean {
  return phase === "playing-out" && bets.length === 0;
}

/** Text that is equal for situations which a strategy can't tell apart. */
export function keyOf({ observed, counters }: SessionPlan, situation: StrategySituation): string {
  const { puck, bets, last, phase } = situation;
  const isOver = phase === "playing-out";
  return [
    phase,
    puck.point,
    betsKey(bets),
    situation.counters.map((value, at) => Math.min(value, counters[at]?.cap ?? value)),
    observed.freshStarts && !isOver ? [puck.newShooter, puck.afterSeven] : "",
    isOver ? "" : observed.rollEvents.map((what) => Number(hasHappened(what, last))).join(""),
    observed.winners || isOver ? winnersOf(last).map(betWords) : "",
  ].join("|");
}
