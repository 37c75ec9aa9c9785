// The static site's connection: the host runs in the page, and each tab is one of its processes.
import type { Result } from "../../core/index.ts";
import {
  type Backups,
  type CallArgument,
  type CallName,
  type CallResult,
  type Connection,
  createHost,
  createMemoryStore,
  type Host,
  Listeners,
  MACHINE_HOUSEHOLD,
  type Notice,
  SLOW_ANSWER_MS,
  StorageError,
  type Store,
  type TableNotice,
  TICK_MS,
} from "../../host/index.ts";
import { refuseWith } from "../../words/index.ts";
import { browserEnvironment } from "../shell/environment.ts";
import { setBackups } from "../shell/host.ts";
import { copyToMemory } from "./copy-to-memory.ts";
import { DATABASE_NAME, storageProblem } from "./database.ts";
import { openIndexedDbStore } from "./indexed-db-store.ts";
import {
  askToKeep,
  noticePrivateWindow,
  tellCleared,
  tellFailure,
  tellSaved,
  tellSlow,
  tellUnsaved,
} from "./keeping.ts";

interface RunningHost {
  readonly store: Store;
  readonly host: Host;
  readonly connection: Connection;
  readonly stop: () => void;
}

/** Only a host that saves hears the other tabs, and is heard. */
function runHost(store: Store, isSaving: boolean, hear: (notice: Notice) => void): RunningHost {
  const channel = isSaving ? new BroadcastChannel(DATABASE_NAME) : undefined;
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target.
  const publish = (notice: TableNotice): void => channel?.postMessage(notice);
  const host = createHost({ store, environment: browserEnvironment, publish });
  channel?.addEventListener("message", ({ data }) => host.hear(data as TableNotice));
  const connection = host.connect(MACHINE_HOUSEHOLD);
  const stopListening = connection.listen(hear);
  // The player hears of a storage failure from their own next call.
  const unasked = (chore: Promise<void>): void =>
    void chore.catch((error: unknown) => error instanceof StorageError || reportError(error));
  const timer = setInterval(() => unasked(host.tick()), TICK_MS);
  unasked(host.tidyTables());
  function stop(): void {
    clearInterval(timer);
    stopListening();
    channel?.close();
  }
  return { store, host, connection, stop };
}

class DeviceConnection implements Connection, Backups {
  readonly #listeners = new Listeners<[Notice]>();
  #running: Promise<RunningHost>;

  constructor() {
    this.#running = this.#open();
  }

  async call<Name extends CallName>(
    name: Name,
    argument: CallArgument<Name>,
  ): Promise<CallResult<Name>> {
    const answer = await this.#with(({ connection }) => connection.call(name, argument));
    if (answer.ok) askToKeep(name);
    if (answer.ok && name === "move") tellSaved();
    return !answer.ok && answer.error.code === "no-table"
      ? refuseWith("no-table", "refused-not-here")
      : answer;
  }

  backUp(): ReturnType<Backups["backUp"]> {
    return this.#with(({ host }) => host.backUp(MACHINE_HOUSEHOLD));
  }

  restore(...what: Parameters<Backups["restore"]>): ReturnType<Backups["restore"]> {
    return this.#with(({ host }) => host.restore(MACHINE_HOUSEHOLD, ...what));
  }

  listen(listener: (notice: Notice) => void): () => void {
    return this.#listeners.add(listener);
  }

  newId(): string {
    return browserEnvironment.newId();
  }

  async close(): Promise<void> {
    const { host, stop } = await this.#running;
    stop();
    await host.close();
  }

  #run(store: Store, isSaving: boolean): RunningHost {
    return runHost(store, isSaving, (notice) => this.#listeners.tell(notice));
  }

  /** A browser that refuses, or never answers, leaves a host that keeps its games in memory. */
  async #open(): Promise<RunningHost> {
    let stopWaiting = (): void => {};
    const givenUp = new Promise<never>((_, reject) => {
      const timer = setTimeout(() => (stopWaiting = tellSlow(reject)), SLOW_ANSWER_MS);
      stopWaiting = (): void => clearTimeout(timer);
    });
    try {
      return this.#run(
        await Promise.race([openIndexedDbStore({ onCleared: tellCleared }), givenUp]),
        true,
      );
    } catch (error) {
      tellUnsaved(error instanceof StorageError ? error : undefined);
      return this.#run(createMemoryStore(), false);
    } finally {
      stopWaiting();
    }
  }

  async #with<Value>(
    task: (running: RunningHost) => Promise<Result<Value>>,
  ): Promise<Result<Value>> {
    const running = this.#running;
    try {
      return await task(await running);
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      tellFailure(error, () => running === this.#running && this.#playUnsaved());
      return refuseWith(`storage-${error.fault}`, storageProblem(error.cause));
    }
  }

  /** Goes on in memory from what was last saved, which stays as it is. */
  #playUnsaved(): void {
    this.#running = this.#running.then(async ({ store, stop }) => {
      stop();
      const copy = await copyToMemory(store).catch(() => createMemoryStore());
      tellUnsaved();
      return this.#run(copy, false);
    });
    this.#listeners.tell({ type: "reconnected" });
  }
}

export function connectToDevice(): Connection {
  const connection = new DeviceConnection();
  setBackups(connection);
  void noticePrivateWindow();
  return connection;
}
