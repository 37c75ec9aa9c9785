import pLimit from "p-limit";
import {
  canonicalJson,
  ok,
  type Refusal,
  type Refused,
  type Result,
  type Seat,
} from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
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
  /** The entry that led to this view. */
  readonly step?: EntryStep<G>;
  /** No steps led here: the screen was far behind, or a backup has been restored. */
  readonly jumped?: true;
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
  /** Hears why the table can't be followed, as when it has gone, and `null` once it can. */
  onProblem(listener: (problem: Refusal | null) => void): () => void;
  close(): Promise<void>;
}

const GIVEN_UP = new Set(["offline", "unanswered", "try-again"]);

/** The seats can differ at one revision, since a browser can come back as another household. */
function isSameView(a: TableView, b: TableView): boolean {
  const [one, other] = [a, b].map((view) => canonicalJson([view.revision, view.seats, view.owned]));
  return one === other;
}

class FollowedTable<G extends GameName> implements Table<G> {
  view: TableView<G>;
  readonly #connection: Connection;
  readonly #engine: EngineOf<G>;
  readonly #listeners = new Listeners<[TableUpdate<G>]>();
  readonly #signalListeners = new Listeners<[Seat, Signal]>();
  readonly #problemListeners = new Listeners<[Refusal | null]>();
  readonly #stopListening: () => void;
  readonly #inOrder = pLimit(1);
  readonly #oneMoveAtATime = pLimit(1);
  #lastOwnEntry = 0;
  /** The refusal of the last move that was given up. It is a new object each time. */
  #givenUp: Refused | undefined;
  #isWatching = true;
  #isClosed = false;
  #problem: Refusal | null = null;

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

  onProblem(listener: (problem: Refusal | null) => void): () => void {
    if (this.#problem) listener(this.#problem);
    return this.#problemListeners.add(listener);
  }

  play(seat: Seat, move: MoveOf<G>): Promise<Result<EventOf<G>[]>> {
    const [seen, givenUp] = [this.view.lastEntry, this.#givenUp];
    return this.#oneMoveAtATime(async () => {
      // Moves that queued behind one that was given up go with it, so that none lands later.
      if (this.#givenUp && this.#givenUp !== givenUp) return this.#givenUp;
      const answer = await this.#send(seat, move, Math.max(seen, this.#lastOwnEntry));
      if (!answer.ok && GIVEN_UP.has(answer.error.code)) this.#givenUp = { ...answer };
      return answer;
    });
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
    this.#isClosed = true;
    this.#stopListening();
    this.#listeners.clear();
    this.#problemListeners.clear();
    await this.#connection.call("unwatch", { tableId: this.view.id });
  }

  async #send(seat: Seat, move: MoveOf<G>, after: number): Promise<Result<EventOf<G>[]>> {
    const moveId = this.#connection.newId();
    let events: EventOf<G>[] = [];
    let isHeard = false;
    const stop = this.subscribe(({ step }) => {
      if (step?.entry.moveId !== moveId) return;
      events = step.events;
      isHeard = true;
      this.#lastOwnEntry = step.entry.number;
    });
    try {
      const tableId = this.view.id;
      const answer = await this.#connection.call("move", { tableId, seat, move, moveId, after });
      if (answer.ok) await this.#hear(answer.value);
      if (answer.ok ? !isHeard : answer.error.code === "stale") await this.refresh();
      return answer.ok ? ok(events) : answer;
    } finally {
      stop();
    }
  }

  async #hear(notice: Notice): Promise<void> {
    if (notice.type === "reconnected") {
      this.#isWatching = false;
      await this.refresh();
    } else if (notice.tableId !== this.view.id) {
      return;
    } else if (notice.type === "signal") {
      this.#signalListeners.tell(notice.seat, notice.signal);
    } else {
      await this.#inOrder(() => this.#follow(notice));
    }
  }

  async #follow({ revision, step, rewound }: Change): Promise<void> {
    if (rewound || this.#problem) return this.#catchUp();
    if (revision <= this.view.revision) return;
    const isNext =
      revision === this.view.revision + 1 && step?.entry.number === this.view.lastEntry + 1;
    if (!step || !isNext) return this.#catchUp();
    const { entry, news, ...changed } = step;
    const extras = { ...this.view.extras, ...news };
    const view = { ...this.view, ...changed, extras, revision } as TableView<G>;
    this.#show(this.#applied(entry, view));
  }

  /** The host's view is the truth, even when it is behind ours. */
  async #catchUp(): Promise<void> {
    if (this.#isClosed) return;
    const { id: tableId, lastEntry: after, game } = this.view;
    const wasWatching = this.#isWatching;
    // Set first, so that a reconnection during the call is not forgotten.
    this.#isWatching = true;
    const watch = wasWatching ? ok(null) : await this.#connection.call("watch", { tableId });
    if (!watch.ok) this.#isWatching = false;
    const answer = await this.#connection.call("view", { tableId, after });
    const problem = [answer, watch].find((each) => !each.ok)?.error ?? null;
    if (problem !== this.#problem) this.#problemListeners.tell((this.#problem = problem));
    if (!answer.ok) return;
    const { view, missed } = answer.value;
    if (!isGame(view, game)) return;
    const updates = this.#stepsTo(view, missed);
    if (updates) {
      if (!isSameView(view, this.view)) for (const each of [...updates, { view }]) this.#show(each);
    } else {
      this.#lastOwnEntry = 0;
      this.#show({ view, jumped: true });
    }
  }

  /** The updates by which the missed entries lead from our view to the host's, if they do. */
  #stepsTo(view: TableView<G>, missed: readonly NumberedEntry[]): TableUpdate<G>[] | undefined {
    // Somebody who has just left keeps a name until their last entries have been told.
    const seats = view.seats.map(
      (seat, at) => (seat.kind === "open" && this.view.seats[at]) || seat,
    );
    const updates: TableUpdate<G>[] = [];
    let reached: TableView<G> = { ...this.view, seats, formerSitters: view.formerSitters };
    try {
      for (const entry of missed) {
        updates.push(this.#applied(entry, reached));
        reached = updates.at(-1)!.view;
      }
    } catch {
      // After a restore, the entries can be of another history than ours.
      return undefined;
    }
    const isThere =
      reached.lastEntry === view.lastEntry &&
      canonicalJson(reached.state) === canonicalJson(view.state);
    return isThere ? updates : undefined;
  }

  #applied(anyEntry: NumberedEntry, view: TableView<G>): TableUpdate<G> {
    const entry = anyEntry as NumberedEntry<G>;
    const { state, events } = this.#engine.apply(view.state, entry);
    const step = { entry, before: view.state, events };
    return { view: { ...view, state, lastEntry: entry.number }, step };
  }

  #show(update: TableUpdate<G>): void {
    this.view = update.view;
    this.#listeners.tell(update);
  }
}

export function otherGame(game: GameName): Refused {
  if (game === "tournament") return refuseWith("other-game", "tourney-other-game");
  return refuseWith("other-game", "refused-other-game", { game });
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
  if (!isGame(view, game)) return otherGame(view.game);
  const table = new FollowedTable(connection, engine, view);
  const watching = await connection.call("watch", { tableId });
  if (!watching.ok) {
    await table.close();
    return watching;
  }
  await table.refresh();
  return ok(table);
}
