/** Chances of consecutive amounts of money. Cells are numbered from the bankroll, which is 0. */
export class ChanceArray {
  /** The cells in use, from `first` up to but not including `end`. All others hold 0. */
  first = 0;
  end = 0;
  private chances = new Float64Array(0);
  /** The cell that `chances[0]` holds. */
  private origin = 0;
  private readonly onGrowth: (cells: number) => void;

  /** `onGrowth` is told before more memory is taken, and may throw to forbid it. */
  constructor(onGrowth: (cells: number) => void) {
    this.onGrowth = onGrowth;
  }

  get isEmpty(): boolean {
    return this.first === this.end;
  }

  chanceOf(cell: number): number {
    return this.chances[cell - this.origin] ?? 0;
  }

  set(cell: number, chance: number): void {
    this.cover(cell, cell + 1);
    this.chances[cell - this.origin] = chance;
  }

  /** Adds `weight` times the source's cells from `first` to `end`, each moved by `shift`. */
  add(source: ChanceArray, weight = 1, shift = 0, first = source.first, end = source.end): void {
    if (first === end) return;
    this.cover(first + shift, end + shift);
    const from = source.chances;
    const to = this.chances;
    const offset = (shift + source.origin - this.origin) | 0;
    const stop = (end - source.origin) | 0;
    let at = (first - source.origin) | 0;
    // Four at a time, since V8 checks both arrays afresh on every turn of a loop.
    for (; at < stop - 3; at += 4) {
      const into = (at + offset) | 0;
      to[into]! += weight * from[at]!;
      to[(into + 1) | 0]! += weight * from[(at + 1) | 0]!;
      to[(into + 2) | 0]! += weight * from[(at + 2) | 0]!;
      to[(into + 3) | 0]! += weight * from[(at + 3) | 0]!;
    }
    for (; at < stop; at++) to[at + offset]! += weight * from[at]!;
  }

  /** Adds all of the source, which is about to be cleared. If this is empty, they swap instead. */
  absorb(source: ChanceArray): void {
    if (!this.isEmpty) return this.add(source);
    const { chances, origin } = this;
    this.chances = source.chances;
    this.origin = source.origin;
    this.first = source.first;
    this.end = source.end;
    source.chances = chances;
    source.origin = source.first = source.end = origin;
  }

  /** In two sums, so that neither addition waits for the other. */
  total(first: number, end: number): number {
    const { chances } = this;
    const last = (end - 1 - this.origin) | 0;
    let at = (first - this.origin) | 0;
    let even = 0;
    let odd = 0;
    for (; at < last; at += 2) {
      even += chances[at]!;
      odd += chances[at + 1]!;
    }
    return even + odd + (at === last ? chances[at]! : 0);
  }

  /** Cuts off both tails where they are below `least`, and returns the chance that they held. */
  trim(least: number): number {
    const { chances, origin } = this;
    let dropped = 0;
    for (; !this.isEmpty && chances[this.first - origin]! < least; this.first++) {
      dropped += chances[this.first - origin]!;
      chances[this.first - origin] = 0;
    }
    for (; !this.isEmpty && chances[this.end - 1 - origin]! < least; this.end--) {
      dropped += chances[this.end - 1 - origin]!;
      chances[this.end - 1 - origin] = 0;
    }
    return dropped;
  }

  clear(): void {
    const { chances, first, end, origin } = this;
    // `fill` is a call out of compiled code, which pays only for a long run.
    if (end - first > 64) chances.fill(0, first - origin, end - origin);
    else for (let at = first - origin; at < end - origin; at++) chances[at] = 0;
    this.end = this.first;
  }

  private cover(first: number, end: number): void {
    if (!this.isEmpty) {
      first = Math.min(first, this.first);
      end = Math.max(end, this.end);
    }
    if (first < this.origin || end > this.origin + this.chances.length) this.move(first, end);
    this.first = first;
    this.end = end;
  }

  /** Leaves room on both sides, since a distribution spreads with every roll. */
  private move(first: number, end: number): void {
    const margin = ((end - first) >> 1) + 4;
    const length = end - first + 2 * margin;
    this.onGrowth(length - this.chances.length);
    const chances = new Float64Array(length);
    const origin = first - margin;
    if (!this.isEmpty) {
      const inUse = this.chances.subarray(this.first - this.origin, this.end - this.origin);
      chances.set(inUse, this.first - origin);
    }
    this.chances = chances;
    this.origin = origin;
  }
}

/** The cells of each node that a session may be at. */
export class ChancesByNode<Key extends { readonly id: number }> {
  /** By the node's id. */
  private readonly cells: (ChanceArray | undefined)[] = [];
  private occupied: Key[] = [];
  private readonly onGrowth: (cells: number) => void;

  constructor(onGrowth: (cells: number) => void) {
    this.onGrowth = onGrowth;
  }

  get isEmpty(): boolean {
    return this.occupied.length === 0;
  }

  /** The cells to add to for a node. The caller must leave something in them. */
  at(node: Key): ChanceArray {
    const cells = (this.cells[node.id] ??= new ChanceArray(this.onGrowth));
    if (cells.isEmpty) this.occupied.push(node);
    return cells;
  }

  addAllTo(sum: ChanceArray): void {
    for (const { id } of this.occupied) sum.add(this.cells[id]!);
  }

  /** Passes each node's cells to `visit`, which must not add to this set, and clears them. */
  drain(visit: (node: Key, cells: ChanceArray) => void): void {
    for (const node of this.occupied) {
      const cells = this.cells[node.id]!;
      visit(node, cells);
      cells.clear();
    }
    this.occupied = [];
  }
}
