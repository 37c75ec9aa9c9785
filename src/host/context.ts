import type { Random, Refused } from "../core/index.ts";
import type { TableNotice } from "./api/connection.ts";
import type { Upkeep } from "./presence/upkeep.ts";
import type { Watcher, Watchers } from "./presence/watchers.ts";
import type { Store } from "./storage/store.ts";

/** What the host needs from the machine or the browser that it runs in. */
export interface Environment {
  /** Milliseconds since 1970. */
  now(): number;
  /** Unguessable and safe in an address: a table's id is also its invitation. */
  newId(): string;
  /** A one-way hash. */
  digest(secret: string): string;
  readonly random: Random;
}

/** Charges for bytes that are about to be stored, or refuses them. */
export type Quota = (bytes: number) => Refused | undefined;

/** The parts of one running host. */
export interface Context {
  readonly store: Store;
  readonly environment: Environment;
  /** This host's name in the store, for as long as it runs. */
  readonly process: string;
  /** Nothing here is saved money, so tables may take real dice and any bankroll. */
  readonly practice: boolean;
  readonly watchers: Watchers;
  /** Carries a notice to the other processes. */
  publish(notice: TableNotice): void;
  readonly quota?: Quota | undefined;
}

/** The host, as one connection's calls see it. */
export interface Caller extends Context {
  readonly household: string;
  /** Dice of the caller's choosing, as with `--seed` and `--dice`. */
  readonly dice: Random | undefined;
  readonly watcher: Watcher;
  readonly upkeep: Upkeep;
}
