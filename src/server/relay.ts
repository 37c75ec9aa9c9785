// Carries notices between processes through PostgreSQL. A lost one only delays: the host also polls.
import { createAdapter } from "@socket.io/postgres-adapter";
import type { Pool, PoolClient } from "pg";
import type { Server } from "socket.io";
import type { TableNotice } from "../host/index.ts";

/** For messages too long for NOTIFY. The lock lets processes that start together take turns. */
const CREATE_ATTACHMENTS = `
  select pg_advisory_xact_lock(7712);
  create table if not exists socket_io_attachments (
    id bigserial unique, created_at timestamptz default now(), payload bytea
  )`;

/** Each message costs the database a commit, so signals wait this long to share one. */
const SIGNAL_DELAY_MS = 25;
/** So many signals and one stroke fit in a NOTIFY. */
const LONGEST_BATCH = 25;

export interface Relay {
  publish(notice: TableNotice): void;
  close(): void;
}

export interface RelayOptions {
  /** The adapter's own, so that it can't starve the store. */
  readonly pool: Pool;
  readonly hear: (notice: TableNotice) => void;
  readonly onError: (error: Error) => void;
}

/** The adapter never gives back a listening client that has ended, and so runs out of them. */
function releaseEndedClients(pool: Pool): void {
  const lent = new WeakSet<PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_, client) => lent.delete(client));
  pool.on("connect", (client) => {
    // Deferred, so that a query that has just failed releases its own client first.
    client.once("end", () => setImmediate(() => lent.has(client) && client.release(true)));
  });
}

export async function startRelay(
  io: Server,
  { pool, hear, onError }: RelayOptions,
): Promise<Relay> {
  releaseEndedClients(pool);
  await pool.query(CREATE_ATTACHMENTS);
  let isOpen = true;
  io.adapter(createAdapter(pool, { errorHandler: (error) => isOpen && onError(error) }));
  io.on("notices", (notices: TableNotice[]) => notices.forEach((notice) => hear(notice)));
  let waiting: TableNotice[] = [];
  function send(): void {
    if (isOpen && waiting.length > 0) io.serverSideEmit("notices", waiting);
    waiting = [];
  }
  return {
    publish(notice): void {
      waiting.push(notice);
      if (notice.type === "change" || waiting.length >= LONGEST_BATCH) send();
      else if (waiting.length === 1) setTimeout(send, SIGNAL_DELAY_MS);
    },
    close(): void {
      isOpen = false;
      // Not awaited: it never ends if the adapter is between two attempts to reconnect.
      void pool.end();
    },
  };
}
