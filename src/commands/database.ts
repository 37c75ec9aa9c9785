// Where saved games live, and the host over them. Every command that saves opens it here.
import { createHash, getRandomValues, randomBytes } from "node:crypto";
import path from "node:path";
import envPaths from "env-paths";
import { randomFromWords } from "../core/index.ts";
import {
  createHost,
  TICK_MS,
  type Environment,
  type Host,
  type TableNotice,
} from "../host/index.ts";
import type { Database } from "../store/index.ts";
import { parseLocation, type Location } from "../store/location.ts";

const ID_BYTES = 16;

export const nodeEnvironment: Environment = {
  now: () => Date.now(),
  newId: () => randomBytes(ID_BYTES).toString("base64url"),
  // Secrets are 128 random bits, so they need neither salt nor a slow hash.
  digest: (secret) => createHash("sha256").update(secret).digest("base64url"),
  random: randomFromWords(() => getRandomValues(new Uint32Array(1))[0]!),
};

/** `--database`, or else PARLOUR_DATABASE, or else a file in PARLOUR_DATA or the user's data folder. */
export function locate(database: string | undefined, env = process.env): Location {
  const named = database ?? (env["PARLOUR_DATABASE"] || undefined);
  if (named !== undefined) return parseLocation(named);
  const folder = env["PARLOUR_DATA"] || envPaths("parlour", { suffix: "" }).data;
  return { kind: "sqlite", file: path.resolve(folder, "parlour.db") };
}

export interface OpenHostOptions {
  readonly database?: string | undefined;
  readonly publish?: (notice: TableNotice) => void;
  /** Hears of a failed tick. The next one tries again, so nothing need be done. */
  readonly onTickError?: (error: unknown) => void;
}

export interface OpenHost extends Database {
  readonly host: Host;
  readonly location: Location;
}

/** Throws a `StorageError`, whose message is for the user, if the database can't be used. */
export async function openHost(options: OpenHostOptions = {}): Promise<OpenHost> {
  const { publish, onTickError = () => {} } = options;
  const location = locate(options.database);
  const { openDatabase } = await import("../store/index.ts");
  const database = await openDatabase(location);
  const host = createHost({ store: database.store, environment: nodeEnvironment, publish });
  const ticker = setInterval(() => void host.tick().catch(onTickError), TICK_MS).unref();
  return {
    ...database,
    host,
    location,
    async close(): Promise<void> {
      clearInterval(ticker);
      // Only presence is saved here, and that lapses by itself.
      await host.close().catch(onTickError);
      await database.close();
    },
  };
}
