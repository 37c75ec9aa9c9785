import type { Point, Strike } from "../board.ts";
import { EVENT_CAP } from "./constants.ts";
import { Disc, type Ending } from "./disc.ts";
import { comesBefore, forecast, planSlide } from "./forecast.ts";
import { hitDisc, hitFrame } from "./impact.ts";

/** One stroke, which jumps from event to event. Whoever steps it may look between the steps. */
export class Stroke {
  /** The coins in the order given, then the striker. */
  readonly discs: readonly Disc[];
  readonly striker: Disc;
  time = 0;
  events = 0;
  /** Whether the striker has touched a coin. */
  touched = false;
  /** The latest event: what happened, to which disc, and with which other. */
  ending: Ending = "rest";
  subject: Disc;
  struck: Disc | undefined = undefined;

  constructor(coins: readonly Point[], strike: Strike) {
    const discs = coins.map((coin) => new Disc("coin", coin));
    this.striker = this.subject = new Disc("striker", strike);
    discs.push(this.striker);
    this.discs = discs;
    this.striker.setVelocity(strike.vx, strike.vy);
    planSlide(this.striker, 0);
    forecast(this.striker, discs, 0);
  }

  /** Plays the next event. False means that there was none: everything is at rest. */
  step(): boolean {
    for (let disc = this.soonest(); disc && this.events < EVENT_CAP; disc = this.soonest()) {
      const { partner } = disc;
      if (partner && partner.changes !== disc.partnerChanges) {
        forecast(disc, this.discs, this.time);
        continue;
      }
      this.advanceTo(disc.nextAt);
      if (partner) this.collide(disc, partner);
      else this.endSlide(disc);
      this.events++;
      this.subject = disc;
      this.struck = partner;
      return true;
    }
    return false;
  }

  private soonest(): Disc | undefined {
    let soonest = this.striker;
    for (const disc of this.discs) {
      if (comesBefore(disc.nextAt, disc.approach, soonest)) soonest = disc;
    }
    return soonest.nextAt < Infinity ? soonest : undefined;
  }

  private advanceTo(time: number): void {
    const seconds = time - this.time;
    this.time = time;
    if (seconds === 0) return;
    for (const disc of this.discs) if (disc.speed > 0) disc.slide(seconds);
  }

  private collide(a: Disc, b: Disc): void {
    this.ending = "disc";
    this.touched = true;
    hitDisc(a, b, this.time);
    a.changes++;
    b.changes++;
    planSlide(a, this.time);
    planSlide(b, this.time);
    forecast(a, this.discs, this.time);
    forecast(b, this.discs, this.time);
  }

  private endSlide(disc: Disc): void {
    this.ending = disc.slideEnding;
    disc.changes++;
    if (this.ending === "frame") hitFrame(disc, this.time);
    else disc.setVelocity(0, 0);
    if (this.ending === "pocket") {
      disc.pocketed = true;
      disc.nextAt = Infinity;
      return;
    }
    planSlide(disc, this.time);
    forecast(disc, this.discs, this.time);
  }
}
