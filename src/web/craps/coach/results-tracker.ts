// A seat's results at a table. The history is fetched once, and after that a roll adds only itself.
import { signal } from "@preact/signals";
import type { Refusal, Seat } from "../../../core/index.ts";
import {
  CourseTracker,
  craps,
  HandTracker,
  type BankrollPoint,
  type Course,
  type CrapsState,
  type Hand,
} from "../../../craps/index.ts";
import { seatsAt, type NumberedEntry, type SeatView, type Table } from "../../../host/api/index.ts";

/** About one for each pixel of the chart's width. */
const MOST_CHART_POINTS = 500;

export class ResultsTracker {
  /** "stale" is for good: the table has jumped, so these results may be of another history. */
  readonly status = signal<"loading" | "ready" | "stale" | Refusal>("loading");
  readonly seat: Seat | undefined;
  readonly stop: () => void;
  readonly #table: Table<"craps">;
  readonly #course: CourseTracker | undefined;
  readonly #hands: HandTracker;
  readonly #firstEntries = new WeakMap<Hand, number>();
  #state: CrapsState;
  #lastEntry = 0;

  constructor(table: Table<"craps">, seat: Seat | undefined) {
    const { setup } = table.view;
    this.seat = seat;
    this.#table = table;
    this.#state = craps.start(setup);
    this.#course = seat === undefined ? undefined : new CourseTracker(setup.rules, seat);
    this.#hands = new HandTracker(seat);
    this.stop = table.subscribe(({ step, jumped }) => {
      if (step) this.#add(step.entry);
      if (!jumped) return;
      this.stop();
      this.status.value = "stale";
    });
    void this.load();
  }

  get course(): Course | undefined {
    return this.#course?.course;
  }

  get hands(): readonly Hand[] {
    return this.#hands.hands;
  }

  /** Who sat where when a hand began. */
  seatsDuring(hand: Hand): SeatView[] {
    return seatsAt(this.#table.view, this.#firstEntries.get(hand) ?? Infinity);
  }

  /** Fetches the entries that are missing, with any that are played meanwhile. */
  async load(): Promise<void> {
    this.status.value = "loading";
    while (this.#lastEntry < this.#table.view.lastEntry) {
      const entries = await this.#table.history(this.#lastEntry);
      if (this.status.peek() === "stale") return;
      if (!entries.ok) return void (this.status.value = entries.error);
      if (entries.value.length === 0) break;
      for (const entry of entries.value) this.#add(entry);
    }
    this.status.value = "ready";
  }

  #add(entry: NumberedEntry<"craps">): void {
    if (entry.number !== this.#lastEntry + 1) return;
    const { state, events } = craps.apply(this.#state, entry);
    this.#state = state;
    this.#lastEntry = entry.number;
    this.#course?.add(events);
    const hand = this.#hands.add(events).hands.at(-1);
    if (hand && !this.#firstEntries.has(hand)) this.#firstEntries.set(hand, entry.number);
  }
}

/** Evenly spaced points of a course, with its first and last, and a $0 wherever there was one. */
export function chartPoints({ points }: Course): BankrollPoint[] {
  const last = points.length - 1;
  // A power of two, so that the line keeps its shape from one roll to the next.
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(last / MOST_CHART_POINTS)));
  return Array.from({ length: Math.ceil(last / stride) + 1 }, (_, at) => {
    const end = Math.min(at * stride, last);
    const passed = at === 0 ? [] : points.slice((at - 1) * stride + 1, end);
    return [passed.find(({ total }) => total === 0) ?? [], points[end]!].flat();
  }).flat();
}
