import { ruleSetName, sideOf } from "../../carrom/index.ts";
import { capitalised, listed } from "../../core/index.ts";
import { isGame, type TableSummary } from "../../host/api/index.ts";
import { everyoneAt, sitterName } from "../friends/sitters.ts";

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
    listed(seats.flatMap((_, seat) => (sideOf(seat) === wanted ? [sitterName(seats, seat)] : [])));
  return `${side(0)} v ${side(1)}`;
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
