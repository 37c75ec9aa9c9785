import { refuse, type Refused, seededRandom } from "../../core/index.ts";
import type { BetPosition, BetResult, Dice } from "../../craps/index.ts";
import { throwOf, THROWS } from "../felt/layout.ts";
import { PlainFelt } from "../felt/plain-felt.ts";
import { describeMistake } from "../language/describe-mistake.ts";
import { CompiledStrategy } from "./compiled-strategy.ts";
import type { SessionPlan } from "./plan.ts";
import type { ActionResult, StrategyFault } from "./player.ts";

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

export interface Decision {
  readonly actionResults: readonly ActionResult[];
  readonly end: "stop" | undefined;
  /** What the dice are then rolled against. */
  readonly situation: BetPosition;
}

export interface RollEffect {
  readonly situation: BetPosition;
  readonly last: {
    readonly dice: Dice;
    readonly results: readonly BetResult[];
    readonly net: number;
  };
  /** The stakes that the roll decided. */
  readonly wagered: number;
  /** 1 if the roll counts towards the session's length, and otherwise 0. */
  readonly tick: number;
}

/** A decision, and the roll after it if there was one. */
export interface PlayedTurn {
  readonly decision: Decision;
  readonly rolled: RollEffect | undefined;
  /** The money afterwards. */
  readonly money: number;
}

/**
 * Gives the next roll, or nothing when there are no more. `isSettled` says whether the session
 * would go on in the same way after each of some dice.
 */
export type DiceSource = (isSettled: (ways: readonly Dice[]) => boolean) => Dice | undefined;

/** Each session of a seed has its own dice, which are the same for every strategy. */
export function seededDice(seed: number, session: number): DiceSource {
  const random = seededRandom(seed, session);
  return () => THROWS[random.below(THROWS.length)];
}

function isSettled(strategy: CompiledStrategy, ways: readonly Dice[]): boolean {
  if (!strategy.plan.observed.faces) return true;
  const restore = strategy.snapshot();
  const endings = ways.map((dice) => {
    strategy.roll(throwOf(dice));
    const ending = `${strategy.felt.net} ${strategy.keyToDecide()}`;
    restore();
    return ending;
  });
  return new Set(endings).size === 1;
}

/** Plays one session on the plain rules engine, and tells all. It may throw `StrategyError`. */
export function* playSession(plan: SessionPlan, diceSource: DiceSource): Generator<PlayedTurn> {
  const felt = new PlainFelt(plan.layout);
  const strategy = new CompiledStrategy(plan, felt);
  let money = plan.bankroll;
  for (let left = plan.length.count; ;) {
    const actionResults: ActionResult[] = (strategy.player.log = []);
    const end = strategy.decide(money);
    const situation = felt.position();
    if (end === "stop") {
      const decision = { actionResults: actionResults.slice(-1), end, situation };
      yield { decision, rolled: undefined, money };
    }
    // After the last roll no bet is made, but a goal that it reached still counts.
    if (end === "stop" || (left === 0 && !strategy.isPlayingOut)) {
      if (!plan.length.playOut) return;
      strategy.playOut();
      continue;
    }
    if (end) throw new StrategyError(plan, end);
    const decision = { actionResults, end, situation };
    if (strategy.isPlayedOut) {
      if (actionResults.length > 0) yield { decision, rolled: undefined, money };
      return;
    }
    const dice = diceSource((ways) => isSettled(strategy, ways));
    if (!dice) return;
    const tick = strategy.roll(throwOf(dice));
    const { results, net, wagered } = felt;
    money += net;
    left -= tick;
    const rolled = { situation: felt.position(), last: { dice, results, net }, wagered, tick };
    yield { decision, rolled, money };
  }
}
