// A page imports table.ts, views.ts and connection.ts by name, since this file brings both games.
export * from "./connection.ts";
export type { Environment } from "./context.ts";
export type * from "./games.ts";
export * from "./host.ts";
export * from "./limits.ts";
export * from "./memory-store.ts";
export * from "./names.ts";
export * from "./serial.ts";
export * from "./store.ts";
export * from "./table.ts";
export * from "./views.ts";
