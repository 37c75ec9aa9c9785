interface Branch {
  readonly next: Map<unknown, Branch>;
  part?: unknown;
}

/**
 * Keeps one of each part of a compiled strategy. Most parts are the same in many situations, and
 * sharing them keeps the whole small enough for the processor's cache.
 */
export class SharedParts {
  private readonly root: Branch = { next: new Map() };
  private count = 0;

  /** Gives the first part that was offered under a key, which must name all that it is made of. */
  of<Part>(key: readonly unknown[], part: Part): Part {
    let branch = this.root;
    for (const item of key) {
      const next = branch.next.get(item) ?? { next: new Map() };
      branch.next.set(item, next);
      branch = next;
    }
    return (branch.part ??= part) as Part;
  }

  /** A number that no other part has. */
  nextId(): number {
    return ++this.count;
  }
}
