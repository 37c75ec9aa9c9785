import { ok, refuse, type Random } from "../core/index.ts";
import { Watchers, type Watcher } from "./presence/watchers.ts";
import { rematch, startCarrom, undoStroke } from "./carrom/calls.ts";
import type {
  CallResult,
  CallArgument,
  CallName,
  Connection,
  Notice,
  TableNotice,
} from "./api/connection.ts";
import type { Caller, Context, Environment } from "./context.ts";
import { practiseCraps, sitAtCraps } from "./craps/calls.ts";
import { MAX_WATCHED_TABLES } from "./limits.ts";
import { createMemoryStore } from "./storage/memory-store.ts";
import { entries, move, tables, view } from "./tables/moves.ts";
import { addPlayer, playerGames, players, removePlayer, renamePlayer } from "./players.ts";
import { checkMayPlay } from "./tables/permissions.ts";
import { giveSeat, rejoin, rejoinKey, takeSeat } from "./tables/seats.ts";
import type { Store } from "./storage/store.ts";
import { Upkeep } from "./presence/upkeep.ts";

export interface HostOptions {
  readonly store: Store;
  readonly environment: Environment;
  /** Carries this process's notices to the others, which `hear` them. */
  readonly publish?: (notice: TableNotice) => void;
  readonly practice?: boolean;
}

export interface Host {
  connect(household: string, options?: { dice?: Random | undefined }): Connection;
  /** Its owner calls this every `TICK_MS`. */
  tick(): Promise<void>;
  hear(notice: TableNotice): void;
  expireIdleTables(): Promise<void>;
  /** Closes every connection, so that their players show as away. The store stays open. */
  close(): Promise<void>;
}

type Handlers = {
  [Name in CallName]: (
    context: Context,
    caller: LocalConnection,
    argument: CallArgument<Name>,
  ) => Promise<CallResult<Name>>;
};

const HANDLERS: Handlers = {
  players,
  addPlayer,
  renamePlayer,
  removePlayer,
  playerGames,
  tables,
  startCarrom,
  rematch,
  undoStroke,
  sitAtCraps,
  practiseCraps,
  takeSeat,
  giveSeat,
  rejoinKey,
  rejoin,
  view,
  entries,
  move,
  watch: (_, line, { tableId }) => line.watch(tableId),
  unwatch: (_, line, { tableId }) => line.unwatch(tableId),
  signal: (_, line, argument) => line.signal(argument),
};

interface House {
  readonly context: Context;
  readonly watchers: Watchers;
  readonly upkeep: Upkeep;
  readonly lines: Set<LocalConnection>;
  broadcast(notice: TableNotice, except?: Watcher): void;
}

/** A connection within this process. */
class LocalConnection implements Connection, Caller, Watcher {
  readonly household: string;
  readonly dice: Random | undefined;
  readonly #house: House;
  readonly #listeners = new Set<(notice: Notice) => void>();
  readonly #watched = new Set<string>();

  constructor(house: House, household: string, dice: Random | undefined) {
    this.#house = house;
    this.household = household;
    this.dice = dice;
    house.lines.add(this);
  }

  call<Name extends CallName>(name: Name, argument: CallArgument<Name>): Promise<CallResult<Name>> {
    return HANDLERS[name](this.#house.context, this, argument);
  }

  listen(listener: (notice: Notice) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  newId(): string {
    return this.#house.context.environment.newId();
  }

  async close(): Promise<void> {
    this.#house.lines.delete(this);
    this.#listeners.clear();
    await Promise.all(Array.from(this.#watched, (tableId) => this.unwatch(tableId)));
  }

  tell(notice: TableNotice): void {
    for (const listener of this.#listeners) listener(notice);
  }

  async watch(tableId: string): Promise<CallResult<"watch">> {
    if (!this.#house.lines.has(this)) return refuse("closed", "The connection has closed.");
    if (this.#watched.size >= MAX_WATCHED_TABLES && !this.#watched.has(tableId)) {
      return refuse("too-many-tables", `At most ${MAX_WATCHED_TABLES} tables can be open at once.`);
    }
    this.#watched.add(tableId);
    this.#house.watchers.add(tableId, this);
    const attended = await this.#house.upkeep.attend(tableId);
    if (!attended.ok) this.#forget(tableId);
    return attended;
  }

  async unwatch(tableId: string): Promise<CallResult<"unwatch">> {
    return this.#forget(tableId) ? this.#house.upkeep.attend(tableId) : ok(null);
  }

  async signal({ tableId, seat, signal }: CallArgument<"signal">): Promise<CallResult<"signal">> {
    const table = await this.#house.context.store.table(tableId);
    const notTheirs = checkMayPlay(this.household, table, seat);
    if (notTheirs) return notTheirs;
    this.#house.broadcast({ type: "signal", tableId, seat, signal }, this);
    return ok(null);
  }

  #forget(tableId: string): boolean {
    this.#house.watchers.remove(tableId, this);
    return this.#watched.delete(tableId);
  }
}

export function createHost({ store, environment, publish, practice = false }: HostOptions): Host {
  const watchers = new Watchers();
  const broadcast = (notice: TableNotice, except?: Watcher): void => {
    watchers.tell(notice, except);
    publish?.(notice);
  };
  const context: Context = {
    store,
    environment,
    practice,
    process: environment.newId(),
    watching: (tableId) => watchers.households(tableId),
    announce: broadcast,
  };
  const upkeep = new Upkeep(context, watchers);
  const house = { context, watchers, upkeep, broadcast, lines: new Set<LocalConnection>() };
  return {
    connect: (household, options) => new LocalConnection(house, household, options?.dice),
    tick: () => upkeep.tick(),
    hear: (notice) => watchers.tell(notice),
    expireIdleTables: () => upkeep.expireIdleTables(),
    async close(): Promise<void> {
      await Promise.all(Array.from(house.lines, (line) => line.close()));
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
