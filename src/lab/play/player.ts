import type { Refusal } from "../../core/index.ts";
import type { BetPosition } from "../../craps/index.ts";
import type { Felt, Restore, SpotChange, SpotOrder } from "../felt/felt.ts";
import type { MoneyKind, StrategyAction } from "../language/syntax.ts";
import type { SessionPlan } from "./plan.ts";

/** One thing that a strategy did or tried. `action` is undefined when playing out. */
export type ActionResult = { readonly action: StrategyAction | undefined } & (
  | {
      readonly is: "made" | "unpaid" | "capped";
      readonly move: SpotChange;
      readonly before: BetPosition;
    }
  | { readonly is: "counted"; readonly name: string; readonly value: number }
  | { readonly is: "listed"; readonly list: readonly number[] }
  | { readonly is: "stopped" | "sat-out" }
);

/** What the table refused, or a limit that the session passed. */
export interface StrategyFault {
  readonly action: StrategyAction | undefined;
  readonly refusal: Refusal;
}

/** An order on one spot, with the words that gave it. There are none, and line 0, in playing out. */
export interface PlayerOrder extends SpotOrder {
  readonly action: StrategyAction | undefined;
  readonly line: number;
  /** Whether its line is on record for it as acting, and as capped. */
  hasActed: boolean;
  wasCapped: boolean;
}

/** Why a turn has no roll. */
export type TurnEnd = "stop" | StrategyFault;

/** What a strategy's lines have been seen to do. */
export interface LineRecord {
  /** Those that changed a bet, or would have if the money had allowed. */
  readonly acting: Set<number>;
  /** Those that asked for more than the table's maximum. */
  readonly capped: Set<number>;
}

export function joinLines(records: readonly LineRecord[]): LineRecord {
  return {
    acting: new Set(records.flatMap(({ acting }) => [...acting])),
    capped: new Set(records.flatMap(({ capped }) => [...capped])),
  };
}

/** A longer list is seldom met twice. */
const LONGEST_WRITTEN_LIST = 10;

/** All that a strategy remembers, and the few things that it can do. Compiled steps call these. */
export class Player {
  readonly plan: SessionPlan;
  readonly felt: Felt;
  /** In the order of the plan's `counters`. */
  readonly counters: Int32Array;
  /** What is left of the strategy's list, if it has one. */
  list: readonly number[];
  phase: "playing" | "sitting-out" | "playing-out" = "playing";
  end: TurnEnd | undefined = undefined;
  /** This turn would go the same way with any money from `low` to `high`. */
  low = 0;
  high = 0;
  /** Set this to be told what a turn does. */
  log: ActionResult[] | undefined = undefined;
  readonly lines: LineRecord = { acting: new Set(), capped: new Set() };
  /** In the rack and on the felt. A strategy can only compare it, which narrows `low` and `high`. */
  private money = 0;
  /** This turn's moves that are news to `lines`. They count only if the turn comes to a roll. */
  private unrecorded: { order: PlayerOrder; isCapped: boolean }[] = [];
  private readonly shooterProfit: number;

  constructor(plan: SessionPlan, felt: Felt) {
    this.plan = plan;
    this.felt = felt;
    this.counters = Int32Array.from(plan.counters, ({ start }) => start);
    this.list = plan.list;
    this.shooterProfit = this.placeOf("shooter profit");
  }

  /** How many numbers `writeFigures` writes. */
  get figureCount(): number {
    return 2 + this.counters.length + this.roomForList;
  }

  get fitsFigures(): boolean {
    return this.list.length <= this.roomForList;
  }

  private get roomForList(): number {
    return this.plan.list.length > 0 ? LONGEST_WRITTEN_LIST : 0;
  }

  placeOf(counter: string): number {
    return this.plan.counters.findIndex(({ name }) => name === counter);
  }

  beginSession(): void {
    const { counters, list } = this.plan;
    for (let at = 0; at < counters.length; at++) this.counters[at] = counters[at]!.start;
    this.list = list;
    this.phase = "playing";
    this.felt.clear();
  }

  beginTurn(money: number, low: number, high: number): void {
    this.money = money;
    this.low = low;
    this.high = high;
    this.end = undefined;
  }

  /** A player who stops makes none of that turn's bets. */
  endTurn(): void {
    if (this.end !== undefined) this.felt.undo();
    if (this.unrecorded.length > 0) this.recordLines();
  }

  isAtLeast(kind: MoneyKind, amount: number): boolean {
    if (kind === "loss") return !this.hasMoney(this.plan.bankroll - amount + 1);
    return this.hasMoney(this.zeroOf(kind) + amount);
  }

  canPay(cost: number): boolean {
    return cost <= 0 || this.plan.onCredit || this.hasMoney(this.felt.onFelt + cost);
  }

  /** A percentage of some money, rounded down. */
  share(kind: MoneyKind, percent: number): number {
    const held = (kind === "loss" ? -1 : 1) * (this.money - this.zeroOf(kind));
    const share = Math.floor((held * percent) / 100);
    if (percent > 0) {
      this.isAtLeast(kind, leastFor(share, percent));
      this.isAtLeast(kind, leastFor(share + 1, percent));
    }
    return share;
  }

  /** Makes an order's move if there is one and the rack can pay. False if the table refuses it. */
  carryOut(order: PlayerOrder, figure: number, top: number): boolean {
    const { felt } = this;
    const { action } = order;
    const ruling = felt.ask(order, figure, top);
    const { move, refusal, cost } = ruling;
    if (move === undefined) return refusal === undefined || this.finish({ action, refusal });
    const is = this.passesCap(cost) ? "capped" : this.canPay(cost) ? "made" : "unpaid";
    this.log?.push({ is, action, move, before: felt.position() });
    if (is === "made") felt.accept(ruling);
    const isCapped = move.wanted !== undefined;
    if ((isCapped ? order.wasCapped : order.hasActed) === false)
      this.unrecorded.push({ order, isCapped });
    return true;
  }

  /** Ends the turn. It gives false, which is a step's way to say so. */
  finish(end: TurnEnd): false {
    this.end = end;
    return false;
  }

  snapshot(): Restore {
    const { list, phase } = this;
    const counters = [...this.counters];
    const restoreFelt = this.felt.snapshot();
    return () => {
      restoreFelt();
      this.counters.set(counters);
      this.list = list;
      this.phase = phase;
    };
  }

  /** Writes down all that it remembers, if it `fitsFigures` and is not playing out. */
  writeFigures(figures: Float64Array, at: number): void {
    const { counters, list } = this;
    for (let place = 0; place < counters.length; place++) {
      figures[at++] = Math.min(counters[place]!, this.plan.counters[place]!.cap);
    }
    figures[at++] = this.phase === "playing" ? 0 : 1;
    figures[at++] = list.length;
    for (let place = 0; place < this.roomForList; place++) figures[at++] = list[place] ?? 0;
  }

  readFigures(figures: Float64Array, at: number): void {
    const { counters } = this;
    for (let place = 0; place < counters.length; place++) counters[place] = figures[at++]!;
    this.phase = figures[at++] === 0 ? "playing" : "sitting-out";
    const list: number[] = [];
    for (let left = figures[at++]!; left > 0; left--) list.push(figures[at++]! | 0);
    this.list = list;
  }

  private zeroOf(kind: MoneyKind): number {
    if (kind === "money") return 0;
    return kind === "rack" ? this.felt.onFelt : this.plan.bankroll;
  }

  private hasMoney(amount: number): boolean {
    const has = this.money >= amount;
    if (has) {
      if (amount > this.low) this.low = amount;
    } else if (amount <= this.high) this.high = amount - 1;
    return has;
  }

  /** Whether losing everything on the felt would cost more than this shooter is allowed to. */
  private passesCap(cost: number): boolean {
    const { shooterCap } = this.plan;
    if (shooterCap === undefined || cost <= 0) return false;
    return this.felt.onFelt + cost - this.counters[this.shooterProfit]! > shooterCap;
  }

  private recordLines(): void {
    for (const { order, isCapped } of this.end === undefined ? this.unrecorded : []) {
      order.hasActed = true;
      order.wasCapped ||= isCapped;
      this.lines.acting.add(order.line);
      if (isCapped) this.lines.capped.add(order.line);
    }
    this.unrecorded = [];
  }
}

/** The fewest dollars of which a percentage comes to `share`. The division may be out by one. */
function leastFor(share: number, percent: number): number {
  const guess = Math.ceil((100 * share) / percent);
  if (((guess - 1) * percent) / 100 >= share) return guess - 1;
  return (guess * percent) / 100 >= share ? guess : guess + 1;
}
