import type { PoolClient, QueryConfig } from "pg";
import type { SqlSession } from "./backend.ts";

const BEGIN = "begin isolation level read committed";
const BEGIN_SNAPSHOT =
  "begin isolation level repeatable read read only; " +
  "set local idle_in_transaction_session_timeout = 0";
const WRITE = /^(insert|update|delete) /;
const MOST_UNANSWERED = 8;

/**
 * Round trips are most of a move's cost. So in a transaction, a statement that gives no rows is
 * sent along with the next one that does, or with the commit, which then reports its failure.
 */
export class PostgresSession implements SqlSession {
  readonly #client: PoolClient;
  readonly #nameOf: (sql: string) => string;
  #unanswered = 0;
  #isInTransaction = false;
  #failure: unknown;

  constructor(client: PoolClient, nameOf: (sql: string) => string) {
    this.#client = client;
    this.#nameOf = nameOf;
  }

  async query(text: string, parameters: readonly unknown[]): Promise<unknown[]> {
    if (parameters.length === 0) return this.#ask({ text });
    const statement = { text, name: this.#nameOf(text), values: [...parameters] };
    const canWait = this.#isInTransaction && WRITE.test(text) && this.#unanswered < MOST_UNANSWERED;
    if (!canWait) return this.#ask(statement);
    void this.#send(statement);
    return [];
  }

  async begin(readOnly: boolean): Promise<void> {
    this.#isInTransaction = true;
    void this.#send({ text: readOnly ? BEGIN_SNAPSHOT : BEGIN });
  }

  /** After a failure, PostgreSQL takes this for a rollback. */
  async commit(): Promise<void> {
    await this.#ask({ text: "commit" });
  }

  async rollBack(): Promise<void> {
    await this.#send({ text: "rollback" });
  }

  /** A client that has failed is in a doubtful state, so the pool gets a new one. */
  release(): void {
    this.#client.release(this.#failure !== undefined);
  }

  /** Answers come in order, so by the end of this every earlier failure is known. */
  async #ask(statement: QueryConfig): Promise<unknown[]> {
    const rows = await this.#send(statement);
    if (this.#failure !== undefined) throw this.#failure;
    return rows;
  }

  #send(statement: QueryConfig): Promise<unknown[]> {
    // Statements made in one go leave in one packet.
    const { stream } = this.#client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    this.#unanswered += 1;
    return new Promise((resolve) => {
      this.#client.query(statement, (error, result) => {
        this.#unanswered -= 1;
        if (error) this.#failure ??= error;
        // A text of several statements has no rows of its own.
        resolve(result?.rows ?? []);
      });
    });
  }
}
