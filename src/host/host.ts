import type { Random, Result } from "../core/index.ts";
import type { RestoreChoice, RestoreReport } from "./api/backup.ts";
import type {
  CallArgument,
  CallName,
  CallResult,
  Connection,
  Notice,
  TableNotice,
} from "./api/connection.ts";
import { CALLS } from "./calls.ts";
import type { Caller, Context, Environment, Quota } from "./context.ts";
import type { CallDefinition } from "./define-call.ts";
import { belongingsOf, mergeHouseholds, type Belongings } from "./households.ts";
import { Upkeep } from "./presence/upkeep.ts";
import { Watcher, Watchers } from "./presence/watchers.ts";
import { createMemoryStore } from "./storage/memory-store.ts";
import type { Store } from "./storage/store.ts";

export interface HostOptions {
  readonly store: Store;
  readonly environment: Environment;
  /** Carries this process's notices to the others, which `hear` them. */
  readonly publish?: (notice: TableNotice) => void;
  readonly practice?: boolean;
}

export interface ConnectOptions {
  readonly dice?: Random | undefined;
  readonly quota?: Quota | undefined;
}

export interface Host {
  connect(household: string, options?: ConnectOptions): Connection;
  /** Its owner calls this every `TICK_MS`. */
  tick(): Promise<void>;
  hear(notice: TableNotice): void;
  /** Ends guests' idle tables, and deletes those at which nothing was played. */
  tidyTables(): Promise<void>;
  /** Throws unless the store takes a write. */
  checkStore(): Promise<void>;
  belongingsOf(household: string): Promise<Belongings>;
  mergeHouseholds(from: string, to: string): Promise<Result<null>>;
  backUp(household: string): Promise<Result<string>>;
  /** Without a `choice` it only reports what it would do. */
  restore(
    household: string,
    file: Uint8Array,
    choice?: RestoreChoice,
    quota?: Quota,
  ): Promise<Result<RestoreReport>>;
  /** Closes every connection, so that their players show as away. The store stays open. */
  close(): Promise<void>;
}

/** A connection within this process. */
class LocalConnection implements Connection {
  readonly #caller: Caller;
  readonly #open: Set<Connection>;

  constructor(caller: Caller, open: Set<Connection>) {
    this.#caller = caller;
    this.#open = open.add(this);
  }

  /** It throws if the store fails. */
  async call<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name>> {
    const call: CallDefinition<unknown, unknown> = CALLS[name];
    try {
      return (await call.handle(this.#caller, argument)) as CallResult<Name>;
    } catch (error) {
      if ("tableId" in argument) this.#caller.watchers.repeatNotice(argument.tableId);
      throw error;
    }
  }

  listen(listener: (notice: Notice) => void): () => void {
    return this.#caller.watcher.listen(listener);
  }

  newId(): string {
    return this.#caller.environment.newId();
  }

  async close(): Promise<void> {
    const { watcher } = this.#caller;
    this.#open.delete(this);
    watcher.close();
    await Promise.all(watcher.tableIds().map((tableId) => this.call("unwatch", { tableId })));
  }
}

export function createHost(options: HostOptions): Host {
  const { store, environment, publish = () => {}, practice = false } = options;
  const watchers = new Watchers();
  const process = environment.newId();
  const context: Context = { store, environment, practice, process, watchers, publish };
  const upkeep = new Upkeep(context);
  const open = new Set<Connection>();
  return {
    connect(household, { dice, quota } = {}): Connection {
      const watcher = new Watcher(household);
      return new LocalConnection({ ...context, household, dice, quota, watcher, upkeep }, open);
    },
    tick: () => upkeep.tick(),
    hear: (notice) => watchers.tell(notice),
    tidyTables: () => upkeep.tidyTables(),
    checkStore: () => upkeep.writeHeartbeat(),
    belongingsOf: (household) => belongingsOf(store, household),
    mergeHouseholds: (from, to) => mergeHouseholds(context, from, to),
    // Loaded when wanted, so that a host in a page starts without them.
    backUp: async (household) => (await import("./backup/back-up.ts")).backUp(context, household),
    restore: async (household, file, choice, quota) =>
      (await import("./backup/restore.ts")).restore({ ...context, quota }, household, file, choice),
    async close(): Promise<void> {
      await Promise.all(Array.from(open, (connection) => connection.close()));
    },
  };
}

/** A host whose tables take real dice, any bankroll and freely arranged pieces. */
export function createPracticeHost(
  environment: Environment,
  store: Store = createMemoryStore(),
): Host {
  return createHost({ store, environment, practice: true });
}
