import {
  type Bet,
  type BetResult,
  isDecision,
  movePuck,
  onTable,
  type Puck,
  settleBet,
  totalOf,
} from "../../craps/index.ts";
import { type FeltLayout, THROWS } from "./layout.ts";
import { type Expectation, NOTHING_EXPECTED, stageKey } from "./worth.ts";

/** The number of the bet on a slot that has none. No roll changes it. */
export const NO_BET = 0;
/** In place of a bet's number, for a roll that the engine has not been asked about. */
export const UNKNOWN = -1;

export interface KnownBet {
  readonly bet: Bet;
  readonly puck: Puck;
  readonly worth: Expectation;
}

/** A roll's doing to a bet that is more than a change of its number. */
export interface BetEffect {
  /** Set if the roll decided it. */
  readonly result: BetResult | undefined;
  readonly net: number;
  readonly wagered: number;
  /** The dollars that leave the felt. */
  readonly lifted: number;
  /** The slot that a come bet travels to, or -1. */
  readonly movesTo: number;
}

const NO_EFFECT: BetEffect = { result: undefined, net: 0, wagered: 0, lifted: 0, movesTo: -1 };
const FIRST_CAPACITY = 64;

/**
 * Numbers each (bet, amount, point) that a session meets, and remembers what the rules engine says
 * that each roll does to it. The arrays are by that number, and are replaced as they grow.
 */
export class BetMemo {
  amounts = new Int32Array(FIRST_CAPACITY);
  /** Two cells a bet: the gain and the action that its next roll is expected to bring. */
  drifts = new Float64Array(2 * FIRST_CAPACITY);
  /** Two cells for each outcome of each bet: the bet that it becomes, and its place in `effects`. */
  steps: Int32Array;
  /** The cells of `steps` that one bet takes. */
  readonly width: number;
  readonly effects: BetEffect[] = [NO_EFFECT];
  readonly known: (KnownBet | undefined)[] = [undefined];
  private readonly numbers = new Map<string, number>();
  private readonly layout: FeltLayout;

  constructor(layout: FeltLayout) {
    this.layout = layout;
    this.width = 2 * layout.outcomes.length;
    this.steps = new Int32Array(this.width * FIRST_CAPACITY);
  }

  /** How many things it remembers. */
  get size(): number {
    return this.known.length + this.effects.length;
  }

  numberOf(puck: Puck, bet: Bet | undefined): number {
    if (!bet) return NO_BET;
    const key = stageKey(puck, bet);
    const number = this.numbers.get(key) ?? this.add(puck, bet);
    this.numbers.set(key, number);
    return number;
  }

  worthOf(number: number): Expectation {
    return this.known[number]?.worth ?? NOTHING_EXPECTED;
  }

  /** Has the engine settle a bet, and fills in the step for that outcome. */
  learn(number: number, outcome: number): void {
    const { layout } = this;
    const { rules } = layout;
    const { bet, puck } = this.known[number]!;
    const dice = THROWS[layout.outcomes[outcome]!.thrown]!;
    const { kept, result } = settleBet({ rules, puck }, bet, dice);
    const next = this.numberOf(movePuck(rules, puck, totalOf(dice)), kept);
    const decided = result && isDecision(result) ? result : undefined;
    const effect = {
      result: decided,
      net: result?.net ?? 0,
      wagered: decided ? bet.amount : 0,
      lifted: kept ? 0 : onTable(rules, [bet]),
      movesTo: kept && result?.type === "moved" ? layout.slotOf(kept) : -1,
    };
    const matters = decided !== undefined || !kept || effect.movesTo >= 0;
    const step = number * this.width + 2 * outcome;
    this.steps[step] = next;
    this.steps[step + 1] = matters ? this.effects.push(effect) - 1 : 0;
  }

  private add(puck: Puck, bet: Bet): number {
    const number =
      this.known.push({ bet, puck, worth: this.layout.appraiser.worthOf(puck, bet) }) - 1;
    if (number === this.amounts.length) this.grow();
    const { gain, action } = this.layout.appraiser.driftOf(puck, bet);
    this.amounts[number] = bet.amount;
    this.drifts.set([gain, action], 2 * number);
    this.steps.fill(UNKNOWN, number * this.width, (number + 1) * this.width);
    return number;
  }

  private grow(): void {
    const { amounts, drifts, steps } = this;
    (this.amounts = new Int32Array(2 * amounts.length)).set(amounts);
    (this.drifts = new Float64Array(2 * drifts.length)).set(drifts);
    (this.steps = new Int32Array(2 * steps.length)).set(steps);
  }
}
