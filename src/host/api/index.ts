// All that a screen may import of the host. None of it brings in a game's engine or the host itself.
export {
  ABSENT_PLAYER_MS,
  ANSWER_TIMEOUT_MS,
  MAX_BACKUP_BYTES,
  MAX_GUEST_BACKUP_BYTES,
  SLOW_ANSWER_MS,
  TABLES_PAGE,
} from "../limits.ts";
export type * from "./academy.ts";
export * from "./backup.ts";
export * from "./carrom.ts";
export * from "./connection.ts";
export type * from "./games.ts";
export * from "./names.ts";
export * from "./remote.ts";
export * from "./table.ts";
export * from "./tournament.ts";
export * from "./views.ts";
