// A stroke written down as it is played, for animation and sound.
import type { Coin, Point, Strike } from "../board.ts";
import { DECELERATION, RIM_DECELERATION } from "./constants.ts";
import { type Disc, slideIn } from "./disc.ts";
import { resultOf, type Simulation, StrokeSimulator } from "./simulate.ts";

/** A piece at one moment. A pocketed piece stays where it crossed the pocket's edge. */
export interface Pose extends Point {
  /** Radians turned anticlockwise since the stroke began. */
  readonly angle: number;
  readonly pocketed: boolean;
}

/** Something to be heard, and where. */
export interface Impact extends Point {
  readonly time: number;
  readonly kind: "disc" | "frame" | "pocket";
  /** The closing speed in mm/s; for a pocket, the speed at which the piece arrived. */
  readonly speed: number;
  /** The one or two pieces, as indexes into a sample. */
  readonly pieces: readonly number[];
}

export interface StrokeTrace extends Simulation {
  /** In order of time. */
  readonly impacts: readonly Impact[];
  /** The coins in the order given, then the striker. Any time will do, in any order. */
  readonly sampleAt: (seconds: number) => Pose[];
  /** One piece of a sample, for the cost of one. */
  readonly poseAt: (piece: number, seconds: number) => Pose | undefined;
}

/** A piece's motion from one of its events to the next. */
interface Leg extends Pose {
  readonly time: number;
  readonly headingX: number;
  readonly headingY: number;
  readonly speed: number;
  readonly rim: number;
  readonly radius: number;
}

function poseOn(leg: Leg, time: number): Pose {
  const elapsed = time - leg.time;
  const length = slideIn(leg.speed, Math.min(elapsed, leg.speed / DECELERATION));
  const spinning = Math.min(elapsed, Math.abs(leg.rim) / RIM_DECELERATION);
  const meanRim = leg.rim - 0.5 * Math.sign(leg.rim) * RIM_DECELERATION * spinning;
  return {
    x: leg.x + leg.headingX * length,
    y: leg.y + leg.headingY * length,
    angle: leg.angle + (meanRim * spinning) / leg.radius,
    pocketed: leg.pocketed,
  };
}

function velocityOn(leg: Leg, time: number): Point {
  const speed = Math.max(0, leg.speed - DECELERATION * (time - leg.time));
  return { x: leg.headingX * speed, y: leg.headingY * speed };
}

/** One piece's legs so far. */
class PieceTrack {
  private readonly disc: Disc;
  private readonly legs: [Leg, ...Leg[]];
  latest: Leg;

  constructor(disc: Disc) {
    this.disc = disc;
    this.latest = this.legFrom(0, 0);
    this.legs = [this.latest];
  }

  turnAt(time: number): void {
    this.latest = this.legFrom(time, poseOn(this.latest, time).angle);
    this.legs.push(this.latest);
  }

  poseAt(time: number): Pose {
    return poseOn(this.legs.findLast((leg) => leg.time <= time) ?? this.legs[0], time);
  }

  private legFrom(time: number, angle: number): Leg {
    const { x, y, headingX, headingY, speed, radius, pocketed } = this.disc;
    const rim = this.disc.rimAt(time);
    return { time, x, y, angle, headingX, headingY, speed, rim, radius, pocketed };
  }
}

const STILL: Point = { x: 0, y: 0 };

/** How hard the stroke's latest event was, from the legs that it ended. */
function strengthOf(
  { ending, subject, struck, time }: StrokeSimulator,
  ended: readonly Leg[],
): number {
  const [own = STILL, other = STILL] = ended.map((leg) => velocityOn(leg, time));
  if (struck) {
    const closing =
      (own.x - other.x) * (struck.x - subject.x) + (own.y - other.y) * (struck.y - subject.y);
    return Math.abs(closing) / (subject.radius + struck.radius);
  }
  if (ending === "pocket") return Math.sqrt(own.x * own.x + own.y * own.y);
  return Math.abs(Math.abs(subject.x) > Math.abs(subject.y) ? own.x : own.y);
}

/** The same stroke as `simulate` plays, bit for bit, with everything that happened on the way. */
export function trace(coins: readonly Coin[], strike: Strike): StrokeTrace {
  const stroke = new StrokeSimulator(coins, strike);
  const tracks = stroke.discs.map((disc) => new PieceTrack(disc));
  const impacts: Impact[] = [];
  while (stroke.step()) {
    const { ending: kind, subject, struck, time } = stroke;
    const pieces = (struck ? [subject, struck] : [subject]).map((disc) =>
      stroke.discs.indexOf(disc),
    );
    const changed = pieces.flatMap((piece) => tracks[piece] ?? []);
    const ended = changed.map((track) => track.latest);
    for (const track of changed) track.turnAt(time);
    if (kind === "rest") continue;
    const speed = strengthOf(stroke, ended);
    impacts.push({ time, kind, speed, pieces, x: subject.x, y: subject.y });
  }
  const within = (seconds: number): number => Math.min(stroke.time, Math.max(0, seconds));
  return {
    ...resultOf(stroke, coins),
    impacts,
    sampleAt: (seconds) => tracks.map((track) => track.poseAt(within(seconds))),
    poseAt: (piece, seconds) => tracks[piece]?.poseAt(within(seconds)),
  };
}
