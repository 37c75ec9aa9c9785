import { setTimeout as sleep } from "node:timers/promises";
import type { DatabaseSyncInstance, StatementSyncInstance } from "@photostructure/sqlite";
import { messageOf, type SqlSession } from "./backend.ts";

export const LOCK_WAIT_MS = 2500;
export const LOCKED = /is locked/;
const CORRUPT = /disk image is malformed|not a database/;
const LOCK_RETRY_MS = 2;
/** A longer batch would save little more, and keep its first members waiting. */
const LONGEST_BATCH = 16;
/** On macOS only `fullfsync` gets a commit past the drive's cache, and so through a power cut. */
const SETTINGS =
  "pragma busy_timeout = 0; pragma journal_mode = wal; pragma synchronous = full; pragma fullfsync = on";

interface Waiter {
  resolve(): void;
  reject(error: unknown): void;
}

/** Waits for another program's lock. SQLite's own way of waiting would stop the whole process. */
async function patiently<Value>(attempt: () => Value): Promise<Value> {
  const deadline = performance.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!LOCKED.test(messageOf(error)) || performance.now() > deadline) throw error;
      await sleep(LOCK_RETRY_MS);
    }
  }
}

/**
 * One SQLite connection, lent to each caller in turn.
 *
 * Waiting for the disk is most of a commit's cost. So the transactions of one turn of the event
 * loop are savepoints in one real transaction, the batch, and each resolves when that is on disk.
 */
export class SqliteConnection {
  readonly #database: DatabaseSyncInstance;
  readonly #statements = new Map<string, StatementSyncInstance>();
  #lastTurn = Promise.resolve();
  #batch: Waiter[] | undefined;
  #hasLog = false;
  /** Once a query has met damage, nothing more is written. */
  #damage: unknown;

  constructor(database: DatabaseSyncInstance) {
    this.#database = database;
  }

  async useWriteAheadLog(): Promise<void> {
    await patiently(() => this.#database.exec(SETTINGS));
    this.#hasLog = true;
  }

  async acquire(): Promise<SqlSession> {
    const endTurn = await this.#turn();
    let mode: "plain" | "reading" | "writing" = "plain";
    return {
      query: (sql, parameters) => {
        if (mode !== "plain") return this.#run(sql, parameters);
        // Outside the batch, nothing may be seen that could yet be lost.
        this.#commitBatch();
        return patiently(() => this.#run(sql, parameters));
      },
      begin: async (readOnly) => {
        if (readOnly) this.#commitBatch();
        else await this.#openBatch();
        this.#run("savepoint work");
        mode = readOnly ? "reading" : "writing";
      },
      commit: async () => {
        this.#run("release work");
        if (mode === "reading") return;
        mode = "plain";
        const saved = new Promise<void>((resolve, reject) =>
          this.#batch!.push({ resolve, reject }),
        );
        if (this.#batch!.length >= LONGEST_BATCH) this.#commitBatch();
        endTurn();
        await saved;
      },
      rollBack: async () => {
        if (mode === "plain") return;
        if (this.#database.isTransaction) this.#database.exec("rollback to work; release work");
        // A full disk undoes the whole batch, and its other members must hear of that.
        else this.#commitBatch();
      },
      release: endTurn,
    };
  }

  async close(): Promise<void> {
    const endTurn = await this.#turn();
    this.#commitBatch();
    if (this.#database.isOpen && !this.#damage) {
      if (this.#hasLog) this.#emptyLog();
      this.#database.close();
    }
    endTurn();
  }

  /** Resolves, once all earlier turns are over, with the function that ends this one. */
  #turn(): Promise<() => void> {
    return new Promise((start) => {
      this.#lastTurn = this.#lastTurn.then(() => new Promise((end) => start(end)));
    });
  }

  #run(sql: string, parameters: readonly unknown[] = []): unknown[] {
    try {
      const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
      this.#statements.set(sql, statement);
      return statement.all(...parameters);
    } catch (error) {
      if (CORRUPT.test(messageOf(error))) this.#damage = error;
      throw error;
    }
  }

  async #openBatch(): Promise<void> {
    if (this.#damage) throw this.#damage;
    if (this.#batch) return;
    // A plain `begin` would fail at its first write if another program had written meanwhile.
    await patiently(() => this.#run("begin immediate"));
    this.#batch = [];
    setImmediate(async () => {
      const endTurn = await this.#turn();
      this.#commitBatch();
      endTurn();
    });
  }

  #commitBatch(): void {
    const batch = this.#batch;
    if (!batch) return;
    this.#batch = undefined;
    try {
      this.#run("commit");
      for (const waiter of batch) waiter.resolve();
    } catch (error) {
      for (const waiter of batch) waiter.reject(error);
      if (this.#database.isTransaction) this.#run("rollback");
    }
  }

  /**
   * Moves the log into the file, so that the file alone is a whole copy. Closing should do that,
   * but the driver truly closes only once its statements have been garbage collected.
   */
  #emptyLog(): void {
    try {
      this.#database.exec("pragma wal_checkpoint(truncate)");
    } catch {
      // The log stays beside the file, and the next program to open it reads both.
    }
  }
}
