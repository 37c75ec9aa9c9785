// Holds each player and table of a backup against what the household has already.
import { STARTING_MONEY } from "../../craps/index.ts";
import type { BackupPlayer, BackupTable, HouseholdBackup } from "../../protocol/backup-file.ts";
import { tablesOf } from "../households.ts";
import type { PlayerRow, Reader, TableRow } from "../storage/store.ts";
import { latestCopies, plainId, playerIdsInFile, taggedId } from "./ids.ts";
import { joinTournaments } from "./tournaments.ts";

/** "further" means that the backup has all the play that there is here, and more. */
export type Relation = "new" | "same" | "newer-here" | "further" | "conflict";

export interface ComparedTable {
  readonly backup: BackupTable;
  /** Its id here, which for a new one is the id that it will get. */
  readonly id: string;
  readonly row: TableRow | undefined;
  readonly relation: Relation;
  /** It is also another household's, so no backup may change it. */
  readonly isShared: boolean;
}

export interface ComparedPlayer {
  readonly backup: BackupPlayer;
  readonly id: string;
  readonly row: PlayerRow | undefined;
  readonly relation: Relation;
  /** The craps table that they sit at here, and the one in the backup. */
  readonly seatedAt: TableRow | undefined;
  readonly table: ComparedTable | undefined;
}

async function relationOf(
  reader: Reader,
  row: TableRow,
  { moveIds, game }: BackupTable,
): Promise<Relation> {
  const common = Math.min(row.lastEntry, moveIds.length);
  // Move ids are random, so one that matches vouches for all before it.
  const [last] = common > 0 ? await reader.entries(row.id, common - 1, 1) : [];
  if (row.game !== game || last?.moveId !== moveIds[common - 1]) return "conflict";
  if (row.lastEntry === moveIds.length) return "same";
  return row.lastEntry > common ? "newer-here" : "further";
}

const hasNeverPlayed = ({ total, granted }: BackupPlayer): boolean =>
  total === STARTING_MONEY && granted === STARTING_MONEY;

/** `here` and `there` are the tables that the player sits at, as far as the backup has them. */
function playerRelation(
  row: PlayerRow,
  backup: BackupPlayer,
  here: ComparedTable | undefined,
  there: ComparedTable | undefined,
): Relation {
  const isSameMoney = row.total === backup.total && row.granted === backup.granted;
  if (there?.relation === "newer-here") return "newer-here";
  if (there?.relation === "same") return "same";
  if (here?.relation === "further" && !here.isShared) return "further";
  if (isSameMoney && (!there || there.isShared)) return "same";
  // The backup has no trace of a table that they have left, so only equal money says that it's safe.
  if (row.tableId === null && (isSameMoney || hasNeverPlayed(row))) return "further";
  return !there && hasNeverPlayed(backup) ? "newer-here" : "conflict";
}

export async function compare(
  reader: Reader,
  household: string,
  backup: HouseholdBackup,
): Promise<{ players: ComparedPlayer[]; tables: ComparedTable[] }> {
  const rows = await tablesOf(reader, household);
  const ownTables = new Map(latestCopies(rows).map((row) => [plainId(row.id), row]));
  const apart: ComparedTable[] = [];
  for (const table of backup.tables) {
    const id = plainId(table.id);
    const other = await reader.table(id);
    // A craps table that its players have left is in nobody's lists, but is still its maker's.
    const row =
      ownTables.get(id) ??
      (await reader.table(taggedId(id, household))) ??
      (other?.owner === household ? other : undefined);
    apart.push({
      backup: table,
      id: row?.id ?? (other ? taggedId(id, household) : id),
      row,
      relation: row ? await relationOf(reader, row, table) : "new",
      isShared: row !== undefined && concernsOthers(row, household),
    });
  }
  const tables = joinTournaments(apart, rows);
  const playerRows = await reader.players(household);
  const idsInFile = playerIdsInFile(playerRows);
  const ownPlayers = new Map(playerRows.map((row) => [idsInFile.get(row.id), row]));
  const players: ComparedPlayer[] = [];
  for (const player of backup.players) {
    const id = plainId(player.id);
    const row = ownPlayers.get(id);
    const here = tables.find((table) => table.id === row?.tableId);
    const table = tables.find(
      ({ backup: { game, seats } }) =>
        game === "craps" &&
        seats.some((seat) => seat.kind === "person" && seat.playerId === player.id),
    );
    players.push({
      backup: player,
      id: row?.id ?? ((await reader.player(id)) ? taggedId(id, household) : id),
      row,
      relation: row ? playerRelation(row, player, here, table) : "new",
      seatedAt: rows.find((each) => each.id === row?.tableId),
      table,
    });
  }
  return { players, tables };
}

/** Whether another household has it in its lists, as its maker, or for a seat now or earlier. */
function concernsOthers({ owner, seats, formerSitters }: TableRow, household: string): boolean {
  const sitters = [...seats, ...formerSitters.map(({ sitter }) => sitter)];
  const holders = sitters.flatMap((seat) => (seat.kind === "person" ? seat.holders : []));
  return [owner, ...holders].some((each) => each !== household);
}
