import type { Connection } from "../../host/api/index.ts";

/** The host that keeps the players and every real game, wherever it runs. */
export let host: Connection;

/** main.tsx calls this once, before anything is shown. */
export function setHost(connection: Connection): void {
  host = connection;
}
