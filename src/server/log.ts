import type { FastifyBaseLogger, FastifyServerOptions } from "fastify";
import { StorageError, type StorageFault } from "../host/index.ts";
import type { Refusal } from "../core/index.ts";
import { phrase, refusalOf } from "../words/index.ts";

export interface LoggerSettings {
  readonly level: string;
  readonly stream: { write(line: string): void };
}

const REPEAT_MS = 10_000;
/** Ids and secrets are 22 such characters. A table's id is its invitation, so it is secret too. */
const TOKEN = /(?<![\w-])[\w-]{22}(?![\w-])/g;

export const TRY_AGAIN: Refusal = refusalOf("try-again", phrase("refused-busy"));
/** What a player is told. The log has the database's own words, which name its file. */
const STORAGE_REFUSALS: Record<StorageFault, Refusal & { outage?: true }> = {
  busy: TRY_AGAIN,
  // Programs rely on this code to play on through a restart. `outage` tells it from "busy".
  disconnected: { ...refusalOf("try-again", phrase("storage-lost")), outage: true },
  full: refusalOf("storage-full", phrase("storage-disk-full")),
  damaged: refusalOf("storage-damaged", phrase("storage-damaged")),
  unavailable: refusalOf("storage-unavailable", phrase("storage-unavailable")),
};
export const SERVER_ERROR: Refusal = refusalOf("server-error", phrase("refused-server-error"));

/** One JSON object a line. Requests are never logged whole, since their addresses name tables. */
export function loggerOptions({ level, stream }: LoggerSettings): FastifyServerOptions["logger"] {
  return {
    level,
    stream: { write: (line) => stream.write(line.replace(TOKEN, "[hidden]")) },
    base: { pid: process.pid },
    formatters: { level: (label) => ({ level: label }) },
    timestamp: () => `,"time":"${new Date().toISOString()}"`,
    serializers: {
      req: ({ method }) => ({ method }),
      // A database's error also holds the values of the row that it met.
      err: ({ name, message, stack = "" }) => ({ type: name, message, stack }),
    },
  };
}

/** Logs a failure, and gives what the caller may be told of it. */
export type Report = (error: unknown, during: string) => Refusal;

/** An outage fails every call alike, so each message is logged once in a while. */
export function reporter(log: FastifyBaseLogger, now: () => number): Report {
  const recent = new Set<string>();
  let since = now();
  return (error, during) => {
    if (now() - since > REPEAT_MS) {
      recent.clear();
      since = now();
    }
    const isStorage = error instanceof StorageError;
    if (!recent.has(String(error))) {
      recent.add(String(error));
      if (isStorage) log.warn({ during }, error.message);
      else log.error({ during, err: error }, "Unexpected error");
    }
    return isStorage ? STORAGE_REFUSALS[error.fault] : SERVER_ERROR;
  };
}
