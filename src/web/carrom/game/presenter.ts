// Decides what the game screen shows. It lags behind the table, so that no score changes before the
// pieces have shown why. Only the player's own stroke runs ahead: it moves before the host answers.
import { batch, computed, signal } from "@preact/signals";
import {
  carrom,
  type CarromEvent,
  type CarromMove,
  type CarromState,
  type Coin,
  type CoinColour,
  simulate,
  type Strike,
} from "../../../carrom/index.ts";
import {
  canonicalJson,
  ok,
  replay,
  type Refusal,
  type Result,
  type Seat,
} from "../../../core/index.ts";
import type { Connection, EntryStep, Table, TableUpdate } from "../../../host/api/index.ts";
import { phrase, type PlainKey, type Words } from "../../../words/index.ts";
import { announce } from "../../shell/messages.tsx";
import type { Playback } from "../board/index.ts";
import { rulingWords } from "./wording.ts";

/** A screen that is further behind than this, as after a lost connection, jumps ahead. */
const MOST_STROKES_BEHIND = 3;
const EVENTS_KEPT = 60;

/** Why a stroke is lost when another move reaches the host first. */
const OVERTAKEN_BY: Partial<Record<CarromMove["type"], PlainKey>> = {
  timeout: "game-late-time",
  concede: "game-late-ended",
  abandon: "game-late-ended",
  undo: "game-late-undo",
};

export interface ShownStroke extends Pick<Playback, "strike" | "rested"> {
  readonly seat: Seat;
  /** Where the pieces stood before it. */
  readonly pieces: readonly Coin[];
}

export interface StrokeAgain extends ShownStroke {
  readonly isSlow: boolean;
}

export interface LoggedEvent {
  readonly key: string;
  readonly entryNumber: number;
  readonly event: CarromEvent;
}

/** Something that failed, in words for the player. */
export interface GameProblem {
  readonly words: Words;
  readonly cause?: Words | Refusal;
  readonly retry?: () => void;
}

function lastStrokeIn(log: readonly LoggedEvent[]): number | undefined {
  return log.findLast(({ event }) => event.type === "stroke")?.entryNumber;
}

function strokeIn({
  step,
}: {
  step?: Omit<EntryStep<"carrom">, "events">;
}): ShownStroke | undefined {
  if (!step) return undefined;
  const { seat, move, outcome } = step.entry;
  if (move.type !== "strike" || outcome.type !== "stroke") return undefined;
  return { seat, strike: move.strike, rested: outcome, pieces: step.before.board.pieces };
}

function isEntryOf({ seat, strike }: ShownStroke, { entry }: EntryStep<"carrom">): boolean {
  return (
    canonicalJson([entry.seat, entry.move]) === canonicalJson([seat, { type: "strike", strike }])
  );
}

function logged(entryNumber: number, events: readonly CarromEvent[]): LoggedEvent[] {
  return events.map((event, index) => ({ key: `${entryNumber}.${index}`, entryNumber, event }));
}

export class CarromPresenter {
  /** The game as it is shown. It is the table's own whenever there is no `stroke`. */
  readonly state;
  /** The stroke that is on the board: moving, or at rest until the host confirms it. */
  readonly stroke = signal<ShownStroke | undefined>(undefined);
  /** The `stroke` is the player's own, and the host's entry for it has not come. */
  readonly isUnconfirmed = signal(false);
  /** What the `stroke` has pocketed so far, once it is confirmed. */
  readonly sunk = computed(() => (this.isUnconfirmed.value ? [] : this.#sunk.value));
  readonly log = signal<readonly LoggedEvent[]>([]);
  /** It stays until the next stroke starts. */
  readonly problem = signal<GameProblem | undefined>(undefined);
  /** The last stroke of the `log`, while it is watched again. It is shown in place of a `stroke`. */
  readonly again = signal<StrokeAgain | undefined>(undefined);
  readonly mayWatchAgain = computed(() => lastStrokeIn(this.log.value) !== undefined);
  /** Counts the strokes and dues that were played at this screen. */
  readonly ownMoves = signal(0);

  readonly #connection: Connection;
  readonly #table: Table<"carrom">;
  readonly #sunk = signal<readonly CoinColour[]>([]);
  /** Updates not yet shown. A confirmed `stroke` is the first of them. */
  #waiting: TableUpdate<"carrom">[] = [];
  #hasStopped = false;
  /** The player's stroke whose refusal, if one comes, they have yet to be told of. */
  #sent: ShownStroke | undefined;
  #jumps = 0;
  #lastStroke: { entryNumber: number; stroke: ShownStroke } | undefined;

  constructor(connection: Connection, table: Table<"carrom">) {
    this.#connection = connection;
    this.#table = table;
    this.state = signal<CarromState>(table.view.state);
  }

  /** Follows the table until the returned function is called. */
  follow(): () => void {
    this.#jump();
    return this.#table.subscribe((update) => batch(() => this.#hear(update)));
  }

  /** Starts the player's stroke at once, and sends it when the moves before it have been `saved`. */
  async strike(
    seat: Seat,
    strike: Strike,
    pieces: readonly Coin[],
    saved?: Promise<Result<unknown>>,
  ): Promise<void> {
    if (this.stroke.peek()) return;
    const stroke = { seat, strike, pieces, rested: simulate(pieces, strike) };
    this.#sent = stroke;
    this.ownMoves.value += 1;
    this.#setStroke(stroke, true);
    const earlier = saved && (await saved);
    if (earlier && !earlier.ok) return this.#refuse(stroke, earlier.error);
    if (this.#sent !== stroke) return;
    if (!this.#awaits(stroke)) return this.#tellLost(phrase("game-late-board"));
    const answer = await this.#table.play(seat, { type: "strike", strike });
    if (!answer.ok) this.#refuse(stroke, answer.error);
  }

  sink(colour: CoinColour): void {
    this.#sunk.value = [...this.#sunk.value, colour];
  }

  /** The board calls this when the pieces have stopped. */
  finish(stroke: ShownStroke): void {
    if (stroke !== this.stroke.peek()) return;
    this.#hasStopped = true;
    if (!this.isUnconfirmed.peek()) batch(() => this.#advance());
  }

  /** Shows the last stroke again. It changes nothing in the game, and a new stroke cuts it short. */
  async watchAgain(isSlow: boolean): Promise<Result<null>> {
    const entryNumber = lastStrokeIn(this.log.peek());
    if (entryNumber === undefined) return ok(null);
    if (this.#lastStroke?.entryNumber !== entryNumber) {
      const log = this.log.peek();
      const fetched = await this.#fetchStroke(entryNumber);
      if (!fetched.ok) return fetched;
      if (!fetched.value || log !== this.log.peek()) return ok(null);
      this.#lastStroke = { entryNumber, stroke: fetched.value };
    }
    const { stroke } = this.#lastStroke;
    batch(() => {
      // A stroke that was moving will start afresh, and pocket its coins again.
      this.#sunk.value = [];
      this.again.value = { ...stroke, strike: { ...stroke.strike }, isSlow };
    });
    return ok(null);
  }

  stopWatching(again = this.again.peek()): void {
    if (again === this.again.peek()) this.again.value = undefined;
  }

  /** A stroke from before this screen opened. Only the whole record says where the pieces stood. */
  async #fetchStroke(entryNumber: number): Promise<Result<ShownStroke | undefined>> {
    const history = await this.#table.history();
    if (!history.ok) return history;
    const entry = history.value[entryNumber - 1];
    const entries = history.value.slice(0, entryNumber - 1);
    const before = replay(carrom, { setup: this.#table.view.setup, entries });
    return ok(entry && strokeIn({ step: { entry, before } }));
  }

  #awaits(stroke: ShownStroke): boolean {
    return this.isUnconfirmed.peek() && this.stroke.peek() === stroke;
  }

  #setStroke(stroke: ShownStroke | undefined, isUnconfirmed = false): void {
    batch(() => {
      this.stroke.value = stroke;
      this.isUnconfirmed.value = isUnconfirmed;
      this.#sunk.value = [];
      this.#hasStopped = false;
      if (!stroke) return;
      this.problem.value = undefined;
      this.again.value = undefined;
    });
  }

  #tellLost(cause: Words | Refusal): void {
    this.problem.value = { words: phrase("game-not-played"), cause };
  }

  #refuse(stroke: ShownStroke, cause: Refusal): void {
    if (this.#sent !== stroke) return;
    if (this.#awaits(stroke)) this.#setStroke(undefined);
    // With the connection lost it may have been saved after all, and then its entry plays it again.
    if (cause.code === "unanswered")
      this.problem.value = { words: phrase("game-not-confirmed"), cause };
    else this.#tellLost(cause);
    this.#sent = undefined;
  }

  #hear(update: TableUpdate<"carrom">): void {
    if (update.jumped) return this.#jump({ words: phrase("game-changed") });
    const own = this.isUnconfirmed.peek() && this.stroke.peek();
    if (own) return this.#hearDuring(own, update);
    this.#waiting.push(update);
    if (!this.stroke.peek() || this.#mustHurry()) this.#advance();
  }

  /** An update confirms the player's stroke, overtakes it, or has nothing to do with it. */
  #hearDuring(own: ShownStroke, update: TableUpdate<"carrom">): void {
    const { step } = update;
    if (!step) return this.#show(update);
    const { type } = step.entry.move;
    if (type === "guide" || type === "turn-flower") return this.#show(update);
    this.#sent = undefined;
    this.#waiting.push(update);
    if (isEntryOf(own, step)) {
      this.isUnconfirmed.value = false;
      if (this.#hasStopped) this.#advance();
    } else {
      this.#setStroke(undefined);
      this.#advance();
      this.#tellLost(phrase(OVERTAKEN_BY[type] ?? "game-late-move"));
    }
  }

  #mustHurry(): boolean {
    return (
      this.#waiting.filter(strokeIn).length > MOST_STROKES_BEHIND ||
      this.#waiting.some(({ step }) => step?.entry.move.type === "undo")
    );
  }

  /** Shows the result of the stroke on the board, if any, and all that follows up to the next. */
  #advance(): void {
    let isPlayed = this.stroke.peek() !== undefined;
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const stroke = strokeIn(next);
      if (stroke && !isPlayed && !this.#mustHurry()) return this.#setStroke(stroke);
      isPlayed = false;
      this.#waiting.shift();
      this.#show(next);
    }
    this.#setStroke(undefined);
  }

  #show({ view, step }: TableUpdate<"carrom">): void {
    this.state.value = view.state;
    if (!step) return;
    const { entry, events } = step;
    const stroke = strokeIn({ step });
    if (stroke) this.#lastStroke = { entryNumber: entry.number, stroke };
    else if (entry.move.type !== "guide") this.stopWatching();
    const news = logged(entry.number, events);
    this.log.value = [...this.log.value, ...news].slice(-EVENTS_KEPT);
    for (const each of news) announce(rulingWords(view, each));
  }

  /** Shows the table as it is now. What was shown before may belong to another history. */
  #jump(news?: GameProblem): void {
    this.#waiting = [];
    this.#lastStroke = undefined;
    this.stopWatching();
    this.#setStroke(undefined);
    this.state.value = this.#table.view.state;
    this.log.value = [];
    this.problem.value = news;
    void this.#fetchLog(this.#table.view.lastEntry, ++this.#jumps);
  }

  /** Puts the rulings up to entry `upTo` at the head of the log, unless there is a later jump. */
  async #fetchLog(upTo: number, jump: number): Promise<void> {
    const tableId = this.#table.view.id;
    const recent = await this.#connection.call("recentEvents", { tableId, upTo });
    if (jump !== this.#jumps) return;
    if (recent.ok) {
      const earlier = recent.value.flatMap(({ number, events }) => logged(number, events));
      this.log.value = [...earlier, ...this.log.value].slice(-EVENTS_KEPT);
      return;
    }
    const retry = (): void => {
      this.problem.value = undefined;
      void this.#fetchLog(upTo, jump);
    };
    if (this.problem.peek()?.retry) return;
    this.problem.value = { words: phrase("game-no-log"), cause: recent.error, retry };
  }
}
