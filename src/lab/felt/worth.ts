import {
  type Bet,
  type BetPosition,
  betsKey,
  CATALOGUE,
  isCallable,
  isDecision,
  isLocked,
  movePuck,
  type Puck,
  ROLLS,
  settleBet,
  type TableRules,
  totalOf,
} from "../../craps/index.ts";

/** Dollars that the dice have still to settle, on average. */
export interface Expectation {
  /** Winnings less losses. */
  readonly gain: number;
  /** Stakes won, lost or pushed. */
  readonly action: number;
}

/** Starts a field that will hold fractions. From a whole 0, V8 would compile its users twice. */
export const FRACTIONAL_ZERO: number = -0;

export const NOTHING_EXPECTED: Expectation = { gain: 0, action: 0 };

/** Line bets, side bets and odds are all paid in full on this stake. */
const PROPER_STAKE = 60;
/** The slowest bet, the fire bet, outlasts this many rolls less than once in 10²⁰. */
const HORIZON = 360;
/** A gain on the dollar that is only the arithmetic's rounding. */
const ROUNDING = 1e-12;

/** A bet on its way to being decided: what its next roll settles, and where else that leads. */
interface BetStage extends Expectation {
  readonly onward: readonly { readonly stage: number; readonly chance: number }[];
}

/** Text that is equal wherever a bet has the same future. Most bets never look at the point. */
function stageKey({ point }: Puck, bet: Bet): string {
  const mindsPoint = CATALOGUE[bet.kind].readsPoint === true || isCallable(bet);
  return `${mindsPoint ? point : ""} ${betsKey([bet])}`;
}

/** Every stage that a bet can reach, by key, as the engine settles it. */
function stagesFrom(rules: TableRules, start: Puck, first: Bet): Map<string, BetStage> {
  const found = new Map([[stageKey(start, first), { stage: 0, puck: start, bet: first }]]);
  const stages = new Map<string, BetStage>();
  for (const [key, { puck, bet }] of found) {
    const chances = new Map<number, number>();
    let [gain, action] = [0, 0];
    for (const { dice, ways } of ROLLS) {
      const { kept, result } = settleBet({ rules, puck }, bet, dice);
      if (result && isDecision(result)) {
        gain += (ways / 36) * (result.net / bet.amount);
        action += ways / 36;
      } else if (kept) {
        const moved = movePuck(rules, puck, totalOf(dice));
        const nextKey = stageKey(moved, kept);
        const next = found.get(nextKey) ?? { stage: found.size, puck: moved, bet: kept };
        found.set(nextKey, next);
        chances.set(next.stage, (chances.get(next.stage) ?? 0) + ways / 36);
      }
    }
    const onward = [...chances].map(([stage, chance]) => ({ stage, chance }));
    stages.set(key, { gain, action, onward });
  }
  return stages;
}

/** Each stage's total. A fixed horizon gives the same bits whichever stage was asked for first. */
function totalsOf(stages: readonly BetStage[], part: keyof Expectation): Float64Array {
  let totals = new Float64Array(stages.length);
  let longer = new Float64Array(stages.length);
  for (let rolls = 0; rolls < HORIZON; rolls++) {
    for (let at = 0; at < stages.length; at++) {
      let total = stages[at]![part];
      for (const { stage, chance } of stages[at]!.onward) total += chance * totals[stage]!;
      longer[at] = total;
    }
    [totals, longer] = [longer, totals];
  }
  return totals;
}

/** Says what live bets are worth, by asking the rules engine how they can end. */
export class Appraiser {
  private readonly rules: TableRules;
  /** For a dollar that is left until it is decided. The stake is no part of the key. */
  private readonly byStage = new Map<string, Expectation>();

  constructor(rules: TableRules) {
    this.rules = rules;
  }

  /**
   * What a bet is worth beyond its face. One that has to stay, or that the house has no edge on
   * any more, rides to its end. Any other would be taken down, and is worth just its face.
   */
  worthOf(puck: Puck, bet: Bet): Expectation {
    if (bet.called === "off" || CATALOGUE[bet.kind].staysAfterWin) return NOTHING_EXPECTED;
    const { gain, action } = this.leftToRide(puck, { ...bet, amount: PROPER_STAKE });
    if (gain < -ROUNDING && !isLocked(puck, bet)) return NOTHING_EXPECTED;
    return { gain: Math.abs(gain) < ROUNDING ? 0 : gain * bet.amount, action: action * bet.amount };
  }

  worthOfAll({ puck, bets }: BetPosition): Expectation {
    return sumOf(bets.map((bet) => this.worthOf(puck, bet)));
  }

  /** What the next roll is expected to settle of a bet, and to add to its worth. */
  driftOf(puck: Puck, bet: Bet): Expectation {
    const { rules } = this;
    const before = this.worthOf(puck, bet);
    let [gain, action] = [0, 0];
    for (const { dice, ways } of ROLLS) {
      const { kept, result } = settleBet({ rules, puck }, bet, dice);
      const after = kept
        ? this.worthOf(movePuck(rules, puck, totalOf(dice)), kept)
        : NOTHING_EXPECTED;
      gain += ways * ((result?.net ?? 0) + after.gain);
      action += ways * ((result && isDecision(result) ? bet.amount : 0) + after.action);
    }
    return { gain: gain / 36 - before.gain, action: action / 36 - before.action };
  }

  private leftToRide(puck: Puck, bet: Bet): Expectation {
    const known = this.byStage.get(stageKey(puck, bet));
    if (known) return known;
    const stages = stagesFrom(this.rules, puck, bet);
    const gains = totalsOf([...stages.values()], "gain");
    const actions = totalsOf([...stages.values()], "action");
    [...stages.keys()].forEach((key, at) =>
      this.byStage.set(key, { gain: gains[at]!, action: actions[at]! }),
    );
    return { gain: gains[0]!, action: actions[0]! };
  }
}

/** Some dollars for each $100 of action, or 0 if there was none. */
export function per100(dollars: number, action: number): number {
  return action > 0 ? (100 * dollars) / action : 0;
}

export function sumOf(parts: readonly Expectation[]): Expectation {
  let [gain, action] = [0, 0];
  for (const part of parts) {
    gain += part.gain;
    action += part.action;
  }
  return { gain, action };
}
