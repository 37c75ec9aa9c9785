import type { AnimationCue, StrokeAnimation } from "./stroke-animation.ts";

/** Runs a film by the clock, so that it takes as long at any frame rate, or with no frames. */
export class AnimationClock {
  readonly animation: StrokeAnimation;
  time: number;
  private lastNow: number | undefined;
  private cuesPassed = 0;

  constructor(animation: StrokeAnimation) {
    this.animation = animation;
    this.time = animation.start;
  }

  get isOver(): boolean {
    return this.time >= this.animation.end;
  }

  /** Moves on to `now`, in milliseconds, and gives the cues that were passed on the way. */
  advance(now: number, pace: number): AnimationCue[] {
    const seconds = (now - (this.lastNow ?? now)) / 1000;
    this.lastNow = now;
    this.time = Math.min(this.animation.end, this.time + seconds * pace);
    const passed = this.animation.cues
      .slice(this.cuesPassed)
      .filter(({ time }) => time <= this.time);
    this.cuesPassed += passed.length;
    return passed;
  }

  skip(): void {
    this.time = this.animation.end;
  }
}
