import type { Random } from "../core/index.ts";
import type { Change } from "./api/connection.ts";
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

export interface Context {
  readonly store: Store;
  readonly environment: Environment;
  /** This host's name in the store, for as long as it runs. */
  readonly process: string;
  /** Nothing here is saved money, so tables may take real dice and any bankroll. */
  readonly practice: boolean;
  /** The households that have a table open through this host. */
  watching(tableId: string): string[];
  announce(change: Change): void;
}

export interface Caller {
  readonly household: string;
  /** Dice of the caller's choosing, as with `--seed` and `--dice`. */
  readonly dice?: Random | undefined;
}
