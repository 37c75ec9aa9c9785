/** Chances of consecutive amounts of money. Cells are numbered from the bankroll, which is 0. */
export interface ChanceRun {
  /** That of the node or row whose chances these are. */
  readonly id: number;
  /** The cells in use, from `first` up to but not including `end`. */
  first: number;
  end: number;
  /** Where cell 0 would be in its pool's `chances`. */
  readonly origin: number;
}

// A pool keeps each run as numbers in one array, where they stay in the cache as objects would not.
const FIRST = 0;
const END = 1;
const ORIGIN = 2;
/** The cells that it will have after the next `gather`. It has none unless it is in the pool. */
const NEXT_FIRST = 3;
const NEXT_END = 4;
const SPAN = 5;

/** The whole numbers of one addition: the run's span and first cell, the source, the length. */
const ADDITION = 4;

function addScaled(
  to: Float64Array,
  into: number,
  from: Float64Array,
  start: number,
  length: number,
  weight: number,
): void {
  const offset = (into - start) | 0;
  const stop = (start + length) | 0;
  let at = start | 0;
  // Four at a time, since V8 checks both arrays afresh on every turn of a loop.
  for (; at < stop - 3; at += 4) {
    const cell = (at + offset) | 0;
    to[cell]! += weight * from[at]!;
    to[(cell + 1) | 0]! += weight * from[(at + 1) | 0]!;
    to[(cell + 2) | 0]! += weight * from[(at + 2) | 0]!;
    to[(cell + 3) | 0]! += weight * from[(at + 3) | 0]!;
  }
  for (; at < stop; at++) to[at + offset]! += weight * from[at]!;
}

/**
 * A run of chances for each place that a session may be at. Additions are noted and then made
 * together, so that the runs lie end to end in one array, with no room to spare between them.
 */
export class ChancePool {
  chances = new Float64Array(0);
  /** How many cells the runs took at the last `gather`. */
  size = 0;
  private spare = new Float64Array(0);
  /** The runs that are in the pool, in the order in which they came. */
  private ids: number[] = [];
  /** By id. */
  private readonly spans: number[] = [];
  private readonly additions: number[] = [];
  private readonly weights: number[] = [];
  private count = 0;
  private readonly onSize: () => void;

  /** `onSize` is told before the memory for a new `size` is taken, and may throw to forbid it. */
  constructor(onSize: () => void) {
    this.onSize = onSize;
  }

  get isEmpty(): boolean {
    return this.ids.length === 0;
  }

  /** Notes that some cells of a source's run are to be added, times `weight` and moved by `shift`. */
  add(id: number, origin: number, first: number, end: number, weight = 1, shift = 0): void {
    if (first === end) return;
    const { spans, additions } = this;
    const span = SPAN * id;
    while (spans.length < span + SPAN) spans.push(0);
    if (spans[span + NEXT_FIRST] === spans[span + NEXT_END]) {
      this.ids.push(id);
      spans[span + NEXT_FIRST] = first + shift;
      spans[span + NEXT_END] = end + shift;
    } else {
      spans[span + NEXT_FIRST] = Math.min(spans[span + NEXT_FIRST]!, first + shift);
      spans[span + NEXT_END] = Math.max(spans[span + NEXT_END]!, end + shift);
    }
    const at = ADDITION * this.count;
    additions[at] = span;
    additions[at + 1] = first + shift;
    additions[at + 2] = origin + first;
    additions[at + 3] = end - first;
    this.weights[this.count++] = weight;
  }

  /** Makes the additions, which must all be from this source. */
  gather(source: Float64Array): void {
    if (this.count === 0) return;
    this.layOut();
    const { additions, weights, spans, chances } = this;
    for (let each = 0, at = 0; each < this.count; each++, at += ADDITION) {
      const into = spans[additions[at]! + ORIGIN]! + additions[at + 1]!;
      addScaled(chances, into, source, additions[at + 2]!, additions[at + 3]!, weights[each]!);
    }
    this.count = 0;
  }

  forEach(visit: (run: ChanceRun) => void): void {
    const { spans } = this;
    for (const id of this.ids) {
      const span = SPAN * id;
      visit({
        id,
        first: spans[span + FIRST]!,
        end: spans[span + END]!,
        origin: spans[span + ORIGIN]!,
      });
    }
  }

  /** Passes each run to `visit`, and empties the pool. Its `chances` last until it next gathers. */
  drain(visit: (run: ChanceRun) => void): void {
    const { spans } = this;
    this.forEach(visit);
    for (const id of this.ids) {
      const span = SPAN * id;
      spans[span + FIRST] =
        spans[span + END] =
        spans[span + NEXT_FIRST] =
        spans[span + NEXT_END] =
          0;
    }
    this.ids = [];
  }

  /** In two sums, so that neither addition waits for the other. */
  total({ origin }: ChanceRun, first: number, end: number): number {
    const { chances } = this;
    const last = (origin + end - 1) | 0;
    let at = (origin + first) | 0;
    let even = 0;
    let odd = 0;
    for (; at < last; at += 2) {
      even += chances[at]!;
      odd += chances[at + 1]!;
    }
    return even + odd + (at === last ? chances[at]! : 0);
  }

  /** Cuts off both tails where they are below `least`, and returns the chance that they held. */
  trim(run: ChanceRun, least: number): number {
    const { chances } = this;
    const { origin } = run;
    let dropped = 0;
    while (run.first < run.end && chances[origin + run.first]! < least) {
      dropped += chances[origin + run.first++]!;
    }
    while (run.first < run.end && chances[origin + run.end - 1]! < least) {
      dropped += chances[origin + --run.end]!;
    }
    return dropped;
  }

  /** Gives each run its new cells, with what it held before. */
  private layOut(): void {
    const { ids, spans, chances: before } = this;
    this.size = ids.reduce(
      (sum, id) => sum + spans[SPAN * id + NEXT_END]! - spans[SPAN * id + NEXT_FIRST]!,
      0,
    );
    this.onSize();
    const oldest = SPAN * ids[0]!;
    if (spans[oldest + FIRST]! < spans[oldest + END]!)
      [this.chances, this.spare] = [this.spare, before];
    if (this.chances.length < this.size) this.chances = new Float64Array(2 * this.size);
    else this.chances.fill(0, 0, this.size);
    let used = 0;
    for (const id of ids) {
      const span = SPAN * id;
      const first = spans[span + FIRST]!;
      const held = spans[span + END]! - first;
      const origin = used - spans[span + NEXT_FIRST]!;
      if (held > 0)
        addScaled(this.chances, origin + first, before, spans[span + ORIGIN]! + first, held, 1);
      spans[span + FIRST] = spans[span + NEXT_FIRST]!;
      spans[span + END] = spans[span + NEXT_END]!;
      spans[span + ORIGIN] = origin;
      used = origin + spans[span + END]!;
    }
  }
}
