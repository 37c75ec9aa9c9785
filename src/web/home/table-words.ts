// How a game is described in the lists on home and on a player's page.
import { ruleSetName, sideOf } from "../../carrom/index.ts";
import { capitalised, listed } from "../../core/index.ts";
import { isGame, mySeats, seatsAt, type TableSummary } from "../../host/api/index.ts";
import { everyoneAt, sitterName } from "../friends/sitters.ts";

function sideAt(table: TableSummary, seat: number): number {
  return isGame(table, "carrom") ? sideOf(table.setup, seat) : seat;
}

export function tableTitle(table: TableSummary): string {
  if (isGame(table, "carrom")) return `Carrom · ${ruleSetName(table.setup)}`;
  return isGame(table, "craps") ? `Craps · ${capitalised(table.setup.rules.name)}` : "";
}

/** "Ann and Cy v Bo and Di", or who stands at a craps table. */
export function tableCompany({ game, seats }: TableSummary): string {
  if (game === "craps") return listed(everyoneAt(seats));
  if (seats.every(({ kind, name }) => kind === "person" && name === null)) {
    return seats.length === 2 ? "Two players" : "Four players";
  }
  const side = (wanted: number): string =>
    listed(seats.flatMap((_, seat) => (seat % 2 === wanted ? [sitterName(seats, seat)] : [])));
  return `${side(0)} v ${side(1)}`;
}

/** What `leaveTable` will do. */
export function discardWords(table: TableSummary): string {
  if (table.game === "craps") {
    return "Your players leave with their money. A bet that has to stay keeps its player there.";
  }
  if (table.seats.every(({ kind, mine }) => kind !== "person" || mine)) {
    return "The game ends with no result. This can't be undone.";
  }
  return mySeats(table).length > 0
    ? "You give up your seat. Your friends can fill it, or claim the win."
    : "It leaves your list. Your friends keep the game.";
}

function sideResult({ result }: TableSummary, side: number): string {
  if (!result || result.abandoned) return "Left unfinished";
  const hasWon = result.winner === side;
  if (result.claimed) return hasWon ? "Won: they left" : "Lost: away too long";
  if (result.conceded) return hasWon ? "Won: they conceded" : "Lost: conceded";
  const score = (side === 0 ? result.scores : result.scores.toReversed()).join("–");
  if (result.winner === null) return `Drew ${score}`;
  return `${hasWon ? "Won" : "Lost"} ${score}`;
}

/** A finished game as one player had it, who may have come late or left early. */
export function playedBy(
  playerId: string,
  game: TableSummary,
): { result: string; company: string } {
  const seat = game.seats.findIndex((each) => each.playerId === playerId);
  const left = seat < 0 && game.formerSitters.findLast((each) => each.playerId === playerId);
  if (left) {
    const { result } = game;
    const ending = result?.winner === sideAt(game, left.seat) ? "Won" : "Lost";
    return {
      result: `Left early · ${!result || result.winner === null ? "No winner" : ending}`,
      company: tableCompany({ ...game, seats: seatsAt(game, left.until) }),
    };
  }
  const isShared = game.formerSitters.some(
    (each) => each.seat === seat && each.playerId !== playerId,
  );
  const result = sideResult(game, sideAt(game, seat)) + (isShared ? " · Played part" : "");
  return { result, company: tableCompany(game) };
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** "5 minutes ago" for recent times, and the date for the rest. */
export function when(time: number, now: number = Date.now()): string {
  const age = now - time;
  const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (age < MINUTE_MS) return "just now";
  if (age < HOUR_MS) return relative.format(-Math.floor(age / MINUTE_MS), "minute");
  if (age < DAY_MS) return relative.format(-Math.floor(age / HOUR_MS), "hour");
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}
