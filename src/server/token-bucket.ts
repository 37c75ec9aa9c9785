import type { Rate } from "./limits.ts";

/** It starts with a burst's worth, and refills at a steady rate. */
export class TokenBucket {
  readonly #rate: Rate;
  #tokens: number;
  #countedAt: number;

  constructor(rate: Rate, now: number) {
    this.#rate = rate;
    this.#tokens = rate.burst;
    this.#countedAt = now;
  }

  has(now: number, tokens: number): boolean {
    this.#refill(now);
    return this.#tokens >= tokens;
  }

  take(now: number, tokens = 1): boolean {
    if (!this.has(now, tokens)) return false;
    this.#tokens -= tokens;
    return true;
  }

  isFull(now: number): boolean {
    return this.has(now, this.#rate.burst);
  }

  #refill(now: number): void {
    const earned = (Math.max(0, now - this.#countedAt) / 1000) * this.#rate.perSecond;
    this.#tokens = Math.min(this.#rate.burst, this.#tokens + earned);
    this.#countedAt = now;
  }
}
