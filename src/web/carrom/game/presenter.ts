// The screen lags behind the table, so that no score changes before the pieces have shown why.
import { batch, signal } from "@preact/signals";
import {
  carrom,
  describe,
  type CarromEvent,
  type CarromState,
  type CoinColour,
  type Strike,
  type StrokeOutcome,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { TableUpdate } from "../../../host/api/index.ts";
import { namesOf } from "../../friends/sitters.ts";
import { announce } from "../../shell/messages.tsx";
import type { CarromTable } from "./types.ts";

/** A screen that is further behind than this, as after a lost connection, jumps ahead. */
const MOST_STROKES_BEHIND = 3;
const EVENTS_KEPT = 60;

type Update = TableUpdate<"carrom">;

export interface Stroke {
  readonly seat: Seat;
  readonly strike: Strike;
  readonly outcome: StrokeOutcome;
}

export interface LoggedEvent {
  readonly key: string;
  readonly event: CarromEvent;
}

function strokeIn({ step }: Update): Stroke | undefined {
  if (!step) return undefined;
  const { seat, move, outcome } = step.entry;
  const isStroke = move.type === "strike" && outcome.type === "stroke";
  return isStroke ? { seat, strike: move.strike, outcome } : undefined;
}

function logged(entryNumber: number, events: readonly CarromEvent[]): LoggedEvent[] {
  return events.map((event, index) => ({ key: `${entryNumber}.${index}`, event }));
}

export class Presenter {
  /** The game as it is shown, and the number of the entry that led to it. */
  readonly shown;
  /** The stroke that is being played from `shown`, and the pieces that it has sunk so far. */
  readonly stroke = signal<Stroke | undefined>(undefined);
  readonly sunk = signal<readonly CoinColour[]>([]);
  readonly log = signal<readonly LoggedEvent[]>([]);

  readonly #table: CarromTable;
  readonly #waiting: Update[] = [];

  constructor(table: CarromTable) {
    this.#table = table;
    this.shown = signal<{ state: CarromState; lastEntry: number }>(table.view);
  }

  /** Follows the table until the returned function is called. */
  follow(): () => void {
    this.shown.value = this.#table.view;
    void this.#recallLog(this.#table.view.lastEntry);
    return this.#table.subscribe((update) => {
      this.#waiting.push(update);
      if (!this.stroke.peek() || this.#mustHurry()) this.#advance();
    });
  }

  sink(colour: CoinColour): void {
    this.sunk.value = [...this.sunk.value, colour];
  }

  finish(stroke: Stroke): void {
    if (stroke === this.stroke.peek()) this.#advance();
  }

  #mustHurry(): boolean {
    return (
      this.#waiting.filter(strokeIn).length > MOST_STROKES_BEHIND ||
      this.#waiting.some(({ step }) => step?.entry.move.type === "undo")
    );
  }

  /** Shows the result of the stroke being played, if any, and all that follows up to the next. */
  #advance(): void {
    batch(() => {
      let isPlayed = this.stroke.peek() !== undefined;
      this.stroke.value = undefined;
      this.sunk.value = [];
      for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
        const stroke = strokeIn(next);
        if (stroke && !isPlayed && !this.#mustHurry()) {
          this.stroke.value = stroke;
          return;
        }
        isPlayed = false;
        this.#waiting.shift();
        this.#show(next);
      }
    });
  }

  #show({ view, step }: Update): void {
    this.shown.value = view;
    if (!step) return;
    const lines = logged(step.entry.number, step.events);
    this.log.value = [...this.log.value, ...lines].slice(-EVENTS_KEPT);
    for (const event of step.events) announce(describe(event, namesOf(view.seats)));
  }

  /** Puts the rulings from before this screen opened at the head of the log. */
  async #recallLog(lastEntry: number): Promise<void> {
    const history = await this.#table.history();
    if (!history.ok) return;
    let state = carrom.start(this.#table.view.setup);
    const earlier = history.value.slice(0, lastEntry).flatMap((entry) => {
      const step = carrom.apply(state, entry);
      state = step.state;
      return logged(entry.number, step.events);
    });
    this.log.value = [...earlier, ...this.log.value].slice(-EVENTS_KEPT);
  }
}
