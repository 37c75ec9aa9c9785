import {
  type Bet,
  type BetResult,
  betsKey,
  CATALOGUE,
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

/** One (bet, amount, point), with what the rules engine has said of it. */
export interface KnownBet {
  readonly id: number;
  /** There is none on an empty slot. */
  readonly bet: Bet | undefined;
  readonly amount: number;
  readonly worth: Expectation;
  /** What its next roll is expected to bring, with a point on and on a come-out. */
  readonly gain: number;
  readonly action: number;
  readonly comeOutGain: number;
  readonly comeOutAction: number;
  /** By twice the outcome, plus 1 if a point is on: null for none, or undefined if not yet known. */
  readonly effects: (BetEffect | null | undefined)[];
}

/** What a roll does to a bet. */
export interface BetEffect {
  /** What is left on its slot, and for a come bet that gets a number, what it becomes there. */
  readonly left: KnownBet;
  readonly isChanged: boolean;
  readonly travels: { readonly slot: number; readonly bet: KnownBet } | undefined;
  /** Set if the roll decided it. */
  readonly result: BetResult | undefined;
  readonly net: number;
  readonly wagered: number;
  /** The dollars that leave the felt. */
  readonly lifted: number;
}

/** The line and odds mind which number the point is. Other bets mind at most whether it is on. */
function mindsPoint({ kind }: Bet): boolean {
  const { readsPoint, family } = CATALOGUE[kind];
  return readsPoint === true || family === "odds";
}

const ANY_POINT: Puck = { point: 6, newShooter: false, afterSeven: false };

/** On this grid, sums under $131,072 are exact, so a felt's total is the same however it came about. */
const GRID = 2 ** 36;
const onGrid = (dollars: number): number => Math.round(dollars * GRID) / GRID;

function isSame(one: BetEffect, other: BetEffect): boolean {
  return (
    one.left === other.left &&
    one.travels?.bet === other.travels?.bet &&
    one.result?.type === other.result?.type &&
    one.net === other.net
  );
}

/** Numbers each bet that a session meets, and remembers what each roll does to it. */
export class BetMemo {
  /** What an empty slot holds. */
  readonly none: KnownBet;
  /** How many bets and effects it remembers. */
  size = 0;
  readonly byId: KnownBet[] = [];
  private readonly byKey = new Map<string, KnownBet>();
  private readonly layout: FeltLayout;

  private readonly onTouch: (slot: number, place: number) => void;

  /** `onTouch` hears of each place in `effects` at which a new bet on a slot may have one. */
  constructor(layout: FeltLayout, onTouch: (slot: number, place: number) => void) {
    this.onTouch = onTouch;
    this.layout = layout;
    this.none = this.make(OPENING_PUCK, undefined);
  }

  find(puck: Puck, bet: Bet | undefined): KnownBet {
    if (!bet) return this.none;
    const key = `${mindsPoint(bet) ? puck.point : ""} ${betsKey([bet])}`;
    const known = this.byKey.get(key) ?? this.make(puck, bet);
    this.byKey.set(key, known);
    return known;
  }

  /** Has the engine settle a bet, and remembers what it says. */
  learn(known: KnownBet, puck: Puck, place: number): BetEffect | null {
    const { layout } = this;
    const { rules } = layout;
    const bet = known.bet!;
    const dice = THROWS[layout.outcomes[place >> 1]!.thrown]!;
    const { kept, result } = settleBet({ rules, puck }, bet, dice);
    const decided = result && isDecision(result) ? result : undefined;
    const next = this.find(movePuck(rules, puck, totalOf(dice)), kept);
    const moved = result?.type === "moved" ? kept : undefined;
    const effect = {
      left: moved ? this.none : next,
      isChanged: next !== known,
      travels: moved && { slot: layout.slotOf(moved), bet: next },
      result: decided,
      net: result?.net ?? 0,
      wagered: decided ? bet.amount : 0,
      lifted: kept ? 0 : onTable(rules, [bet]),
    };
    this.size++;
    if (next === known && !decided) return (known.effects[place] = null);
    // Outcomes that do the same share one effect, so that more of them stay in the cache.
    return (known.effects[place] = known.effects.find((it) => it && isSame(it, effect)) ?? effect);
  }

  /** Asks the engine which rolls can change or decide a bet. Any may, if it minds the point. */
  private survey(bet: Bet): void {
    const { rules, outcomes } = this.layout;
    const slot = this.layout.slotOf(bet);
    const isAlways = mindsPoint(bet) || CATALOGUE[bet.kind].family === "side";
    for (let place = 0; place < 2 * outcomes.length; place++) {
      const puck = place & 1 ? ANY_POINT : OPENING_PUCK;
      const settled =
        !isAlways && settleBet({ rules, puck }, bet, THROWS[outcomes[place >> 1]!.thrown]!);
      if (!settled || settled.result || settled.kept !== bet) this.onTouch(slot, place);
    }
  }

  private make(puck: Puck, bet: Bet | undefined): KnownBet {
    if (bet) this.survey(bet);
    const { appraiser, outcomes } = this.layout;
    const own = bet && mindsPoint(bet) ? appraiser.driftOf(puck, bet) : undefined;
    const driftAt = (any: Puck): Expectation =>
      own ?? (bet ? appraiser.driftOf(any, bet) : NOTHING_EXPECTED);
    const [onPoint, onComeOut] = [driftAt(ANY_POINT), driftAt(OPENING_PUCK)];
    const id = this.byId.length;
    this.size++;
    return (this.byId[id] = {
      id,
      bet,
      amount: bet?.amount ?? 0,
      worth: bet ? appraiser.worthOf(puck, bet) : NOTHING_EXPECTED,
      gain: onGrid(onPoint.gain),
      action: onGrid(onPoint.action),
      comeOutGain: onGrid(onComeOut.gain),
      comeOutAction: onGrid(onComeOut.action),
      effects: Array.from({ length: 2 * outcomes.length }),
    });
  }
}
