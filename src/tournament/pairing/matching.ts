// Edmonds' blossom algorithm. A library's gives one matching; pairing neighbours needs to ask,
// for each player in turn, which opponents would leave the rest a full round. One search answers.

export const UNMATCHED = -1;

/** Vertices are numbered from 0. It must be symmetric. */
export type MayPair = (a: number, b: number) => boolean;

export class Matching {
  /** By vertex, its partner or `UNMATCHED`. */
  readonly mates: number[];
  readonly #mayPair: MayPair;
  readonly #settled = new Set<number>();
  /** Of the latest search: each vertex's way back to the root, and the base of its blossom. */
  #parents: number[] = [];
  #bases: number[] = [];
  /** By base, the vertices of each blossom of more than one. */
  readonly #blossoms = new Map<number, number[]>();

  constructor(size: number, mayPair: MayPair) {
    this.mates = Array.from({ length: size }, () => UNMATCHED);
    this.#mayPair = mayPair;
  }

  join(a: number, b: number): void {
    this.mates[a] = b;
    this.mates[b] = a;
  }

  /** Makes as many pairs as there can be, trying the vertices in order. */
  maximise(): void {
    for (const root of this.mates.keys()) {
      if (this.mates[root] !== UNMATCHED) continue;
      // Most find a free partner at once, which is far quicker than a search.
      const free = this.mates.findIndex(
        (mate, other) => mate === UNMATCHED && other !== root && this.#mayPair(root, other),
      );
      if (free >= 0) this.join(root, free);
      else this.#flip(this.#search(root).free);
    }
  }

  /**
   * In a matching with nobody left over, pairs a vertex for good with the first of `wanted` that
   * leaves all the others a partner, and returns that one. `wanted` must include its present mate.
   */
  settle(vertex: number, wanted: readonly number[]): number {
    const isChoice = (other: number): boolean =>
      this.#mayPair(vertex, other) && !this.isSettled(other);
    const first = wanted.find(isChoice);
    const former = this.mates[vertex]!;
    this.#settled.add(vertex);
    if (first === former) {
      this.#settled.add(former);
      return former;
    }
    this.mates[former] = UNMATCHED;
    // The outer vertices are just those that can be left over in the former mate's place.
    const { outer } = this.#search(former, first);
    const chosen = wanted.find((other) => isChoice(other) && outer.has(other))!;
    this.#flip(this.mates[chosen]!);
    this.join(vertex, chosen);
    this.#settled.add(chosen);
    return chosen;
  }

  isSettled(vertex: number): boolean {
    return this.#settled.has(vertex);
  }

  /** Grows an alternating tree, until it finds an unmatched vertex or `goal` becomes outer. */
  #search(root: number, goal = UNMATCHED): { free: number; outer: Set<number> } {
    const { mates } = this;
    const parents = (this.#parents = mates.map(() => UNMATCHED));
    const bases = (this.#bases = [...mates.keys()]);
    this.#blossoms.clear();
    const open = bases.filter((vertex) => !this.isSettled(vertex));
    // The short way to the goal is through its mate, so that is tried first.
    if (goal !== UNMATCHED) open.unshift(mates[goal]!);
    const outer = new Set([root]);
    // A set's loop also visits what is added during it.
    for (const from of outer) {
      for (const to of open) {
        if (bases[from] === bases[to] || mates[from] === to || !this.#mayPair(from, to)) continue;
        if (outer.has(to)) {
          for (const vertex of this.#contract(from, to)) outer.add(vertex);
        } else if (parents[to] === UNMATCHED) {
          parents[to] = from;
          if (mates[to] === UNMATCHED) return { free: to, outer };
          outer.add(mates[to]!);
        } else continue;
        if (outer.has(goal)) return { free: UNMATCHED, outer };
      }
    }
    return { free: UNMATCHED, outer };
  }

  /** The bases of the blossoms on the way from an outer vertex to the root. */
  #basesAbove(vertex: number): number[] {
    const path = [this.#bases[vertex]!];
    for (let mate = this.mates[path[0]!]!; mate !== UNMATCHED; mate = this.mates[path.at(-1)!]!) {
      path.push(this.#bases[this.#parents[mate]!]!);
    }
    return path;
  }

  /** Makes one blossom of the odd cycle that an edge closes, and returns the vertices that it gains. */
  #contract(a: number, b: number): number[] {
    const [mates, parents, bases] = [this.mates, this.#parents, this.#bases];
    const aboveA = new Set(this.#basesAbove(a));
    const base = this.#basesAbove(b).find((each) => aboveA.has(each))!;
    const absorbed = new Set<number>();
    const walk = (vertex: number, across: number): void => {
      while (bases[vertex] !== base) {
        absorbed.add(bases[vertex]!).add(bases[mates[vertex]!]!);
        parents[vertex] = across;
        across = mates[vertex]!;
        vertex = parents[across]!;
      }
    };
    walk(a, b);
    walk(b, a);
    const gained: number[] = [];
    for (const each of absorbed) gained.push(...(this.#blossoms.get(each) ?? [each]));
    for (const vertex of gained) bases[vertex] = base;
    const blossom = this.#blossoms.get(base) ?? [base];
    blossom.push(...gained);
    this.#blossoms.set(base, blossom);
    return gained;
  }

  /** Exchanges the matched and unmatched edges on the way from a vertex to the root. */
  #flip(vertex: number): void {
    while (vertex !== UNMATCHED) {
      const parent = this.#parents[vertex]!;
      const next = this.mates[parent]!;
      this.join(vertex, parent);
      vertex = next;
    }
  }
}
