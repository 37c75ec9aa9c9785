// A tournament and its games on screen are restored as one, so that they never disagree.
import { unwrap } from "../../core/index.ts";
import type { BackupTable } from "../../protocol/backup-file.ts";
import type { ConflictSide } from "../api/backup.ts";
import type { ScreenGame } from "../api/tournament.ts";
import type { LockedCarrom } from "../carrom/facts.ts";
import type { TableRow } from "../storage/store.ts";
import type { LockedTournament } from "../tournament/facts.ts";
import { isWanted, liveGames, takeResult } from "../tournament/screen-games.ts";
import type { ComparedTable, Relation } from "./compare.ts";

type BackupTournament = Extract<BackupTable, { game: "tournament" }>;

/** The tournament of the same file that a game is played for. */
export function tournamentOf(
  { backup: game }: ComparedTable,
  tables: readonly ComparedTable[],
): ComparedTable | undefined {
  const id = game.game === "carrom" && game.tournament?.tournamentId;
  return id ? tables.find(({ backup }) => backup.id === id) : undefined;
}

function gamesOf(
  { backup: { id } }: ComparedTable,
  tables: readonly ComparedTable[],
): ComparedTable[] {
  return tables.filter(
    ({ backup }) => backup.game === "carrom" && backup.tournament?.tournamentId === id,
  );
}

function liveGamesAt(row: TableRow | undefined): readonly ScreenGame[] {
  return row?.game === "tournament" ? liveGames(row as TableRow<"tournament">) : [];
}

/** Making a game is no entry of its tournament's, so a game that one copy lacks is play too. */
function relationOfAll(
  tournament: ComparedTable,
  games: readonly ComparedTable[],
  rows: readonly TableRow[],
): Relation {
  const changeable = games.filter(({ isShared, relation }) => !isShared || relation !== "further");
  const has = (wanted: Relation): boolean =>
    [tournament, ...changeable].some(({ relation }) => relation === wanted);
  const onlyThere = games.filter(({ row }) => !row);
  const onlyHere = liveGamesAt(tournament.row)
    .filter(({ tableId }) => !games.some(({ id }) => id === tableId))
    .map(({ tableId }) => rows.find(({ id }) => id === tableId));
  const isAheadHere = has("newer-here") || onlyHere.some((row) => row?.played);
  const isAheadThere =
    has("further") ||
    onlyThere.some(({ backup }) => backup.entries.some(({ move }) => move.type === "strike"));
  if (has("conflict") || (isAheadHere && isAheadThere)) return "conflict";
  if (isAheadHere) return "newer-here";
  return isAheadThere || (onlyThere.length > 0 && onlyHere.length === 0) ? "further" : "same";
}

/** Gives each tournament that is here already, and its games, one fate. Tournaments come last. */
export function joinTournaments(
  tables: readonly ComparedTable[],
  rows: readonly TableRow[],
): ComparedTable[] {
  const isTournament = ({ backup }: ComparedTable): boolean => backup.game === "tournament";
  const fates = new Map<ComparedTable, Relation>();
  for (const tournament of tables.filter((table) => isTournament(table) && table.row)) {
    const games = gamesOf(tournament, tables);
    const fate = relationOfAll(tournament, games, rows);
    fates.set(tournament, fate);
    for (const game of games.filter(({ relation }) => relation !== "same")) {
      if (fate !== "further") fates.set(game, fate === "conflict" ? fate : "same");
    }
  }
  return tables
    .map((table) => ({ ...table, relation: fates.get(table) ?? table.relation }))
    .sort((a, b) => Number(isTournament(a)) - Number(isTournament(b)));
}

/** How far each copy has got, counting the moves of its games. */
export function sidesOfTournament(
  tournament: ComparedTable,
  tables: readonly ComparedTable[],
): { here: ConflictSide; inBackup: ConflictSide } {
  const all = [tournament, ...gamesOf(tournament, tables)];
  const side = (parts: readonly { lastEntry: number; updatedAt: number }[]): ConflictSide => ({
    table: {
      moves: parts.reduce((sum, { lastEntry }) => sum + lastEntry, 0),
      at: parts.reduce((latest, { updatedAt }) => Math.max(latest, updatedAt), 0),
    },
  });
  return {
    here: side(all.flatMap(({ row }) => row ?? [])),
    inBackup: side(all.map(({ backup }) => ({ ...backup, lastEntry: backup.entries.length }))),
  };
}

/** Done after its entries are played in, since its result is in the tournament's own. */
export function linkToMatch(
  game: LockedCarrom,
  compared: ComparedTable,
  tables: readonly ComparedTable[],
): void {
  const match = compared.backup.game === "carrom" && compared.backup.tournament;
  const tournament = tournamentOf(compared, tables);
  if (!match || !tournament) return;
  game.setFacts({
    tournament: { ...match, tournamentId: tournament.id },
    unvisited: game.row.finished ? [] : [...game.row.seats.keys()],
  });
}

async function openOwnGame(table: LockedTournament, id: string): Promise<LockedCarrom | undefined> {
  const game = await table.work.openAs("carrom", id);
  return game.ok && game.value.row.facts.tournament?.tournamentId === table.row.id
    ? game.value
    : undefined;
}

/**
 * Gives a tournament its clock, stopped, and its games, which are written by now. A game that
 * others share may have ended here meanwhile, and one that the tournament has no use for is stopped.
 */
export async function restoreTournament(
  table: LockedTournament,
  compared: ComparedTable,
  tables: readonly ComparedTable[],
): Promise<void> {
  const { games, timeLeft } = compared.backup as BackupTournament;
  if (timeLeft !== undefined) {
    table.set({ clock: { remaining: timeLeft } });
    table.setFacts({ timedRound: table.state.rounds.length });
  }
  table.set({ played: true });
  const inFile = gamesOf(compared, tables);
  for (const link of games) {
    const id = inFile.find(({ backup }) => backup.id === link.tableId)?.id;
    const game = id && (await openOwnGame(table, id));
    if (!game || (link.status === "live" && !isWanted(table.state, link))) continue;
    table.setFacts({ games: [...table.row.facts.games, { ...link, tableId: id }] });
    if (game.row.facts.result) await takeResult(table, id, game.row.facts.result);
  }
  const wanted = new Set(liveGames(table.row).map(({ tableId }) => tableId));
  const known = [
    ...liveGamesAt(compared.row).map(({ tableId }) => tableId),
    ...inFile.map(({ id }) => id),
  ];
  for (const id of known.filter((each) => !wanted.has(each))) {
    const game = await openOwnGame(table, id);
    if (game && !game.row.finished) unwrap(await game.record(0, { type: "abandon" }));
  }
}
