// Finished games: a household's history, and the level that it suggests.
import { z } from "zod";
import { type Level, LEVELS, sideOf } from "../../carrom/index.ts";
import { ok } from "../../core/index.ts";
import { wasHelped } from "../api/carrom.ts";
import { mySeats, type TableSummary } from "../api/views.ts";
import { atTable, count, defineCall, id } from "../define-call.ts";
import { LOSSES_TO_STEP_DOWN, TABLES_PAGE, WINS_TO_STEP_UP } from "../limits.ts";
import { ownPlayer } from "../players.ts";
import type { Reader, TableQuery, TableRow } from "../storage/store.ts";
import { readTableAs } from "../tables/unit-of-work.ts";
import { summaryOf } from "../tables/views.ts";

type CarromSummary = TableSummary<"carrom">;

async function finishedGames(
  reader: Reader,
  household: string,
  query: Pick<TableQuery, "member" | "offset" | "played">,
): Promise<CarromSummary[]> {
  const page = { game: "carrom", finished: true, limit: TABLES_PAGE } as const;
  const rows = (await reader.tables({ ...query, ...page })) as TableRow<"carrom">[];
  return rows.map((row) => summaryOf(household, row));
}

/** A game that one person played out against computers of one level. */
interface ComputerGame {
  readonly id: string;
  readonly playerId: string | null;
  readonly level: Level;
  /** Neither, for a draw, or for a win that had help or may have had. */
  readonly counts: "win" | "loss" | "neither";
}

function asComputerGame(game: CarromSummary): ComputerGame | undefined {
  const { seats, result, formerSitters } = game;
  const [seat] = mySeats(game);
  if (seat === undefined || !result || result.abandoned) return undefined;
  if (seats.some(({ kind }, at) => at !== seat && kind !== "computer")) return undefined;
  if (formerSitters.some(({ until }) => until > 0)) return undefined;
  const rivals = seats.filter((_, at) => sideOf(game.setup, at) !== sideOf(game.setup, seat));
  const level = rivals[0]?.level;
  if (!level || rivals.some((rival) => rival.level !== level)) return undefined;
  const known = { id: game.id, playerId: seats[seat]?.playerId ?? null, level };
  if (result.winner === null) return { ...known, counts: "neither" };
  if (result.winner !== sideOf(game.setup, seat)) return { ...known, counts: "loss" };
  return { ...known, counts: wasHelped(game, seat) === false ? "win" : "neither" };
}

export interface LevelSuggestion {
  readonly level: Level;
  readonly after: "wins" | "losses";
  /** How many in a row. */
  readonly games: number;
}

/** `games` are the household's, latest first. Other players' games don't break a run. */
function suggestionAfter(last: ComputerGame, games: CarromSummary[]): LevelSuggestion | null {
  if (last.counts === "neither") return null;
  const own = games
    .flatMap((game) => asComputerGame(game) ?? [])
    .filter(({ playerId }) => playerId === last.playerId);
  if (own[0]?.id !== last.id) return null;
  const end = own.findIndex(({ level, counts }) => level !== last.level || counts !== last.counts);
  const run = end < 0 ? own.length : end;
  const isUp = last.counts === "win";
  const level = LEVELS[LEVELS.indexOf(last.level) + (isUp ? 1 : -1)];
  if (!level || run < (isUp ? WINS_TO_STEP_UP : LOSSES_TO_STEP_DOWN)) return null;
  return { level, after: isUp ? "wins" : "losses", games: run };
}

export const pastGameCalls = {
  /** A player's finished games of carrom, latest first, a page at a time. */
  playerGames: defineCall({
    schema: z.strictObject({ playerId: id, offset: count }),
    repeatable: true,
    async handle({ store, household }, { playerId, offset }) {
      const player = await ownPlayer(store, household, playerId);
      if (!player.ok) return player;
      return ok(await finishedGames(store, household, { member: { playerId }, offset }));
    },
  }),

  /** The same for the whole household, under any name or none. A game never begun is left out. */
  householdGames: defineCall({
    schema: z.strictObject({ offset: count.optional() }),
    repeatable: true,
    handle: async ({ store, household }, { offset }) =>
      ok(await finishedGames(store, household, { member: { household }, offset, played: true })),
  }),

  /** The level to offer after a player's latest game against the computer, if any. */
  suggestedLevel: defineCall({
    schema: atTable,
    repeatable: true,
    async handle({ store, household }, { tableId }) {
      const table = await readTableAs("carrom", store, tableId);
      if (!table.ok) return table;
      const last = asComputerGame(summaryOf(household, table.value));
      if (!last) return ok(null);
      const member = last.playerId === null ? { household } : { playerId: last.playerId };
      const games = await finishedGames(store, household, { member, played: true });
      return ok(suggestionAfter(last, games));
    },
  }),
};
