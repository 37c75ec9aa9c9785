import type { GameRecord, Seat } from "../../core/index.ts";
import { betWords, CATALOGUE } from "../catalogue/catalogue.ts";
import { type BetResult, isDecision } from "../betting/settle.ts";
import { totalOf } from "../dice.ts";
import { STARTING_MONEY } from "../money.ts";
import type { TableRules } from "../table-rules.ts";
import { craps } from "../table/game.ts";
import type { CrapsEvent, CrapsMove, CrapsOutcome, CrapsSetup, Rolled } from "../table/state.ts";
import { priceOf } from "./quote.ts";

/** A player's money after a roll, and what it would be had every bet cost exactly its edge. */
export interface BankrollPoint {
  /** How many rolls there have been. */
  readonly roll: number;
  readonly total: number;
  readonly expected: number;
}

/** How a sitting has gone: net = luck − cost − abandoned. Top-ups move both lines. */
export interface Course {
  /** The first is on sitting down, and then there is one for each roll, top-up and fresh start. */
  readonly points: readonly BankrollPoint[];
  /** The stakes of the bets decided so far. */
  readonly wagered: number;
  readonly net: number;
  readonly cost: number;
  readonly luck: number;
  /** The bets given up for a fresh start. They are lost, as in the lifetime result. */
  readonly abandoned: number;
}

/** One shooter's rolls, up to a seven-out or a change of hands. */
export interface Hand {
  readonly shooter: Seat;
  readonly rolls: readonly Rolled[];
  readonly pointsMade: number;
  readonly sevenedOut: boolean;
  /** What the seat that was asked about won or lost in it. */
  readonly net: number;
}

type GrowingHand = { -readonly [Key in keyof Hand]: Hand[Key] } & { rolls: Rolled[] };
type RunningTotals = Pick<Course, "wagered" | "net" | "cost" | "abandoned"> & {
  readonly total: number;
};
type BetCosting = (result: BetResult, point: number | null) => number;

const NO_TOTALS: RunningTotals = { total: 0, wagered: 0, net: 0, cost: 0, abandoned: 0 };

/** All that has happened at a table, from its record. */
export function eventsOf({
  setup,
  entries,
}: GameRecord<CrapsSetup, CrapsMove, CrapsOutcome>): CrapsEvent[] {
  let state = craps.start(setup);
  return entries.flatMap((entry) => {
    const step = craps.apply(state, entry);
    state = step.state;
    return step.events;
  });
}

/** Gives the average cost of a decided bet, working each different one out only once. */
function costing(rules: TableRules): BetCosting {
  const known = new Map<string, number>();
  return ({ bet }, point) => {
    const key = `${betWords(bet)} ${bet.amount} ${CATALOGUE[bet.kind].backs ? point : ""}`;
    const cost = known.get(key) ?? priceOf(rules, bet, bet.amount, point).cost;
    known.set(key, cost);
    return cost;
  };
}

/** The totals after one of the player's own events. */
function totalsAfter(
  totals: RunningTotals,
  event: CrapsEvent,
  costOf: (result: BetResult) => number,
): RunningTotals {
  if (event.type === "sat") return { ...NO_TOTALS, total: event.total };
  if (event.type === "fresh") {
    const [net, abandoned] = [totals.net - event.abandoned, totals.abandoned + event.abandoned];
    return { ...totals, total: STARTING_MONEY, net, abandoned };
  }
  if (event.type === "topped-up") return { ...totals, total: totals.total + event.amount };
  if (!("bet" in event && isDecision(event))) return totals;
  return {
    ...totals,
    total: totals.total + event.net,
    wagered: totals.wagered + event.bet.amount,
    net: totals.net + event.net,
    cost: totals.cost + costOf(event),
  };
}

/** Where the totals stand on the chart. */
function pointOf(totals: RunningTotals, roll: number): BankrollPoint {
  return { roll, total: totals.total, expected: totals.total - luckOf(totals) };
}

/** What the dice gave or took, beyond the bets' cost. */
function luckOf({ net, cost, abandoned }: RunningTotals): number {
  return net + cost + abandoned;
}

/** Follows a seat's bankroll since its holder sat down. Each event takes constant time. */
export class CourseTracker {
  readonly #seat: Seat;
  readonly #costOf: BetCosting;
  #totals = NO_TOTALS;
  #points = [pointOf(NO_TOTALS, 0)];
  #rolls = 0;
  /** The point before the latest roll. */
  #point: number | null = null;

  /** Starts before the table's first entry. */
  constructor(rules: TableRules, seat: Seat) {
    this.#seat = seat;
    this.#costOf = costing(rules);
  }

  /** Takes in the table's next events. */
  add(events: readonly CrapsEvent[]): this {
    for (const event of events) {
      if (event.type === "rolled") {
        this.#points.push(pointOf(this.#totals, ++this.#rolls));
        this.#point = event.point;
      } else if (event.seat === this.#seat) this.#addOwn(event);
    }
    return this;
  }

  /** Takes in one of the seat's events. New money gets a point of its own, so a $0 stays in view. */
  #addOwn(event: CrapsEvent): void {
    if (event.type === "sat") [this.#points, this.#rolls] = [[], 0];
    this.#totals = totalsAfter(this.#totals, event, (bet) => this.#costOf(bet, this.#point));
    if (event.type !== "fresh" && event.type !== "topped-up") this.#points.pop();
    this.#points.push(pointOf(this.#totals, this.#rolls));
  }

  /** The course so far. Its `points` are not a copy, so `add` changes them. */
  get course(): Course {
    const { wagered, net, cost, abandoned } = this.#totals;
    return { points: this.#points, wagered, net, cost, abandoned, luck: luckOf(this.#totals) };
  }
}

/** Groups rolls by shooter: all of them, or those since a seat's holder sat down. */
export class HandTracker {
  readonly #seat: Seat | undefined;
  #hands: GrowingHand[] = [];
  /** The hand that the next roll would go on with. */
  #open: GrowingHand | undefined;
  #sitters = 0;

  /** Starts before the table's first entry. */
  constructor(seat?: Seat) {
    this.#seat = seat;
  }

  /** Takes in the table's next events, each in constant time. */
  add(events: readonly CrapsEvent[]): this {
    for (const event of events) {
      const last = this.#hands.at(-1);
      if (event.type === "rolled") this.#addRoll(event);
      else if (!("net" in event)) this.#addSeating(event);
      else if (last && event.seat === this.#seat) last.net += event.net;
    }
    return this;
  }

  /** The hands so far, oldest first. They are not a copy, so `add` changes them. */
  get hands(): readonly Hand[] {
    return this.#hands;
  }

  /** Ends a hand whose shooter leaves, or starts afresh alone: the seat may roll again, anew. */
  #addSeating({ type, seat }: CrapsEvent): void {
    if (type === "sat" || type === "left") this.#sitters += type === "sat" ? 1 : -1;
    if (type === "sat" && seat === this.#seat) [this.#hands, this.#open] = [[], undefined];
    const ends = type === "left" || (type === "fresh" && this.#sitters === 1);
    if (ends && seat === this.#open?.shooter) this.#open = undefined;
  }

  /** Adds a roll to the latest hand, or starts the next with it. */
  #addRoll(roll: Rolled & { readonly seat: Seat }): void {
    let hand = this.#open;
    if (!hand || hand.sevenedOut || hand.shooter !== roll.seat) {
      hand = { shooter: roll.seat, rolls: [], pointsMade: 0, sevenedOut: false, net: 0 };
      this.#hands.push(hand);
      this.#open = hand;
    }
    const total = totalOf(roll.dice);
    hand.rolls.push(roll);
    if (total === roll.point) hand.pointsMade += 1;
    hand.sevenedOut = total === 7 && roll.point !== null;
  }
}

/** A seat's bankroll beside its expected course, which falls by a bet's edge as it is decided. */
export function bankrollCourse(rules: TableRules, all: readonly CrapsEvent[], seat: Seat): Course {
  return new CourseTracker(rules, seat).add(all).course;
}

/** The rolls by shooter, oldest first: all of them, or those since a seat's holder sat down. */
export function handsOf(events: readonly CrapsEvent[], seat?: Seat): readonly Hand[] {
  return new HandTracker(seat).add(events).hands;
}
