/** The functions to call when something happens. */
export class Listeners<Arguments extends unknown[]> {
  readonly #all = new Set<(...told: Arguments) => void>();

  /** Returns the function that stops listening. */
  add(listener: (...told: Arguments) => void): () => void {
    this.#all.add(listener);
    return () => void this.#all.delete(listener);
  }

  tell(...told: Arguments): void {
    for (const listener of this.#all) listener(...told);
  }

  clear(): void {
    this.#all.clear();
  }
}
