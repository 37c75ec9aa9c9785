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
