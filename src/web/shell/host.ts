import { signal } from "@preact/signals";
import type { Backups, Connection, ConnectionProblem } from "../../host/api/index.ts";

/** The host that keeps the players and every real game, wherever it runs. */
export let host: Connection;

/** Its way of writing and restoring backups. Whatever makes the connection sets it. */
export let backups: Backups;

export function setBackups(chosen: Backups): void {
  backups = chosen;
}

/** What is wrong with the connection to it, if anything. */
export const connectionProblem = signal<(ConnectionProblem & { retry(): void }) | null>(null);

/** main.tsx calls this once, before anything is shown. */
export function setHost(connection: Connection): void {
  host = connection;
}

/** Calls back whenever a lost connection has returned. Returns the function that stops it. */
export function onReconnect(listener: () => void): () => void {
  return host.listen(({ type }) => type === "reconnected" && listener());
}
