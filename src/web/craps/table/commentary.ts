// The line over the table: the dealer's call, and what it meant for the player.
import { counted, listed, type Seat } from "../../../core/index.ts";
import {
  betName,
  describe,
  dollars,
  isWorking,
  positionOf,
  type CrapsEvent,
  type CrapsState,
} from "../../../craps/index.ts";
import { mySeats, type TableSummary, type TableView } from "../../../host/api/index.ts";
import { lastPlayer } from "../../shell/use-players.ts";
import type { FeltState } from "../felt/felt-state.ts";
import { hasHeardOfPlayMoney } from "./settings.ts";

export interface DealerLine {
  readonly headline?: string;
  readonly detail: string;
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

/** More than this many sentences don't fit a phone's line. The log has them all. */
const MOST_SENTENCES = 2;

function summary(results: readonly CrapsEvent[], who: string): string {
  const nets = results.map((event) => ("net" in event ? event.net : 0));
  const total = (sign: number): number =>
    nets.reduce((sum, net) => sum + Math.max(net * sign, 0), 0);
  const parts = [
    total(1) > 0 && `won ${dollars(total(1))}`,
    total(-1) > 0 && `lost ${dollars(total(-1))}`,
  ];
  return `${who} ${parts.filter(Boolean).join(" and ") || "won and lost nothing"} on ${results.length} bets.`;
}

function rollDetail(
  events: readonly CrapsEvent[],
  before: CrapsState,
  seat: Seat,
  nameOf: SeatNamer,
): string {
  const results = events.filter((event) => "bet" in event && event.seat === seat);
  if (results.length > MOST_SENTENCES) return summary(results, nameOf(seat));
  if (results.length > 0) return results.map((event) => describe(event, nameOf)).join(" ");
  const position = positionOf(before, seat);
  return position.bets.some((bet) => isWorking(position, bet))
    ? ""
    : `${nameOf(seat)} had no bet working on that roll.`;
}

/** What to show for an entry's events. Other people's betting leaves the line as it is. */
export function lineFor(
  events: readonly CrapsEvent[],
  before: CrapsState,
  seat: Seat | undefined,
  nameOf: SeatNamer,
): DealerLine | undefined {
  const told = (some: readonly CrapsEvent[]): string[] =>
    some.map((event) => describe(event, nameOf));
  const [first] = events;
  const news = told(events.filter(({ type }) => type === "new-shooter" || type === "broke"));
  if (first?.type === "rolled") {
    const detail = seat === undefined ? "" : rollDetail(events, before, seat, nameOf);
    return { headline: describe(first), detail: [detail, ...news].join(" ").trim() };
  }
  const own = events.filter((event) => event.seat === seat && event.type !== "ready");
  if (own.length === 0) return news.length > 0 ? { detail: news.join(" ") } : undefined;
  if (seat === undefined || own.length <= MOST_SENTENCES) return { detail: told(own).join(" ") };
  const changes = own.filter((event) => event.type === "staked");
  const added = changes.reduce((sum, { from, to }) => sum + to - from, 0);
  const verb = added < 0 ? `took ${dollars(-added)} back from` : `put ${dollars(added)} on`;
  const gist = changes.length > 0 ? [`${nameOf(seat)} ${verb} ${changes.length} bets.`] : [];
  const rest = told(own.filter(({ type }) => type !== "staked"));
  return { detail: [...gist, ...rest.slice(0, MOST_SENTENCES)].join(" ") };
}

/** The puck and the player's chips, in words. */
export function lookAround({ state, seat }: FeltState): string {
  const puck = state.point === null ? "Coming out." : `The point is ${state.point}.`;
  if (seat === undefined) return puck;
  const bets = positionOf(state, seat).bets.map(
    (bet) => `${dollars(bet.amount)} on ${betName(bet)}`,
  );
  return `${puck} ${bets.length > 0 ? `You have ${listed(bets)}.` : "Choose a chip, and tap a bet."}`;
}

/** The seat of this tab's player, or else the device's first. */
export function usualSeat(view: TableSummary): Seat | undefined {
  const own = mySeats(view);
  return own.find((seat) => view.seats[seat]?.playerId === lastPlayer.value) ?? own[0];
}

/** The dealer's first line when a table is opened. */
export function openingLine(view: TableView<"craps">): DealerLine {
  const seat = usualSeat(view);
  const missed = view.extras.whileAway.find((report) => report.seat === seat);
  // Rolls that decided a bet get a dialog of their own.
  const news = missed?.bets.length === 0 ? `You missed ${counted(missed.rolls, "roll")}. ` : "";
  if (hasHeardOfPlayMoney.peek()) return { detail: news + lookAround({ state: view.state, seat }) };
  hasHeardOfPlayMoney.value = true;
  const steps = seat === undefined ? "" : " Choose a chip, tap a bet, and roll.";
  return { detail: `This is play money, and nothing can be bought.${steps}` };
}
