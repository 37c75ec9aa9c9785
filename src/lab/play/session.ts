import { refuse, type Refused, seededRandom } from "../../core/index.ts";
import { betsKey, betWords, type Dice, isDecision, settleRoll } from "../../craps/index.ts";
import { describeMistake } from "../language/read.ts";
import { decide, type Decision, type StrategyFault } from "./decide.ts";
import type { SessionPlan } from "./plan.ts";
import {
  hasHappened,
  isSevenOut,
  type LastRoll,
  type StrategySituation,
  winnersOf,
  winsOf,
  withinBounds,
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
    situation: { rules: before.rules, puck, bets, counters, list: before.list, last, phase },
    last,
    wagered,
    tick: Number(!isOver && (sevenOut || plan.length.of === "rolls")),
  };
}

/** The situation after the strategy's last decision, when only the live bets matter. */
export function playingOut({ rules, puck, bets }: StrategySituation): StrategySituation {
  return { rules, puck, bets, counters: [], list: [], last: null, phase: "playing-out" };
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
    situation.list,
    observed.winnings ? winsOf(last).map(({ bet, net }) => [betWords(bet), bet.amount, net]) : "",
    observed.freshStarts && !isOver ? [puck.newShooter, puck.afterSeven] : "",
    isOver ? "" : observed.rollEvents.map((what) => Number(hasHappened(what, last))).join(""),
    observed.winners || isOver ? winnersOf(last).map(betWords) : "",
  ].join("|");
}

const SUGGESTIONS = new Map([
  ["over-limit", "Bet less, or choose a table with a higher maximum."],
  ["under-minimum", "Raise the bet or the unit, or choose a table with a lower minimum."],
  ["not-in-units", "Change the bet, or the unit that it is counted in."],
  ["not-offered", "Take this out, or choose another table."],
  ["locked", "Leave this bet out of the change."],
]);

/** Ends a run that reached something which the table refuses. */
export class StrategyError extends Error {
  readonly refused: Refused;

  constructor(plan: SessionPlan, fault: StrategyFault) {
    super(fault.refusal.message);
    this.refused = refuseFault(plan, fault);
  }
}

function refuseFault({ name, strategy }: SessionPlan, { action, refusal }: StrategyFault): Refused {
  if (!action) return refuse(refusal.code, `${name}: ${refusal.message}`);
  const mistake = {
    ...action.at,
    message: refusal.message,
    suggestion: SUGGESTIONS.get(refusal.code) ?? "Change it, or add a condition that avoids this.",
  };
  return refuse("strategy-refused", describeMistake(name, strategy.lines.join("\n"), mistake));
}

/** A decision, and the roll after it if there was one. */
export interface PlayedTurn {
  readonly decision: Decision;
  readonly rolled: RollEffect | undefined;
  /** The money afterwards. */
  readonly money: number;
}

/** Gives the next roll, or nothing when there are no more. */
export type DiceSource = (situation: StrategySituation) => Dice | undefined;

/** Each session of a seed has its own dice, which are the same for every strategy. */
export function seededDice(seed: number, session: number): DiceSource {
  const random = seededRandom(seed, session);
  return () => THROWS[random.below(THROWS.length)];
}

/** Plays one session on the plain rules engine, remembering nothing. It may throw `StrategyError`. */
export function* playSession(plan: SessionPlan, diceSource: DiceSource): Generator<PlayedTurn> {
  let situation = plan.start;
  let money = plan.bankroll;
  for (let left = plan.length.count; ;) {
    const isPlaying = situation.phase !== "playing-out";
    const decision = decide(plan, situation, money);
    // After the last roll no bet is made, but a goal that it reached still counts.
    if (isPlaying && (left === 0 || decision.end === "stop")) {
      if (decision.end === "stop") yield { decision, rolled: undefined, money };
      if (!plan.length.playOut) return;
      situation = playingOut(situation);
      continue;
    }
    if (typeof decision.end === "object") throw new StrategyError(plan, decision.end);
    if (isPlayedOut(decision.situation)) {
      if (decision.actionResults.length > 0) yield { decision, rolled: undefined, money };
      return;
    }
    const dice = diceSource(decision.situation);
    if (!dice) return;
    const rolled = roll(plan, decision.situation, dice);
    situation = rolled.situation;
    money += rolled.last.net;
    left -= rolled.tick;
    yield { decision, rolled, money };
  }
}
