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
export interface CoursePoint {
  readonly total: number;
  readonly expected: number;
}

/** How a sitting has gone: net = luck − cost. Top-ups move both lines, and count in neither. */
export interface Course {
  /** The first is on sitting down, and then there is one for each roll. */
  readonly points: readonly CoursePoint[];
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

type Tally = Pick<Course, "wagered" | "net" | "cost"> & { readonly total: number };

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

/** The events since a seat's present holder sat down. */
function sinceSitting(events: readonly CrapsEvent[], seat: Seat): readonly CrapsEvent[] {
  const sat = events.findLastIndex((event) => event.type === "sat" && event.seat === seat);
  return events.slice(Math.max(0, sat));
}

/** Gives the average cost of a decided bet, working each different one out only once. */
function costing(rules: TableRules): (result: BetResult, point: number | null) => number {
  const known = new Map<string, number>();
  return ({ bet }, point) => {
    const key = `${betWords(bet)} ${bet.amount} ${CATALOGUE[bet.kind].backs ? point : ""}`;
    const cost = known.get(key) ?? priceOf(rules, bet, bet.amount, point).cost;
    known.set(key, cost);
    return cost;
  };
}

/** The tally after one of the player's own events. */
function tallied(tally: Tally, event: CrapsEvent, costOf: (result: BetResult) => number): Tally {
  if (event.type === "sat") return { ...tally, total: event.total };
  if (event.type === "fresh") return { ...tally, total: STARTING_MONEY };
  if (event.type === "topped-up") return { ...tally, total: tally.total + event.amount };
  if (!("bet" in event && isDecision(event))) return tally;
  return {
    total: tally.total + event.net,
    wagered: tally.wagered + event.bet.amount,
    net: tally.net + event.net,
    cost: tally.cost + costOf(event),
  };
}

/** A seat's bankroll beside its expected course, which falls by a bet's edge as it is decided. */
export function bankrollCourse(rules: TableRules, all: readonly CrapsEvent[], seat: Seat): Course {
  const costOf = costing(rules);
  const tallies: Tally[] = [];
  let tally: Tally = { total: 0, wagered: 0, net: 0, cost: 0 };
  let point: number | null = null;
  for (const event of sinceSitting(all, seat)) {
    if (event.type === "rolled") {
      tallies.push(tally);
      point = event.point;
    }
    if (event.seat === seat) tally = tallied(tally, event, (result) => costOf(result, point));
  }
  const { wagered, net, cost } = tally;
  return { points: [...tallies, tally].map(pointOf), wagered, net, cost, luck: net + cost };
}

/** Where a tally stands on the chart. */
function pointOf({ total, net, cost }: Tally): CoursePoint {
  return { total, expected: total - net - cost };
}

/** A hand with one more roll. */
function withRoll(hand: Hand, roll: Rolled): Hand {
  const total = totalOf(roll.dice);
  return {
    ...hand,
    rolls: [...hand.rolls, roll],
    pointsMade: hand.pointsMade + (total === roll.point ? 1 : 0),
    sevenedOut: total === 7 && roll.point !== null,
  };
}

/** The rolls by shooter, oldest first: all of them, or those since a seat's holder sat down. */
export function handsOf(events: readonly CrapsEvent[], seat?: Seat): Hand[] {
  const hands: Hand[] = [];
  for (const event of seat === undefined ? events : sinceSitting(events, seat)) {
    const last = hands.at(-1);
    if (event.type === "rolled") {
      const goesOn = last && !last.sevenedOut && last.shooter === event.seat;
      const fresh = { shooter: event.seat, rolls: [], pointsMade: 0, sevenedOut: false, net: 0 };
      hands[hands.length - (goesOn ? 1 : 0)] = withRoll(goesOn ? last : fresh, event);
    } else if (last && event.seat === seat && "net" in event) {
      hands[hands.length - 1] = { ...last, net: last.net + event.net };
    }
  }
  return hands;
}
