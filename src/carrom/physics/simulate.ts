// Plays a stroke from event to event. It trusts its input, for speed: see check.ts.
import type { Coin, Point, Strike } from "../board.ts";
import { EVENT_CAP } from "./constants.ts";
import { Disc, type SlideEnd, planSlide } from "./disc.ts";
import { comesBefore, forecast, forecastResting } from "./forecast.ts";
import { hitDisc, hitFrame } from "./impact.ts";

/** Takes a disc out of a list whose order doesn't matter. */
function remove(discs: Disc[], disc: Disc): void {
  const last = discs.pop();
  if (last && last !== disc) discs[discs.indexOf(disc)] = last;
}

/** Plays one stroke, an event at each `step`. A caller can read the discs between steps. */
export class StrokeSimulator {
  /** The coins in the order given, then the striker. */
  readonly discs: readonly Disc[];
  readonly striker: Disc;
  time = 0;
  events = 0;
  /** Whether the striker has touched a coin. */
  touched = false;
  /** The latest event: what happened, to which disc, and with which other. */
  ending: SlideEnd = "rest";
  subject: Disc;
  struck: Disc | undefined = undefined;

  /** A pocketed disc is in neither of these lists. */
  private readonly sliding: Disc[];
  private readonly resting: Disc[];

  constructor(coins: readonly Point[], strike: Strike) {
    this.striker = this.subject = new Disc("striker", strike);
    this.sliding = [this.striker];
    this.resting = [];
    const discs = [];
    for (const coin of coins) {
      const disc = new Disc("coin", coin);
      discs.push(disc);
      this.resting.push(disc);
    }
    discs.push(this.striker);
    this.discs = discs;
    this.striker.setVelocity(strike.vx, strike.vy);
    planSlide(this.striker, 0);
    this.forecast(this.striker);
  }

  /** Plays the next event. False means that there was none: everything is at rest. */
  step(): boolean {
    const disc = this.events < EVENT_CAP ? this.soonest() : undefined;
    if (!disc) return false;
    const seconds = disc.nextAt - this.time;
    for (const each of this.sliding) each.slide(seconds);
    this.time = disc.nextAt;
    this.events++;
    this.subject = disc;
    this.struck = disc.partner;
    this.ending = disc.partner ? "disc" : disc.slideEnding;
    disc.changes++;
    if (disc.partner) this.collide(disc, disc.partner);
    else if (this.ending === "frame") this.rebound(disc);
    else this.stop(disc);
    return true;
  }

  /** The disc with the next event. A stale forecast is redone only when it is the earliest. */
  private soonest(): Disc | undefined {
    for (;;) {
      let soonest = this.sliding[0];
      if (!soonest) return undefined;
      for (const disc of this.sliding) {
        if (comesBefore(disc.nextAt, disc.approach, soonest)) soonest = disc;
      }
      if (!soonest.partner || soonest.partner.changes === soonest.partnerChanges) return soonest;
      this.forecast(soonest);
    }
  }

  private forecast(disc: Disc): void {
    forecast(disc, this.sliding, this.resting, this.time);
  }

  private collide(disc: Disc, other: Disc): void {
    if (other.slideEndsAt === Infinity) {
      remove(this.resting, other);
      this.sliding.push(other);
    }
    this.touched = true;
    other.changes++;
    hitDisc(disc, other, this.time);
    planSlide(disc, this.time);
    planSlide(other, this.time);
    this.forecast(disc);
    this.forecast(other);
  }

  private rebound(disc: Disc): void {
    hitFrame(disc, this.time);
    planSlide(disc, this.time);
    this.forecast(disc);
  }

  private stop(disc: Disc): void {
    disc.speed = 0;
    disc.slideEndsAt = Infinity;
    disc.pocketed = this.ending === "pocket";
    remove(this.sliding, disc);
    if (disc.pocketed) return;
    this.resting.push(disc);
    for (const other of this.sliding) forecastResting(other, disc, this.time);
  }
}

/** Where a piece came to rest, or where it dropped. */
export interface Rest extends Point {
  readonly pocketed: boolean;
}

export interface RestedCoin extends Coin, Rest {}

export interface Simulation {
  /** In the order given. */
  readonly coins: RestedCoin[];
  readonly striker: Rest;
  /** Whether the striker touched any piece. */
  readonly touched: boolean;
  /** Seconds until the last piece stopped. */
  readonly duration: number;
  /** How many impacts, drops and stops it took. */
  readonly events: number;
}

/** What a finished stroke did to the coins that it began with. */
export function resultOf(stroke: StrokeSimulator, coins: readonly Coin[]): Simulation {
  const { discs, striker, touched, time, events } = stroke;
  return {
    coins: coins.map(({ colour }, index) => {
      const { x, y, pocketed } = discs[index]!;
      return { colour, x, y, pocketed };
    }),
    striker: { x: striker.x, y: striker.y, pocketed: striker.pocketed },
    touched,
    duration: time,
    events,
  };
}

/** Plays a stroke until everything rests. It trusts that the pieces are on the board and apart. */
export function simulate(coins: readonly Coin[], strike: Strike): Simulation {
  const stroke = new StrokeSimulator(coins, strike);
  while (stroke.step());
  return resultOf(stroke, coins);
}
