import type { Kysely } from "kysely";
import type { Schema } from "./schema.ts";

/** The digests of the secrets that open each household. The secrets themselves are never kept. */
export class SqlKeys {
  readonly #db: Kysely<Schema>;

  constructor(db: Kysely<Schema>) {
    this.#db = db;
  }

  async add(digest: string, household: string, now: number, until: number | null): Promise<void> {
    await this.#db
      .insertInto("household_keys")
      .values({ digest, household, created_at: now, expires_at: until })
      .execute();
  }

  async find(digest: string): Promise<{ household: string; until: number | null } | undefined> {
    return this.#db
      .selectFrom("household_keys")
      .select(["household", "expires_at as until"])
      .where("digest", "=", digest)
      .executeTakeFirst();
  }

  async forgetLapsed(now: number): Promise<void> {
    await this.#db.deleteFrom("household_keys").where("expires_at", "<=", now).execute();
  }
}
