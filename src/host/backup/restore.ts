// Takes a backup in: all of it in one transaction, or none.
import { ok, unwrap, type Refused, type Result } from "../../core/index.ts";
import {
  type BackupSeat,
  type BackupTable,
  damagedBackup,
  type HouseholdBackup,
  readBackup,
} from "../../protocol/backup-file.ts";
import { causeOf } from "../../protocol/damage.ts";
import { refuseWith } from "../../words/index.ts";
import {
  backupTooLarge,
  type ConflictSide,
  type RestoreChoice,
  type RestoreConflict,
  type RestoreReport,
} from "../api/backup.ts";
import { checkName, storedKey } from "../api/names.ts";
import type { Context } from "../context.ts";
import { lockPlayers, namerAmong } from "../households.ts";
import {
  MAX_BACKUP_BYTES,
  MAX_GUEST_PLAYERS,
  MAX_GUEST_REPLAY_WORK,
  MAX_GUEST_TABLES,
} from "../limits.ts";
import { MACHINE_HOUSEHOLD, type Reader, type SeatRow, type TableRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { seatOfPlayer } from "../tables/permissions.ts";
import { loadReferee } from "../tables/referee.ts";
import { transact, type UnitOfWork } from "../tables/unit-of-work.ts";
import { compareAttempts, type ComparedAttempts } from "./attempts.ts";
import { compare, type ComparedPlayer, type ComparedTable, type Relation } from "./compare.ts";
import { linkToMatch, restoreTournament, sidesOfTournament, tournamentOf } from "./tournaments.ts";

interface NamedPlayer extends ComparedPlayer {
  /** What they are called here, once restored. */
  readonly name: string;
}

/** One household's restore: what it has compared, and what the user chose for the conflicts. */
interface Restoration {
  readonly household: string;
  readonly players: readonly NamedPlayer[];
  readonly tables: readonly ComparedTable[];
  readonly attempts: ComparedAttempts;
  readonly choice: RestoreChoice | undefined;
}

async function planOf(
  reader: Reader,
  household: string,
  backup: HouseholdBackup,
  choice: RestoreChoice | undefined,
): Promise<Restoration> {
  const compared = await compare(reader, household, backup);
  const unusedName = namerAmong(await reader.players(household));
  const players = compared.players.map((player) => ({
    ...player,
    name: player.row?.name ?? unusedName(player.backup.name),
  }));
  const attempts = await compareAttempts(reader, household, backup.attempts, players);
  return { household, players, tables: compared.tables, attempts, choice };
}

function isTaken({ relation }: { relation: Relation }, choice: RestoreChoice | undefined): boolean {
  return (
    relation === "new" ||
    relation === "further" ||
    (relation === "conflict" && choice === "replace")
  );
}

/** A craps table comes with its players, so it is written only for one whose money is taken. */
function isWritten(table: ComparedTable, { players, choice }: Restoration): boolean {
  if (table.isShared || !isTaken(table, choice)) return false;
  return (
    table.backup.game !== "craps" ||
    players.some((player) => player.table === table && isTaken(player, choice))
  );
}

const sideHere = ({ lastEntry, updatedAt }: TableRow): ConflictSide => ({
  table: { moves: lastEntry, at: updatedAt },
});
const sideInBackup = ({ entries, updatedAt }: BackupTable): ConflictSide => ({
  table: { moves: entries.length, at: updatedAt },
});

function conflictsOf({ players, tables }: Restoration): RestoreConflict[] {
  const ofPlayers = players.flatMap(
    ({ relation, name, row, backup, table, seatedAt }): RestoreConflict[] => {
      if (relation !== "conflict" || !row) return [];
      const here = { dollars: row.total, ...(seatedAt && sideHere(seatedAt)) };
      const inBackup = { dollars: backup.total, ...(table && sideInBackup(table.backup)) };
      return [{ kind: "player", names: [name], here, inBackup }];
    },
  );
  const ofGames = tables.flatMap((table): RestoreConflict[] => {
    const { relation, row, backup, isShared } = table;
    if (relation !== "conflict" || !row || isShared || backup.game === "craps") return [];
    if (backup.game === "tournament")
      return [{ kind: "tournament", names: [backup.title], ...sidesOfTournament(table, tables) }];
    if (tournamentOf(table, tables)?.row) return [];
    const names = backup.seats.flatMap((seat) => ("name" in seat ? (seat.name ?? []) : []));
    return [{ kind: "game", names, here: sideHere(row), inBackup: sideInBackup(backup) }];
  });
  return [...ofPlayers, ...ofGames];
}

function reportOf(plan: Restoration, madeAt: number): RestoreReport {
  const players = (wanted: Relation): NamedPlayer[] =>
    plan.players.filter(({ relation }) => relation === wanted);
  const written = (wanted: Relation): BackupTable[] =>
    plan.tables.flatMap((table) =>
      table.relation === wanted && isWritten(table, plan) ? table.backup : [],
    );
  const games = (wanted: Relation): number =>
    written(wanted).filter(({ game }) => game !== "tournament").length;
  const titles = (wanted: Relation): string[] =>
    written(wanted).flatMap((table) => (table.game === "tournament" ? table.title : []));
  const newerBoards = plan.tables.filter(
    ({ relation, backup }) => relation === "newer-here" && backup.game !== "craps",
  );
  return {
    madeAt,
    newPlayers: players("new").map(({ backup, name }) => ({ name: backup.name, as: name })),
    updatedPlayers: players("further").map(({ name }) => name),
    newGames: games("new"),
    updatedGames: games("further"),
    newTournaments: titles("new"),
    updatedTournaments: titles("further"),
    newAttempts: plan.attempts.unseen.length,
    newerHere: players("newer-here").length + newerBoards.length,
    conflicts: conflictsOf(plan),
  };
}

/** A friend is kept by name alone. Nobody holds their seat. */
function seatRow(seat: BackupSeat, { household, players }: Restoration): SeatRow {
  if (seat.kind === "friend")
    return { kind: "person", holders: [], playerId: null, name: seat.name };
  if (seat.kind !== "person") return seat;
  const player = players.find(({ backup }) => backup.id === seat.playerId);
  const name = player && seat.name === player.backup.name ? player.name : seat.name;
  return { kind: "person", holders: [household], playerId: player?.id ?? null, name };
}

/** Plays a table's entries into a new one of its id, so that all that the host keeps is derived. */
async function replayInto(
  work: UnitOfWork,
  { backup, id }: ComparedTable,
  plan: Restoration,
): Promise<LockedTable> {
  const seats = backup.seats.map((seat) => seatRow(seat, plan));
  // An occupied craps seat would pay every old roll into its player's money again.
  const during = backup.game === "craps" ? seats.map((): SeatRow => ({ kind: "open" })) : seats;
  const table: LockedTable = work.create(backup.game, plan.household, backup.setup, during, id);
  for (const [at, entry] of backup.entries.entries())
    await table.append(entry, backup.moveIds[at]!);
  const formerSitters = backup.formerSitters.map((each) => ({
    ...each,
    sitter: seatRow(each.sitter, plan),
  }));
  table.set({ seats, formerSitters, createdAt: backup.createdAt, clock: null });
  return table;
}

function restoreNotes(table: LockedTable<"carrom">, { backup }: ComparedTable): void {
  if (backup.game !== "carrom") return;
  const { facts, seats } = table.row;
  const help = seats.map((_, seat) => ({
    undos: 0,
    guide: false,
    ...facts.help?.[seat],
    hints: backup.hints?.[seat] ?? 0,
  }));
  const timeLimit =
    backup.timeLeft === undefined ? undefined : { left: backup.timeLeft, since: null };
  table.setFacts({ help, timeLimit, helpKnown: backup.hints ? true : undefined });
  if (backup.loneMatch) table.setFacts({ loneMatch: true });
}

/** Friends stay behind, and so does a player whose own money is kept. Their seats are left open. */
async function clearOthers(
  table: LockedTable,
  compared: ComparedTable,
  { players, choice }: Restoration,
): Promise<void> {
  for (const [at, seat] of table.row.seats.entries()) {
    if (seat.kind !== "person" || table.row.finished) continue;
    if (compared.backup.game === "carrom") {
      // A match's seats stay reserved, and its organiser hands them out again.
      if (seat.holders.length === 0 && !compared.backup.tournament)
        table.vacate(at, { kind: "open" });
    } else if (!players.some((player) => player.id === seat.playerId && isTaken(player, choice))) {
      table.setSeat(at, { kind: "open" });
      await table.referee.removePlayer(table, at);
    }
  }
}

async function writeTable(
  work: UnitOfWork,
  compared: ComparedTable,
  plan: Restoration,
): Promise<Refused | undefined> {
  const old = compared.row && unwrap(await work.open(compared.id));
  if (old) {
    if (old.saved.lastEntry !== compared.row?.lastEntry)
      return refuseWith("stale", "file-played-meanwhile");
    // Whoever sat there keeps their money. Those who sit there in the backup are seated again.
    for (const seat of old.row.game === "craps" ? old.row.seats : []) {
      if (seat.kind === "person" && seat.playerId)
        await work.transaction.updatePlayer(seat.playerId, { tableId: null });
    }
    await work.delete(old);
  }
  const table = await replayInto(work, compared, plan);
  restoreNotes(table as LockedTable<"carrom">, compared);
  linkToMatch(table as LockedTable<"carrom">, compared, plan.tables);
  if (compared.backup.game === "tournament")
    await restoreTournament(table as LockedTable<"tournament">, compared, plan.tables);
  await clearOthers(table, compared, plan);
  await table.saveRestored(compared.backup.updatedAt, old?.saved);
  return undefined;
}

async function writePlayer(
  work: UnitOfWork,
  player: NamedPlayer,
  plan: Restoration,
): Promise<void> {
  const { transaction } = work;
  const {
    id,
    name,
    table,
    backup: { total, granted, createdAt },
  } = player;
  const money = { total, granted, tableId: table && isWritten(table, plan) ? table.id : null };
  if (!player.row) {
    return transaction.insertPlayer({
      id,
      household: plan.household,
      name,
      nameKey: storedKey(name),
      createdAt,
      ...money,
    });
  }
  const { tableId: formerId } = (await transaction.player(id))!;
  if (formerId !== null) {
    const former = unwrap(await work.open(formerId));
    await former.referee.removePlayer(former, seatOfPlayer(former.row, id));
  }
  return transaction.updatePlayer(id, money);
}

async function checkGuestLimits(
  { transaction }: UnitOfWork,
  household: string,
): Promise<Refused | undefined> {
  if (household === MACHINE_HOUSEHOLD) return undefined;
  const query = { member: { household }, finished: false, offset: MAX_GUEST_TABLES, limit: 1 };
  const isOver =
    (await transaction.players(household)).length > MAX_GUEST_PLAYERS ||
    (await transaction.tables(query)).length > 0;
  const limits = { players: MAX_GUEST_PLAYERS, games: MAX_GUEST_TABLES };
  return isOver ? refuseWith("too-large", "file-guest-limits", limits) : undefined;
}

export async function restore(
  context: Context,
  household: string,
  file: Uint8Array,
  choice: RestoreChoice | undefined,
): Promise<Result<RestoreReport>> {
  if (file.length > MAX_BACKUP_BYTES) return backupTooLarge(MAX_BACKUP_BYTES);
  const read = readBackup(file, household === MACHINE_HOUSEHOLD ? Infinity : MAX_GUEST_REPLAY_WORK);
  if (!read.ok) return read;
  const backup = read.value;
  const misnamed = backup.players.map(({ name }) => checkName(name)).find((name) => !name.ok);
  if (misnamed) return damagedBackup(causeOf(misnamed.error));
  if (!choice) {
    const plan = await planOf(context.store, household, backup, choice);
    return plan.attempts.refused ?? ok(reportOf(plan, backup.madeAt));
  }
  await loadReferee("tournament");
  return transact(context, async (work) => {
    await lockPlayers(work.transaction, household);
    const plan = await planOf(work.transaction, household, backup, choice);
    if (plan.attempts.refused) return plan.attempts.refused;
    for (const table of plan.tables.filter((each) => isWritten(each, plan))) {
      const refused = await writeTable(work, table, plan);
      if (refused) return refused;
    }
    for (const player of plan.players)
      if (isTaken(player, choice)) await writePlayer(work, player, plan);
    for (const attempt of plan.attempts.unseen) work.countStored(attempt);
    await work.transaction.putAttempts(plan.attempts.unseen);
    return (await checkGuestLimits(work, household)) ?? ok(reportOf(plan, backup.madeAt));
  });
}
