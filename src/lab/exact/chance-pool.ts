/** Chances of consecutive amounts of money. Cells are numbered from the bankroll, which is 0. */
export interface ChanceRun<Key> {
  readonly key: Key;
  /** The cells in use, from `first` up to but not including `end`. */
  first: number;
  end: number;
  /** Where cell 0 would be in its pool's `chances`. */
  origin: number;
  /** The cells that it will have after the next `gather`. */
  nextFirst: number;
  nextEnd: number;
  /** Its place among the pool's runs, or -1 if it is empty. */
  place: number;
}

/** The whole numbers of one addition: the run's place and first cell, the source, the length. */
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
export class ChancePool<Key extends { readonly id: number }> {
  chances = new Float64Array(0);
  runs: ChanceRun<Key>[] = [];
  /** How many cells the runs took at the last `gather`. */
  size = 0;
  private spare = new Float64Array(0);
  private readonly byId: (ChanceRun<Key> | undefined)[] = [];
  private readonly additions: number[] = [];
  private readonly weights: number[] = [];
  private count = 0;
  private readonly onSize: () => void;

  /** `onSize` is told before the memory for a new `size` is taken, and may throw to forbid it. */
  constructor(onSize: () => void) {
    this.onSize = onSize;
  }

  /** Notes that some cells of a source's run are to be added, times `weight` and moved by `shift`. */
  add(key: Key, origin: number, first: number, end: number, weight = 1, shift = 0): void {
    if (first === end) return;
    const run = this.runOf(key);
    if (run.place < 0) {
      run.place = this.runs.push(run) - 1;
      run.nextFirst = first + shift;
      run.nextEnd = end + shift;
    } else {
      run.nextFirst = Math.min(run.nextFirst, first + shift);
      run.nextEnd = Math.max(run.nextEnd, end + shift);
    }
    const { additions } = this;
    const at = ADDITION * this.count;
    additions[at] = run.place;
    additions[at + 1] = first + shift;
    additions[at + 2] = origin + first;
    additions[at + 3] = end - first;
    this.weights[this.count++] = weight;
  }

  /** Makes the additions, which must all be from this source. */
  gather(source: Float64Array): void {
    if (this.count === 0) return;
    this.layOut();
    const { additions, weights, runs, chances } = this;
    for (let each = 0, at = 0; each < this.count; each++, at += ADDITION) {
      const into = runs[additions[at]!]!.origin + additions[at + 1]!;
      addScaled(chances, into, source, additions[at + 2]!, additions[at + 3]!, weights[each]!);
    }
    this.count = 0;
  }

  /** Passes each run to `visit`, and empties the pool. Its `chances` last until it next gathers. */
  drain(visit: (run: ChanceRun<Key>) => void): void {
    for (const run of this.runs) {
      visit(run);
      run.end = run.first;
      run.place = -1;
    }
    this.runs = [];
  }

  /** In two sums, so that neither addition waits for the other. */
  total({ origin }: ChanceRun<Key>, first: number, end: number): number {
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
  trim(run: ChanceRun<Key>, least: number): number {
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

  private runOf(key: Key): ChanceRun<Key> {
    const { byId } = this;
    while (byId.length <= key.id) byId.push(undefined);
    return (byId[key.id] ??= {
      key,
      first: 0,
      end: 0,
      origin: 0,
      nextFirst: 0,
      nextEnd: 0,
      place: -1,
    });
  }

  /** Gives each run its new cells, with what it held before. */
  private layOut(): void {
    const { runs, chances: before } = this;
    this.size = runs.reduce((sum, run) => sum + run.nextEnd - run.nextFirst, 0);
    this.onSize();
    if (runs[0]!.first < runs[0]!.end) [this.chances, this.spare] = [this.spare, before];
    if (this.chances.length < this.size) this.chances = new Float64Array(2 * this.size);
    else this.chances.fill(0, 0, this.size);
    let used = 0;
    for (const run of runs) {
      const { first, end, nextFirst, nextEnd } = run;
      const origin = used - nextFirst;
      if (first < end)
        addScaled(this.chances, origin + first, before, run.origin + first, end - first, 1);
      run.first = nextFirst;
      run.end = nextEnd;
      run.origin = origin;
      used += nextEnd - nextFirst;
    }
  }
}
