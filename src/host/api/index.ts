// All that a screen may import of the host. None of it brings in a game's engine or the host itself.
export { TABLES_PAGE } from "../limits.ts";
export * from "./connection.ts";
export type * from "./games.ts";
export * from "./names.ts";
export * from "./table.ts";
export * from "./views.ts";
