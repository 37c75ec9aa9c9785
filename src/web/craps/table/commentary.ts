// The line over the table: the dealer's call, and what it meant for the player.
import { counted, listed, type Seat } from "../../../core/index.ts";
import {
  betName,
  describe,
  dollars,
  isDecision,
  isWorking,
  positionOf,
  signedDollars,
  type BetPosition,
  type BetResult,
  type CrapsEvent,
  type CrapsState,
} from "../../../craps/index.ts";
import { mySeats, type TableSummary, type TableView } from "../../../host/api/index.ts";
import { seatInHand } from "./chips-in-hand.ts";
import { hasHeardOfPlayMoney } from "./settings.ts";

export interface DealerLine {
  readonly headline?: string;
  readonly detail: string;
  /** Stands in for the detail where there is no room for it. */
  readonly brief?: string;
  readonly isRefusal?: boolean;
}

export type SeatNamer = (seat: Seat) => string;

/** A device's only player is spoken to. `earlier` still has the name of somebody who just left. */
export function namesAt(table: TableSummary, earlier = table): SeatNamer {
  const own = mySeats(table);
  return (seat) =>
    own.length === 1 && own[0] === seat
      ? "You"
      : (table.seats[seat]?.name ?? earlier.seats[seat]?.name ?? `Seat ${seat + 1}`);
}

/** Words for one player, with their name in front if they share the device. */
export function addressed(table: TableSummary, seat: Seat | undefined, text: string): string {
  const name = mySeats(table).length > 1 && table.seats[seat ?? -1]?.name;
  return name ? `${shortName(name)}: ${text}` : text;
}

/** The device's players, with the one whose chips are in hand first. */
export function seatsToldOf(table: TableSummary, inHand: Seat | undefined): Seat[] {
  return mySeats(table).toSorted((a, b) => Number(b === inHand) - Number(a === inHand));
}

/** More than this many sentences don't fit a phone's line. The log has them all. */
const MOST_SENTENCES = 2;
const BRIEF_NAME_LENGTH = 10;

/** A name cut to fit a button, or to share a line with others. */
export function shortName(name: string): string {
  const letters = name.match(/\P{M}\p{M}*/gu) ?? [];
  if (letters.length <= BRIEF_NAME_LENGTH) return name;
  return `${letters.slice(0, BRIEF_NAME_LENGTH - 1).join("")}…`;
}

type SeatResult = CrapsEvent & BetResult;

function resultsOf(events: readonly CrapsEvent[], seat: Seat): SeatResult[] {
  return events.flatMap((event) => ("bet" in event && event.seat === seat ? event : []));
}

/** Several results in one sentence. A bet that only moved, or was off, is not counted. */
function summary(results: readonly SeatResult[], who: string): string {
  const decided = results.filter(isDecision);
  if (!decided[0]) return `${who} had no bet decided.`;
  if (decided.length === 1) return describe(decided[0], () => who);
  const nets = decided.map(({ net }) => net);
  const total = (sign: number): number =>
    nets.reduce((sum, net) => sum + Math.max(net * sign, 0), 0);
  const parts = [
    total(1) > 0 && `won ${dollars(total(1))}`,
    total(-1) > 0 && `lost ${dollars(total(-1))}`,
  ];
  return `${who} ${parts.filter(Boolean).join(" and ") || "won and lost nothing"} on ${counted(nets.length, "bet")}.`;
}

/** What a roll did to one player, in at most `most` sentences. */
function rollDetail(
  results: readonly SeatResult[],
  position: BetPosition,
  who: string,
  most: number,
): string {
  if (results.length > most) return summary(results, who);
  if (results.length > 0) return results.map((event) => describe(event, () => who)).join(" ");
  return position.bets.some((bet) => isWorking(position, bet))
    ? ""
    : `${who} had no bet working on that roll.`;
}

/** "Ann +$14 · Bo -$5". */
function netsText(
  events: readonly CrapsEvent[],
  seats: readonly Seat[],
  nameOf: SeatNamer,
): string {
  const nets = seats.flatMap((seat) => {
    const decided = resultsOf(events, seat).filter(isDecision);
    const net = decided.reduce((sum, result) => sum + result.net, 0);
    return decided.length > 0 ? `${shortName(nameOf(seat))} ${signedDollars(net)}` : [];
  });
  return nets.join(" · ");
}

/** What one player's change of bets came to. */
function changeDetail(own: readonly CrapsEvent[], who: string): string {
  const told = (some: readonly CrapsEvent[]): string[] =>
    some.map((event) => describe(event, () => who));
  if (own.length <= MOST_SENTENCES) return told(own).join(" ");
  const changes = own.filter((event) => event.type === "staked");
  const added = changes.reduce((sum, { from, to }) => sum + to - from, 0);
  const verb = added < 0 ? `took ${dollars(-added)} back from` : `put ${dollars(added)} on`;
  const gist = changes.length > 0 ? [`${who} ${verb} ${counted(changes.length, "bet")}.`] : [];
  const rest = told(own.filter(({ type }) => type !== "staked"));
  return [...gist, ...rest.slice(0, MOST_SENTENCES)].join(" ");
}

/** What to show of an entry to the players in some seats. Other people's betting shows nothing. */
export function lineFor(
  events: readonly CrapsEvent[],
  before: CrapsState,
  seats: readonly Seat[],
  nameOf: SeatNamer,
): DealerLine | undefined {
  const [first] = events;
  const news = events
    .filter(({ type }) => type === "new-shooter" || type === "broke")
    .map((event) => describe(event, nameOf));
  if (first?.type === "rolled") {
    const most = seats.length > 1 ? 1 : MOST_SENTENCES;
    // In company a player may sit out for many rolls, and needn't hear of it at each.
    const told = seats.filter(
      (seat) => before.players.length === 1 || resultsOf(events, seat).length > 0,
    );
    const details = told.map((seat) =>
      rollDetail(resultsOf(events, seat), positionOf(before, seat), nameOf(seat), most),
    );
    const detail = [...details, ...news].filter(Boolean).join(" ");
    return { headline: describe(first), detail, brief: netsText(events, seats, nameOf) };
  }
  const own = events.filter(
    ({ seat, type }) => seat === first?.seat && seats.includes(seat) && type !== "ready",
  );
  if (own[0]) return { detail: changeDetail(own, nameOf(own[0].seat)) };
  return news.length > 0 ? { detail: news.join(" ") } : undefined;
}

/** The puck and a player's chips, in words. */
export function lookAround(view: TableView<"craps">, seat: Seat | undefined): string {
  const { state } = view;
  const puck = state.point === null ? "Coming out." : `The point is ${state.point}.`;
  if (seat === undefined) return puck;
  const bets = positionOf(state, seat).bets.map(
    (bet) => `${dollars(bet.amount)} on ${betName(bet)}`,
  );
  if (bets.length === 0) return `${puck} ${addressed(view, seat, "Choose a chip, and tap a bet.")}`;
  const holder = mySeats(view).length > 1 ? `${view.seats[seat]?.name} has` : "You have";
  return `${puck} ${holder} ${listed(bets)}.`;
}

/** The dealer's first line when a table is opened. */
export function openingLine(view: TableView<"craps">): DealerLine {
  const seat = seatInHand(view);
  const missed = view.extras.whileAway.find((report) => report.seat === seat);
  // Rolls that decided a bet get a dialog of their own.
  const news = missed?.bets.length === 0 ? `You missed ${counted(missed.rolls, "roll")}. ` : "";
  if (hasHeardOfPlayMoney.peek())
    return { detail: news + lookAround(view, seat), brief: news + lookAround(view, undefined) };
  hasHeardOfPlayMoney.value = true;
  const steps = seat === undefined ? "" : " Choose a chip, tap a bet, and roll.";
  return { detail: `This is play money, and nothing can be bought.${steps}` };
}
