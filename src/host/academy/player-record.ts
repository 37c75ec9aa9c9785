// All that a player's page shows of carrom, and the counting of games that it needs first.
import { ok, type Result } from "../../core/index.ts";
import type { PlayerRecord, RatingOverTime } from "../api/academy.ts";
import type { NumberedEntry } from "../api/games.ts";
import { latestCopies } from "../backup/ids.ts";
import { noteReleasedGame } from "../carrom/facts.ts";
import type { Caller } from "../context.ts";
import { ownPlayer } from "../players.ts";
import type { Reader, SeatRow, TableRow } from "../storage/store.ts";
import { allEntries } from "../tables/history.ts";
import { transact } from "../tables/unit-of-work.ts";
import { identifierFor, opponentsOf, playerKey, rateGames } from "./game-ratings.ts";
import { FIRST_RATING, RatingHistory } from "./glicko.ts";
import { progressOf, ratePuzzles } from "./progress.ts";
import {
  addCounts,
  allSitters,
  countedStrokesOf,
  countStrokes,
  NO_STROKES,
  hadHintOrUndo,
} from "./stroke-counts.ts";

type CarromRow = TableRow<"carrom">;

/** One call counts games until it has read this many entries, so that a server stays free. */
export const ENTRIES_AT_ONCE = 1500;
/** A longer game's strokes are left out. It is still rated. */
const LONGEST_COUNTED_GAME = 10_000;
const MOST_CHART_POINTS = 200;

/** The games of carrom that a household has played to an end, each once, in the order that they ended. */
async function finishedGames(reader: Reader, household: string): Promise<CarromRow[]> {
  const query = { member: { household }, game: "carrom", limit: Number.MAX_SAFE_INTEGER } as const;
  // An unfinished copy of a table can be the later one.
  const rows = [
    ...(await reader.tables({ ...query, finished: true, played: true })),
    ...(await reader.tables({ ...query, finished: false })),
  ];
  return latestCopies(rows).filter(({ finished }) => finished) as CarromRow[];
}

const isPlayer = (sitter: SeatRow, playerId: string): boolean =>
  sitter.kind === "person" && sitter.playerId === playerId;

/** Any unread game from version 0.1 comes first, since an opponent's rating may hang on it. */
function uncountedAmong(games: readonly CarromRow[], playerId: string): CarromRow[] {
  const isOwed = (game: CarromRow): boolean =>
    !countedStrokesOf(game) &&
    game.lastEntry <= LONGEST_COUNTED_GAME &&
    allSitters(game).some((sitter) => isPlayer(sitter, playerId));
  return [
    ...games.filter(({ facts }) => !facts.boards),
    ...games.filter((game) => game.facts.boards && isOwed(game)).reverse(),
  ];
}

export async function countGames(
  caller: Caller,
  playerId: string,
): Promise<Result<{ left: number }>> {
  const { store, household } = caller;
  const player = await ownPlayer(store, household, playerId);
  if (!player.ok) return player;
  const uncounted = uncountedAmong(await finishedGames(store, household), playerId);
  let entriesRead = 0;
  const batch = uncounted.filter(
    ({ lastEntry }) => (entriesRead += lastEntry) - lastEntry < ENTRIES_AT_ONCE,
  );
  if (batch.length === 0) return ok({ left: 0 });
  return transact(caller, async (work) => {
    for (const { id } of batch) {
      const opened = await work.openAs("carrom", id);
      if (!opened.ok || !opened.value.row.finished) continue;
      const table = opened.value;
      await noteReleasedGame(table);
      if (table.row.lastEntry > LONGEST_COUNTED_GAME) continue;
      const entries = (await allEntries(work.transaction, table.row)) as NumberedEntry<"carrom">[];
      table.setFacts({ counted: countStrokes(table.row, entries) });
    }
    return ok({ left: uncounted.length - batch.length });
  });
}

/** A long history is thinned evenly, keeping its first point and its last. */
function overTime(history: RatingHistory): RatingOverTime {
  const start = { at: history.points[0]?.at ?? 0, rating: FIRST_RATING.rating };
  const all = [start, ...history.points].map((point, result) => ({ ...point, result }));
  const every = Math.ceil(all.length / MOST_CHART_POINTS);
  const points = all.filter((_, index) => index % every === 0 || index === all.length - 1);
  return { ...history.view(), points };
}

export async function readPlayerRecord(
  { store, household }: Caller,
  playerId: string,
): Promise<Result<PlayerRecord>> {
  const player = await ownPlayer(store, household, playerId);
  if (!player.ok) return player;
  const games = await finishedGames(store, household);
  const identify = identifierFor(household, await store.players(household));
  const key = playerKey(playerId);
  const sittings = games.flatMap((game) =>
    allSitters(game).flatMap((sitter, at) => (isPlayer(sitter, playerId) ? { game, at } : [])),
  );
  const helped = new Set(sittings.flatMap(({ game, at }) => (hadHintOrUndo(game, at) ? game : [])));
  const counts = sittings.flatMap(({ game, at }) =>
    helped.has(game) ? [] : (countedStrokesOf(game)?.bySitter[at] ?? []),
  );
  const attempts = await store.attempts({ household, playerId });
  const puzzles = ratePuzzles(attempts);
  const { lessons, themeToPractise } = progressOf(attempts, puzzles);
  return ok({
    games: overTime(rateGames(games, identify).get(key) ?? new RatingHistory()),
    puzzles: overTime(puzzles.history),
    opponents: opponentsOf(games, key, identify),
    strokes: counts.reduce(addCounts, NO_STROKES),
    helpedGames: helped.size,
    lessons,
    attempts: attempts.length,
    themeToPractise,
    uncounted: uncountedAmong(games, playerId).length,
  });
}
