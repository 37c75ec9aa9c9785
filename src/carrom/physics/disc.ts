// One disc's motion, and where its straight slide would end on an empty board.
import { BOARD, type Point, TOUCHING } from "../board.ts";
import { DECELERATION, PHYSICS, RIM_DECELERATION } from "./constants.ts";

/** What can end a disc's straight slide. */
export type SlideEnd = "rest" | "frame" | "pocket" | "disc";

/** How far a disc slides from this speed. */
export function slideLength(speed: number): number {
  return (speed * speed) / (2 * DECELERATION);
}

/** How far a disc at this speed gets in a time that ends before it stops. */
export function slideIn(speed: number, seconds: number): number {
  return (speed - 0.5 * DECELERATION * seconds) * seconds;
}

/** The speed that is left after sliding a length that it can reach. */
export function speedAfter(speed: number, length: number): number {
  return Math.sqrt(Math.max(0, speed * speed - 2 * DECELERATION * length));
}

/** A piece during a stroke. It is changed in place, which is several times faster than copying. */
export class Disc {
  // Every field starts as a number: V8 allocates at each write to one that was ever undefined.
  readonly radius: number = 0;
  readonly inverseMass: number = 0;
  x = 0;
  y = 0;
  /** A unit vector along its slide. */
  headingX = 0;
  headingY = 0;
  speed = 0;
  pocketed = false;
  /** The speed of its rim, anticlockwise, at the time `spunAt`. */
  private rim = 0;
  private spunAt = 0;
  /** How many times its motion has changed. A forecast made before a change is void. */
  changes = 0;

  /** When its slide ends if no disc is in the way, how and where. At rest, the time is Infinity. */
  slideEndsAt = Infinity;
  slideEnding: SlideEnd = "rest";
  endX = 0;
  endY = 0;
  endApproach = 0;

  /** Its next event: when, at what closing speed, and with which disc if any. */
  nextAt = Infinity;
  approach = 0;
  partner: Disc | undefined = undefined;
  partnerChanges = 0;

  constructor(kind: "coin" | "striker", { x, y }: Point) {
    this.radius = kind === "coin" ? BOARD.coinRadius : BOARD.strikerRadius;
    this.inverseMass = 1 / (kind === "coin" ? PHYSICS.coinMass : PHYSICS.strikerMass);
    this.x = x;
    this.y = y;
  }

  get vx(): number {
    return this.headingX * this.speed;
  }

  get vy(): number {
    return this.headingY * this.speed;
  }

  setVelocity(vx: number, vy: number): void {
    this.speed = Math.sqrt(vx * vx + vy * vy);
    this.headingX = this.speed > 0 ? vx / this.speed : 0;
    this.headingY = this.speed > 0 ? vy / this.speed : 0;
  }

  slide(seconds: number): void {
    const length = slideIn(this.speed, seconds);
    this.x += this.headingX * length;
    this.y += this.headingY * length;
    this.speed = Math.max(0, this.speed - DECELERATION * seconds);
  }

  /** Spin never bends a path, so it is worked out only when an impact needs it. */
  rimAt(time: number): number {
    const left = Math.abs(this.rim) - RIM_DECELERATION * (time - this.spunAt);
    return left > 0 ? Math.sign(this.rim) * left : 0;
  }

  /** Changes the rim's speed. */
  spin(change: number, now: number): void {
    this.rim = this.rimAt(now) + change;
    this.spunAt = now;
  }
}

/** No point over a pocket has a smaller |x| + |y|. */
const CORNER = 2 * BOARD.pocketOffset - 1.5 * BOARD.pocketRadius;

/** How far a disc's centre slides before it enters a circle, or Infinity if it never does. */
export function lengthToCircle(disc: Disc, x: number, y: number, radius: number): number {
  const dx = x - disc.x;
  const dy = y - disc.y;
  const aside = dx * disc.headingY - dy * disc.headingX;
  const halfChordSquared = radius * radius - aside * aside;
  if (halfChordSquared <= 0) return Infinity;
  const ahead = dx * disc.headingX + dy * disc.headingY;
  return ahead > 0 ? Math.max(0, ahead - Math.sqrt(halfChordSquared)) : Infinity;
}

/** How far a disc slides before it meets either frame across one axis. */
function lengthToFrame(place: number, heading: number, radius: number): number {
  const pace = Math.abs(heading);
  if (pace === 0) return Infinity;
  const gap = BOARD.half - radius - place * (heading / pace);
  return gap < TOUCHING ? 0 : gap / pace;
}

/** A slide can cross a pocket only if one of its ends, given here, is in that pocket's corner. */
function lengthToPocketNear(disc: Disc, x: number, y: number): number {
  if (Math.abs(x) + Math.abs(y) < CORNER) return Infinity;
  const { pocketOffset, pocketRadius } = BOARD;
  return lengthToCircle(
    disc,
    Math.sign(x) * pocketOffset,
    Math.sign(y) * pocketOffset,
    pocketRadius,
  );
}

export function planSlide(disc: Disc, now: number): void {
  const { x, y, headingX, headingY, radius, speed } = disc;
  const toSide = lengthToFrame(x, headingX, radius);
  const toEnd = lengthToFrame(y, headingY, radius);
  const toFrame = toSide < toEnd ? toSide : toEnd;
  let length = slideLength(speed);
  let ending: SlideEnd = "rest";
  if (toFrame < length) {
    length = toFrame;
    ending = "frame";
  }
  const toPocket = Math.min(
    lengthToPocketNear(disc, x, y),
    lengthToPocketNear(disc, x + headingX * length, y + headingY * length),
  );
  if (toPocket <= length) {
    length = toPocket;
    ending = "pocket";
  }
  const endSpeed = ending === "rest" ? 0 : speedAfter(speed, length);
  disc.slideEnding = ending;
  disc.slideEndsAt = length > 0 ? now + (2 * length) / (speed + endSpeed) : now;
  disc.endX = x + headingX * length;
  disc.endY = y + headingY * length;
  disc.endApproach = endSpeed * Math.abs(toSide < toEnd ? headingX : headingY);
}
