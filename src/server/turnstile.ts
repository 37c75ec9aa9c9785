/**
 * Lets a few tasks run at once, in order of arrival. In an overload the queue forms here, where
 * giving up costs nothing, and not at the database, where it would also starve the host's tick.
 */
export class Turnstile {
  readonly #waiting: (() => void)[] = [];
  #freePlaces: number;

  constructor(places: number) {
    this.#freePlaces = places;
  }

  async run<Value>(task: () => Promise<Value>): Promise<Value> {
    if (this.#freePlaces > 0) this.#freePlaces -= 1;
    else await new Promise<void>((enter) => this.#waiting.push(enter));
    try {
      return await task();
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.#freePlaces += 1;
    }
  }
}
