import pLimit from "p-limit";
import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import type { Change, Connection, Notice, Signal } from "./connection.ts";
import type { EngineOf, EventOf, GameName, MoveOf, NumberedEntry, StateOf } from "./games.ts";
import { Listeners } from "./listeners.ts";
import { isGame, type TableView } from "./views.ts";

export interface EntryStep<G extends GameName> {
  readonly entry: NumberedEntry<G>;
  readonly before: StateOf<G>;
  readonly events: EventOf<G>[];
}

export interface TableUpdate<G extends GameName> {
  readonly view: TableView<G>;
  /** The entry that led to this view. Without one, only seats changed, or the view jumped. */
  readonly step?: EntryStep<G>;
}

/** A table as every screen sees it, wherever its host is. */
export interface Table<G extends GameName> {
  readonly view: TableView<G>;
  /** Hears of every entry once and in order, the table's own moves included. */
  subscribe(listener: (update: TableUpdate<G>) => void): () => void;
  /** Resolves once the move is saved and the listeners have heard of it. */
  play(seat: Seat, move: MoveOf<G>): Promise<Result<EventOf<G>[]>>;
  /** The entries after number `after`, to the latest. */
  history(after?: number): Promise<Result<NumberedEntry<G>[]>>;
  /** Catches up now, without waiting for a notice. */
  refresh(): Promise<void>;
  signal(seat: Seat, signal: Signal): void;
  onSignal(listener: (seat: Seat, signal: Signal) => void): () => void;
  close(): Promise<void>;
}

class FollowedTable<G extends GameName> implements Table<G> {
  view: TableView<G>;
  readonly #connection: Connection;
  readonly #engine: EngineOf<G>;
  readonly #listeners = new Listeners<[TableUpdate<G>]>();
  readonly #signalListeners = new Listeners<[Seat, Signal]>();
  readonly #stopListening: () => void;
  readonly #inOrder = pLimit(1);
  readonly #oneMoveAtATime = pLimit(1);
  #lastOwnEntry = 0;

  constructor(connection: Connection, engine: EngineOf<G>, view: TableView<G>) {
    this.view = view;
    this.#connection = connection;
    this.#engine = engine;
    // A catch-up that fails is made good by the next notice or move.
    this.#stopListening = connection.listen((notice) => void this.#hear(notice).catch(() => {}));
  }

  subscribe(listener: (update: TableUpdate<G>) => void): () => void {
    return this.#listeners.add(listener);
  }

  onSignal(listener: (seat: Seat, signal: Signal) => void): () => void {
    return this.#signalListeners.add(listener);
  }

  play(seat: Seat, move: MoveOf<G>): Promise<Result<EventOf<G>[]>> {
    const seen = this.view.lastEntry;
    return this.#oneMoveAtATime(() => this.#send(seat, move, Math.max(seen, this.#lastOwnEntry)));
  }

  async history(after = 0): Promise<Result<NumberedEntry<G>[]>> {
    const entries: NumberedEntry<G>[] = [];
    const wanted = this.view.lastEntry - after;
    while (entries.length < wanted) {
      const next = { tableId: this.view.id, after: after + entries.length };
      const page = await this.#connection.call("entries", next);
      if (!page.ok) return page;
      if (page.value.length === 0) break;
      entries.push(...(page.value as NumberedEntry<G>[]));
    }
    return ok(entries.slice(0, wanted));
  }

  refresh(): Promise<void> {
    return this.#inOrder(() => this.#catchUp());
  }

  signal(seat: Seat, signal: Signal): void {
    void this.#connection.call("signal", { tableId: this.view.id, seat, signal });
  }

  async close(): Promise<void> {
    this.#stopListening();
    this.#listeners.clear();
    await this.#connection.call("unwatch", { tableId: this.view.id });
  }

  async #send(seat: Seat, move: MoveOf<G>, after: number): Promise<Result<EventOf<G>[]>> {
    const moveId = this.#connection.newId();
    let events: EventOf<G>[] = [];
    const stop = this.subscribe(({ step }) => {
      if (step?.entry.moveId !== moveId) return;
      events = step.events;
      this.#lastOwnEntry = step.entry.number;
    });
    try {
      const tableId = this.view.id;
      const answer = await this.#connection.call("move", { tableId, seat, move, moveId, after });
      if (answer.ok) await this.#hear(answer.value);
      else if (answer.error.code === "stale") await this.refresh();
      return answer.ok ? ok(events) : answer;
    } finally {
      stop();
    }
  }

  async #hear(notice: Notice): Promise<void> {
    if (notice.type === "reconnected") {
      await this.#connection.call("watch", { tableId: this.view.id });
      await this.refresh();
    } else if (notice.tableId !== this.view.id) {
      return;
    } else if (notice.type === "signal") {
      this.#signalListeners.tell(notice.seat, notice.signal);
    } else {
      await this.#inOrder(() => this.#follow(notice));
    }
  }

  async #follow({ revision, step }: Change): Promise<void> {
    if (revision <= this.view.revision) return;
    if (!step || revision !== this.view.revision + 1) return this.#catchUp();
    const { entry, ...news } = step;
    this.#apply(entry, { ...this.view, ...news, revision });
  }

  async #catchUp(): Promise<void> {
    const { id: tableId, lastEntry: after, revision, game, seats: former } = this.view;
    const answer = await this.#connection.call("view", { tableId, after });
    if (!answer.ok) return;
    const { view, missed } = answer.value;
    if (view.revision <= revision || !isGame(view, game)) return;
    // Somebody who has just left keeps a name until their last entries have been told.
    const seats = view.seats.map((seat, at) => (seat.kind === "open" && former[at]) || seat);
    for (const entry of missed) this.#apply(entry, { ...this.view, seats });
    this.#show({ view });
  }

  #apply(anyEntry: NumberedEntry, view: TableView<G>): void {
    const entry = anyEntry as NumberedEntry<G>;
    const before = this.view.state;
    const { state, events } = this.#engine.apply(before, entry);
    const step = { entry, before, events };
    this.#show({ view: { ...view, state, lastEntry: entry.number }, step });
  }

  #show(update: TableUpdate<G>): void {
    this.view = update.view;
    this.#listeners.tell(update);
  }
}

/** Opens a table to play at or watch. The caller brings the engine, so a page loads one game. */
export async function openTable<G extends GameName>(
  connection: Connection,
  game: G,
  engine: EngineOf<G>,
  tableId: string,
): Promise<Result<Table<G>>> {
  const answer = await connection.call("view", { tableId });
  if (!answer.ok) return answer;
  const { view } = answer.value;
  if (!isGame(view, game)) return refuse("other-game", `That table plays ${view.game}.`);
  const table = new FollowedTable(connection, engine, view);
  const watching = await connection.call("watch", { tableId });
  if (!watching.ok) {
    await table.close();
    return watching;
  }
  await table.refresh();
  return ok(table);
}
