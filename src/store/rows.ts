// The database's columns as the latest migration leaves them, and the host's rows to and from them.
// Times are in ms since 1970, and money in dollars.
import type { GameName, NumberedEntry } from "../host/api/games.ts";
import type { AttemptRow, PlayerRow, Snapshot, TableRow } from "../host/storage/store.ts";

/** Kept as text, so that both databases give back exactly what they were given. */
type Json = string;

export interface Schema {
  parlour_schema: { version: number };
  players: {
    id: string;
    household: string;
    name: string;
    name_key: string;
    total: number;
    granted: number;
    table_id: string | null;
    created_at: number;
  };
  game_tables: {
    id: string;
    revision: number;
    due_at: number | null;
    finished: 0 | 1;
    played: 0 | 1;
    game: GameName;
    owner: string;
    last_entry: number;
    next_table: string | null;
    created_at: number;
    updated_at: number;
    seats: Json;
    former_sitters: Json;
    attendance: Json;
    absences: Json;
    clock: Json;
    facts: Json;
    setup: Json;
    snapshot: Json;
  };
  members: { table_id: string; position: number; household: string; player_id: string | null };
  entries: {
    table_id: string;
    number: number;
    move_id: string;
    seat: number;
    move: Json;
    outcome: Json;
    snapshot: Json | null;
  };
  /** `player_id` is empty for an attempt made under no name. */
  attempts: { household: string; id: string; player_id: string; made_at: number; attempt: Json };
  processes: { id: string; seen_at: number };
  household_keys: {
    digest: string;
    household: string;
    created_at: number;
    /** A link's key lapses. A browser's has no end. */
    expires_at: number | null;
  };
}

type PlayerColumns = Schema["players"];
type TableColumns = Schema["game_tables"];
type FixedColumn = "id" | "game" | "setup" | "created_at";

export function playerFrom(columns: PlayerColumns): PlayerRow {
  const { name_key: nameKey, table_id: tableId, created_at: createdAt, ...same } = columns;
  return { ...same, nameKey, tableId, createdAt };
}

export function playerColumns(player: PlayerRow): PlayerColumns;
export function playerColumns(player: Partial<PlayerRow>): Partial<PlayerColumns>;
export function playerColumns(player: Partial<PlayerRow>): Partial<PlayerColumns> {
  const { id, household, name, nameKey, total, granted, tableId, createdAt } = player;
  const renamed = { name_key: nameKey, table_id: tableId, created_at: createdAt };
  return { id, household, name, total, granted, ...renamed };
}

export function tableFrom(columns: TableColumns): TableRow {
  return {
    id: columns.id,
    game: columns.game,
    owner: columns.owner,
    setup: JSON.parse(columns.setup),
    snapshot: JSON.parse(columns.snapshot),
    lastEntry: columns.last_entry,
    revision: columns.revision,
    seats: JSON.parse(columns.seats),
    formerSitters: JSON.parse(columns.former_sitters),
    attendance: JSON.parse(columns.attendance),
    absences: JSON.parse(columns.absences),
    clock: JSON.parse(columns.clock),
    dueAt: columns.due_at,
    finished: columns.finished === 1,
    played: columns.played === 1,
    facts: JSON.parse(columns.facts),
    nextTable: columns.next_table,
    createdAt: columns.created_at,
    updatedAt: columns.updated_at,
  };
}

export function changingColumns(table: TableRow): Omit<TableColumns, FixedColumn> {
  return {
    owner: table.owner,
    snapshot: JSON.stringify(table.snapshot),
    last_entry: table.lastEntry,
    revision: table.revision,
    seats: JSON.stringify(table.seats),
    former_sitters: JSON.stringify(table.formerSitters),
    attendance: JSON.stringify(table.attendance),
    absences: JSON.stringify(table.absences),
    clock: JSON.stringify(table.clock),
    due_at: table.dueAt,
    finished: table.finished ? 1 : 0,
    played: table.played ? 1 : 0,
    facts: JSON.stringify(table.facts),
    next_table: table.nextTable,
    updated_at: table.updatedAt,
  };
}

export function tableColumns(table: TableRow): TableColumns {
  const { id, game, setup, createdAt } = table;
  return {
    id,
    game,
    setup: JSON.stringify(setup),
    created_at: createdAt,
    ...changingColumns(table),
  };
}

export function attemptFrom(columns: Schema["attempts"]): AttemptRow {
  const { id, household, player_id: playerId, made_at: at, attempt } = columns;
  return { id, household, playerId: playerId || null, at, attempt: JSON.parse(attempt) };
}

export function attemptColumns(row: AttemptRow): Schema["attempts"] {
  const { id, household, playerId, at, attempt } = row;
  return {
    household,
    id,
    player_id: playerId ?? "",
    made_at: at,
    attempt: JSON.stringify(attempt),
  };
}

export function entryFrom(
  columns: Omit<Schema["entries"], "table_id" | "snapshot">,
): NumberedEntry {
  const { number, seat, move, outcome, move_id: moveId } = columns;
  return { number, moveId, seat, move: JSON.parse(move), outcome: JSON.parse(outcome) };
}

export function entryColumns(
  tableId: string,
  entry: NumberedEntry,
  snapshot?: Snapshot,
): Schema["entries"] {
  return {
    table_id: tableId,
    number: entry.number,
    move_id: entry.moveId,
    seat: entry.seat,
    move: JSON.stringify(entry.move),
    outcome: JSON.stringify(entry.outcome),
    snapshot: snapshot ? JSON.stringify(snapshot) : null,
  };
}
