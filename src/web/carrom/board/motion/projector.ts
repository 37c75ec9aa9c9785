import type { Cue, Film } from "./film.ts";

/** Runs a film by the clock, so that it takes as long at any frame rate, or with no frames. */
export class Projector {
  readonly film: Film;
  time: number;
  private lastNow: number | undefined;
  private cuesPassed = 0;

  constructor(film: Film) {
    this.film = film;
    this.time = film.start;
  }

  get isOver(): boolean {
    return this.time >= this.film.end;
  }

  /** Moves on to `now`, in milliseconds, and gives the cues that were passed on the way. */
  advance(now: number, pace: number): Cue[] {
    const seconds = (now - (this.lastNow ?? now)) / 1000;
    this.lastNow = now;
    this.time = Math.min(this.film.end, this.time + seconds * pace);
    const passed = this.film.cues.slice(this.cuesPassed).filter(({ time }) => time <= this.time);
    this.cuesPassed += passed.length;
    return passed;
  }

  skip(): void {
    this.time = this.film.end;
  }
}
