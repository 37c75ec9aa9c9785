// For whoever runs a host. A screen imports api/ alone.
export * from "./api/index.ts";
export { Listeners } from "./api/listeners.ts";
export { parseCall, UNREPEATABLE_CALLS } from "./calls.ts";
export type { Environment, Quota } from "./context.ts";
export * from "./host.ts";
export { attemptsOf, tablesOf } from "./households.ts";
export * from "./limits.ts";
export * from "./storage/memory-store.ts";
export * from "./storage/store.ts";
export { allEntries } from "./tables/history.ts";
export { membersOf } from "./tables/locked-table.ts";
