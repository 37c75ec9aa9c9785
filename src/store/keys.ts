import { sql, type Kysely, type RawBuilder } from "kysely";
import type { Schema } from "./rows.ts";

function hasNoRowIn(table: "players" | "members" | "attempts"): RawBuilder<boolean> {
  return sql`not exists (select 1 from ${sql.table(table)} t where t.household = household_keys.household)`;
}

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
      .onConflict((conflict) => conflict.column("digest").doNothing())
      .execute();
  }

  async find(digest: string): Promise<{ household: string; until: number | null } | undefined> {
    return this.#db
      .selectFrom("household_keys")
      .select(["household", "expires_at as until"])
      .where("digest", "=", digest)
      .executeTakeFirst();
  }

  /** Browsers go along with their household. Its links would open an empty one, so they go. */
  async move(from: string, to: string): Promise<void> {
    await this.#db
      .updateTable("household_keys")
      .set({ household: to })
      .where("household", "=", from)
      .where("expires_at", "is", null)
      .execute();
    await this.#db.deleteFrom("household_keys").where("household", "=", from).execute();
  }

  /** Forgets lapsed links, and visitors from before `idleSince` who have no player, game or attempt. */
  async forgetLapsed(now: number, idleSince = 0): Promise<void> {
    await this.#db.deleteFrom("household_keys").where("expires_at", "<=", now).execute();
    await this.#db
      .deleteFrom("household_keys")
      // Such a household is named by its cookie, so the cookie alone brings it back.
      .whereRef("household", "=", "digest")
      .where("created_at", "<", idleSince)
      .where(hasNoRowIn("players"))
      .where(hasNoRowIn("members"))
      .where(hasNoRowIn("attempts"))
      .execute();
  }
}
