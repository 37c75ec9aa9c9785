import { ok, type Result } from "../../core/index.ts";
import { type BackupSeat, type BackupTable, writeBackup } from "../../protocol/backup-file.ts";
import { refuseWith } from "../../words/index.ts";
import type { NumberedEntry } from "../api/games.ts";
import { isTournamentMatch } from "../carrom/rated.ts";
import type { Context } from "../context.ts";
import { attemptsOf, lockPlayers, tablesOf } from "../households.ts";
import { MAX_BACKUP_BYTES } from "../limits.ts";
import type { Reader, SeatRow, TableRow } from "../storage/store.ts";
import { clockView } from "../tables/clock-view.ts";
import { allEntries } from "../tables/history.ts";
import { withFreshSnapshot } from "../tables/unit-of-work.ts";
import { latestCopies, plainId, playerIdsInFile } from "./ids.ts";

type PlayerIds = ReadonlyMap<string, string>;

/** No other household's ids go into the file, and no keys. */
function seatIn(seat: SeatRow, household: string, playerIds: PlayerIds): BackupSeat {
  if (seat.kind !== "person") return seat;
  const { name, playerId } = seat;
  if (!seat.holders.includes(household)) return { kind: "friend", name };
  return { kind: "person", name, playerId: playerIds.get(playerId ?? "") ?? null };
}

async function tableIn(
  reader: Reader,
  row: TableRow,
  household: string,
  playerIds: PlayerIds,
): Promise<BackupTable> {
  const numbered: NumberedEntry[] = await allEntries(reader, row);
  const sitter = (seat: SeatRow): BackupSeat => seatIn(seat, household, playerIds);
  // A rejoin link lets a browser into a craps seat whose money is another household's.
  const seats = row.seats
    .map(sitter)
    .map((seat): BackupSeat =>
      row.game === "craps" && seat.kind === "person" && seat.playerId === null
        ? { kind: "friend", name: seat.name }
        : seat,
    );
  return {
    id: plainId(row.id),
    game: row.game,
    setup: row.setup,
    seats,
    formerSitters: row.formerSitters.map((each) => ({
      seat: each.seat,
      until: each.until,
      sitter: sitter(each.sitter),
    })),
    createdAt: row.createdAt,
    updatedAt: row.updatedAt,
    ...(row.game === "carrom" && carromNotes(row as TableRow<"carrom">)),
    moveIds: numbered.map(({ moveId }) => moveId),
    entries: numbered.map(({ seat, move, outcome }) => ({ seat, move, outcome })),
  } as BackupTable;
}

/** What the host knows of a game that its entries don't say. */
function carromNotes({ facts, seats }: TableRow<"carrom">): {
  hints: number[] | null;
  timeLeft: number | undefined;
} {
  const hints = seats.map((_, seat) => facts.help?.[seat]?.hints ?? 0);
  const isCounted = facts.helpKnown || hints.some(Boolean);
  return {
    hints: isCounted ? hints : null,
    timeLeft: facts.timeLimit && Math.max(0, facts.timeLimit.left),
  };
}

/** What ties a tournament and its games together. A game whose tournament stays behind goes alone. */
async function matchNotes(
  reader: Reader,
  row: TableRow,
  idsInFile: ReadonlySet<string>,
  now: number,
): Promise<object | undefined> {
  if (row.game === "carrom") {
    const game = row as TableRow<"carrom">;
    if (!isTournamentMatch(game)) return undefined;
    const match = game.facts.tournament;
    const tournamentId = plainId(match?.tournamentId ?? "");
    return idsInFile.has(tournamentId)
      ? { tournament: { ...match, tournamentId } }
      : { loneMatch: true };
  }
  if (row.game !== "tournament") return undefined;
  const { snapshot, clock, facts } = (await withFreshSnapshot(
    reader,
    row,
  )) as TableRow<"tournament">;
  return {
    title: snapshot.state.title,
    timeLeft: clockView(clock, now)?.remaining,
    games: facts.games
      .map((game) => ({ ...game, tableId: plainId(game.tableId) }))
      .filter(({ tableId }) => idsInFile.has(tableId)),
  };
}

/** The text of a file with all of a household's players and attempts, and every game and tournament. */
export async function backUp(
  { store, environment }: Context,
  household: string,
): Promise<Result<string>> {
  const { players, rows, attempts } = await store.transaction(async (transaction) => ({
    players: await lockPlayers(transaction, household),
    rows: await tablesOf(transaction, household),
    attempts: await attemptsOf(transaction, household),
  }));
  const playerIds = playerIdsInFile(players);
  const tables: BackupTable[] = [];
  const kept = latestCopies(rows).filter(({ played, finished }) => played || !finished);
  const idsInFile = new Set(kept.map(({ id }) => plainId(id)));
  for (const row of kept) {
    const notes = await matchNotes(store, row, idsInFile, environment.now());
    tables.push({ ...(await tableIn(store, row, household, playerIds)), ...notes });
  }
  const text = writeBackup({
    madeAt: environment.now(),
    players: players.map(({ id, name, total, granted, createdAt }) => ({
      id: playerIds.get(id)!,
      name,
      total,
      granted,
      createdAt,
    })),
    tables,
    attempts: attempts.map(({ id, playerId, at, attempt }) => ({
      id,
      playerId: playerIds.get(playerId ?? "") ?? null,
      at,
      attempt,
    })),
  });
  if (text.length <= MAX_BACKUP_BYTES) return ok(text);
  return refuseWith("too-large", "file-games-large", { megabytes: MAX_BACKUP_BYTES / 1e6 });
}
