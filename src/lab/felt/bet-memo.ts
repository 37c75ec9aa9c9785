import {
  type Bet,
  type BetResult,
  betsKey,
  CATALOGUE,
  isCallable,
  isDecision,
  movePuck,
  onTable,
  OPENING_PUCK,
  type Puck,
  settleBet,
  totalOf,
} from "../../craps/index.ts";
import { type FeltLayout, THROWS } from "./layout.ts";
import { type Expectation, NOTHING_EXPECTED } from "./worth.ts";

/** One bet of one amount, with as much of the point as matters to it. The rest is from the engine. */
export interface KnownBet {
  readonly id: number;
  /** There is none on an empty slot. */
  readonly bet: Bet | undefined;
  readonly amount: number;
  readonly worth: Expectation;
  /** What its next roll is expected to bring. */
  readonly gain: number;
  readonly action: number;
  /** A bit for each outcome that is known to leave it as it is, if the puck stays too. */
  quiet: number;
  /** Once the engine has been asked: by twice the outcome, plus 1 if that turns the puck over. */
  readonly effects: (BetEffect | undefined)[];
}

/** What a roll does to a bet. */
export interface BetEffect {
  /** What is left on its slot, and for a come bet that gets a number, what it becomes there. */
  readonly left: KnownBet;
  readonly travels: { readonly slot: number; readonly bet: KnownBet } | undefined;
  /** Set if the roll decided it. */
  readonly result: BetResult | undefined;
  readonly net: number;
  readonly wagered: number;
  /** The dollars that leave the felt. */
  readonly lifted: number;
}

/** The line and odds mind which number the point is, and other bets at most whether it is on. */
function keyOf({ point }: Puck, bet: Bet): string {
  const { readsPoint, family } = CATALOGUE[bet.kind];
  const minded = readsPoint || family === "odds" ? point : isCallable(bet) && point === null;
  return `${minded} ${betsKey([bet])}`;
}

/** Numbers each bet that a session meets, and remembers what each roll does to it. */
export class BetMemo {
  /** What an empty slot holds. */
  readonly none: KnownBet;
  /** How many bets and effects it remembers. */
  size = 0;
  private readonly byKey = new Map<string, KnownBet>();
  private readonly layout: FeltLayout;

  constructor(layout: FeltLayout) {
    this.layout = layout;
    this.none = this.make(OPENING_PUCK, undefined);
  }

  find(puck: Puck, bet: Bet | undefined): KnownBet {
    if (!bet) return this.none;
    const key = keyOf(puck, bet);
    const known = this.byKey.get(key) ?? this.make(puck, bet);
    this.byKey.set(key, known);
    return known;
  }

  /** Has the engine settle a bet, and remembers what it says. */
  learn(known: KnownBet, puck: Puck, place: number): BetEffect {
    const { layout } = this;
    const { rules } = layout;
    const [bet, outcome] = [known.bet!, place >> 1];
    const dice = THROWS[layout.outcomes[outcome]!.thrown]!;
    const { kept, result } = settleBet({ rules, puck }, bet, dice);
    const decided = result && isDecision(result) ? result : undefined;
    const next = this.find(movePuck(rules, puck, totalOf(dice)), kept);
    const moved = result?.type === "moved" ? kept : undefined;
    const effect = {
      left: moved ? this.none : next,
      travels: moved && { slot: layout.slotOf(moved), bet: next },
      result: decided,
      net: result?.net ?? 0,
      wagered: decided ? bet.amount : 0,
      lifted: kept ? 0 : onTable(rules, [bet]),
    };
    if (next === known && !decided && place % 2 === 0) known.quiet |= 1 << outcome;
    else {
      known.effects[place] = effect;
      this.size++;
    }
    return effect;
  }

  private make(puck: Puck, bet: Bet | undefined): KnownBet {
    const { appraiser, outcomes } = this.layout;
    const { gain, action } = bet ? appraiser.driftOf(puck, bet) : NOTHING_EXPECTED;
    return {
      id: this.size++,
      bet,
      amount: bet?.amount ?? 0,
      worth: bet ? appraiser.worthOf(puck, bet) : NOTHING_EXPECTED,
      gain,
      action,
      quiet: 0,
      effects: Array.from({ length: 2 * outcomes.length }),
    };
  }
}
