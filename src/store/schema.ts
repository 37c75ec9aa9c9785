// The rows as the latest migration leaves them. Times are in ms since 1970, and money in dollars.
import type { GameName } from "../host/api/games.ts";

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
  processes: { id: string; seen_at: number };
  household_keys: {
    digest: string;
    household: string;
    created_at: number;
    /** A link's key lapses. A browser's has no end. */
    expires_at: number | null;
  };
}
