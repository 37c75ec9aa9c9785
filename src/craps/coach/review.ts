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
  readonly total: number;
  readonly expected: number;
}

/** How a sitting has gone: net = luck − cost. Top-ups move both lines, and count in neither. */
export interface Course {
  /** The first is on sitting down, and then there is one for each roll. */
  readonly points: readonly BankrollPoint[];
  /** The stakes of the bets decided so far. */
  readonly wagered: number;
  readonly net: number;
  readonly cost: number;
  readonly luck: number;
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
type RunningTotals = Pick<Course, "wagered" | "net" | "cost"> & { readonly total: number };
type BetCosting = (result: BetResult, point: number | null) => number;

const NO_TOTALS: RunningTotals = { total: 0, wagered: 0, net: 0, cost: 0 };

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
  if (event.type === "fresh") return { ...totals, total: STARTING_MONEY };
  if (event.type === "topped-up") return { ...totals, total: totals.total + event.amount };
  if (!("bet" in event && isDecision(event))) return totals;
  return {
    total: totals.total + event.net,
    wagered: totals.wagered + event.bet.amount,
    net: totals.net + event.net,
    cost: totals.cost + costOf(event),
  };
}

/** Where the totals stand on the chart. */
function pointOf({ total, net, cost }: RunningTotals): BankrollPoint {
  return { total, expected: total - net - cost };
}

/** Follows a seat's bankroll since its holder sat down. Each event takes constant time. */
export class CourseTracker {
  readonly #seat: Seat;
  readonly #costOf: BetCosting;
  #totals = NO_TOTALS;
  #points = [pointOf(NO_TOTALS)];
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
        this.#points.push(pointOf(this.#totals));
        this.#point = event.point;
      } else if (event.seat === this.#seat) {
        if (event.type === "sat") this.#points = [];
        this.#totals = totalsAfter(this.#totals, event, (bet) => this.#costOf(bet, this.#point));
        this.#points.pop();
        this.#points.push(pointOf(this.#totals));
      }
    }
    return this;
  }

  /** The course so far. Its `points` are not a copy, so `add` changes them. */
  get course(): Course {
    const { wagered, net, cost } = this.#totals;
    return { points: this.#points, wagered, net, cost, luck: net + cost };
  }
}

/** Groups rolls by shooter: all of them, or those since a seat's holder sat down. */
export class HandTracker {
  readonly #seat: Seat | undefined;
  #hands: GrowingHand[] = [];

  /** Starts before the table's first entry. */
  constructor(seat?: Seat) {
    this.#seat = seat;
  }

  /** Takes in the table's next events, each in constant time. */
  add(events: readonly CrapsEvent[]): this {
    for (const event of events) {
      const [last, isOwn] = [this.#hands.at(-1), event.seat === this.#seat];
      if (event.type === "rolled") this.#addRoll(event);
      else if (isOwn && event.type === "sat") this.#hands = [];
      else if (isOwn && last && "net" in event) last.net += event.net;
    }
    return this;
  }

  /** The hands so far, oldest first. They are not a copy, so `add` changes them. */
  get hands(): readonly Hand[] {
    return this.#hands;
  }

  /** Adds a roll to the latest hand, or starts the next with it. */
  #addRoll(roll: Rolled & { readonly seat: Seat }): void {
    let hand = this.#hands.at(-1);
    if (!hand || hand.sevenedOut || hand.shooter !== roll.seat) {
      hand = { shooter: roll.seat, rolls: [], pointsMade: 0, sevenedOut: false, net: 0 };
      this.#hands.push(hand);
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
