// What each disc will meet next. Only the discs that an event changed are forecast again.
import { BOARD, POCKETS, TOUCHING } from "../board.ts";
import { DECELERATION } from "./constants.ts";
import { type Disc, type Ending, slideLength, speedAfter } from "./disc.ts";
import { firstRoot } from "./first-root.ts";

/** How far a disc's centre slides before it enters a circle, or Infinity if it never does. */
function lengthToCircle(disc: Disc, x: number, y: number, radius: number): number {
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
  if (heading === 0) return Infinity;
  const gap = BOARD.half - radius - (heading > 0 ? place : -place);
  return gap < TOUCHING ? 0 : gap / Math.abs(heading);
}

/** Works out where a disc's slide would end on an empty board. */
export function planSlide(disc: Disc, now: number): void {
  const { x, y, headingX, headingY, radius, speed } = disc;
  let length = slideLength(speed);
  let ending: Ending = "rest";
  const toSide = lengthToFrame(x, headingX, radius);
  const toEnd = lengthToFrame(y, headingY, radius);
  if (Math.min(toSide, toEnd) < length) {
    length = Math.min(toSide, toEnd);
    ending = "frame";
  }
  for (const pocket of POCKETS) {
    const toPocket = lengthToCircle(disc, pocket.x, pocket.y, BOARD.pocketRadius);
    if (toPocket <= length) {
      length = toPocket;
      ending = "pocket";
    }
  }
  const endSpeed = ending === "rest" ? 0 : speedAfter(speed, length);
  disc.slideEnding = ending;
  disc.slideEndsAt = speed > 0 ? now + (2 * length) / (speed + endSpeed) : Infinity;
  disc.endX = x + headingX * length;
  disc.endY = y + headingY * length;
  disc.endApproach = endSpeed * Math.abs(toSide < toEnd ? headingX : headingY);
}

/** Whether an event comes before a disc's next. Of simultaneous ones, the fastest goes first. */
export function comesBefore(at: number, approach: number, disc: Disc): boolean {
  return at < disc.nextAt || (at === disc.nextAt && approach > disc.approach);
}

function expect(disc: Disc, partner: Disc, at: number, approach: number): void {
  if (!comesBefore(at, approach, disc)) return;
  disc.nextAt = at;
  disc.approach = approach;
  disc.partner = partner;
  disc.partnerChanges = partner.changes;
}

/** Seconds until a sliding disc meets a resting one, or Infinity. */
function timeToResting(sliding: Disc, resting: Disc): number {
  const length = lengthToCircle(sliding, resting.x, resting.y, sliding.radius + resting.radius);
  if (length >= slideLength(sliding.speed)) return Infinity;
  return (2 * length) / (sliding.speed + speedAfter(sliding.speed, length));
}

/** Whether all that is left of `other`'s slide lies to one side of the lane that `disc` sweeps. */
function keepsAside(disc: Disc, other: Disc): boolean {
  const reach = disc.radius + other.radius + TOUCHING;
  const start = (other.x - disc.x) * disc.headingY - (other.y - disc.y) * disc.headingX;
  const end = (other.endX - disc.x) * disc.headingY - (other.endY - disc.y) * disc.headingX;
  return start > reach ? end > reach : start < -reach && end < -reach;
}

/** Seconds until two sliding discs meet, or Infinity if they don't within the limit. */
function timeToSliding(a: Disc, b: Disc, limit: number): number {
  const reach = a.radius + b.radius;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  // Half of their relative acceleration.
  const bx = 0.5 * DECELERATION * (a.headingX - b.headingX);
  const by = 0.5 * DECELERATION * (a.headingY - b.headingY);
  return firstRoot(
    Math.max(0, dx * dx + dy * dy - reach * reach),
    2 * (dx * vx + dy * vy),
    vx * vx + vy * vy + 2 * (dx * bx + dy * by),
    2 * (vx * bx + vy * by),
    bx * bx + by * by,
    limit,
  );
}

function forecastPair(disc: Disc, other: Disc, now: number): void {
  const reach = disc.radius + other.radius;
  const dx = other.x - disc.x;
  const dy = other.y - disc.y;
  if (dx * dx + dy * dy < (reach + TOUCHING) * (reach + TOUCHING)) {
    const approach = ((disc.vx - other.vx) * dx + (disc.vy - other.vy) * dy) / reach;
    if (approach > 0) return expect(disc, other, now, approach);
  }
  let seconds: number;
  if (other.speed === 0) seconds = timeToResting(disc, other);
  else if (disc.speed === 0) seconds = timeToResting(other, disc);
  else if (keepsAside(other, disc)) return;
  else seconds = timeToSliding(disc, other, Math.min(disc.nextAt, other.slideEndsAt) - now);
  if (now + seconds <= other.slideEndsAt) expect(disc, other, now + seconds, 0);
}

/** Finds a disc's next event, supposing that no other disc is disturbed first. */
export function forecast(disc: Disc, discs: readonly Disc[], now: number): void {
  disc.nextAt = disc.slideEndsAt;
  disc.approach = disc.endApproach;
  disc.partner = undefined;
  const isResting = disc.speed === 0;
  for (const other of discs) {
    if (isResting ? other.speed === 0 : keepsAside(disc, other)) continue;
    if (other !== disc && !other.pocketed) forecastPair(disc, other, now);
  }
}
