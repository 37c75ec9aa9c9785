// Which disc a sliding disc will meet first. Nearly all of a stroke's time is spent here, ruling
// pairs out, so those tests are written to have few branches and predictable ones.
import { TOUCHING } from "../board.ts";
import { DECELERATION } from "./constants.ts";
import { type Disc, lengthToCircle, slideLength, speedAfter } from "./disc.ts";

/** In mm² of the squared distance: about a picometre between the rims. */
const CLOSE_ENOUGH = 1e-10;
/** Newton's method gains one binary digit a step even on a perfect graze. */
const MOST_STEPS = 64;

/**
 * The first time in [0, limit] at which f(t) = c0 + c1·t + c2·t² + c3·t³ + c4·t⁴ falls to zero,
 * or Infinity. Needs c0 ≥ 0 and c4 ≥ 0, so that f is convex, then perhaps concave, then convex.
 */
export function firstRoot(
  c0: number,
  c1: number,
  c2: number,
  c3: number,
  c4: number,
  limit: number,
): number {
  // The roots of f″ / 2 = c2 + 3·c3·t + 6·c4·t² bound the concave piece.
  let concaveFrom = limit;
  let concaveTo = limit;
  const discriminant = 9 * c3 * c3 - 24 * c4 * c2;
  if (discriminant > 0 && c4 > 0) {
    const spread = Math.sqrt(discriminant);
    concaveFrom = Math.min(limit, Math.max(0, (-3 * c3 - spread) / (12 * c4)));
    concaveTo = Math.min(limit, Math.max(0, (-3 * c3 + spread) / (12 * c4)));
  }

  for (let piece = 0; piece < 3; piece++) {
    const from = piece === 0 ? 0 : piece === 1 ? concaveFrom : concaveTo;
    const to = piece === 0 ? concaveFrom : piece === 1 ? concaveTo : limit;
    if (from >= to) continue;
    // Newton's method never overshoots from the left of a convex piece or the right of a concave.
    const isConcave = piece === 1;
    let t = isConcave ? to : from;
    for (let step = 0; t <= to; step++) {
      const value = c0 + t * (c1 + t * (c2 + t * (c3 + t * c4)));
      const slope = c1 + t * (2 * c2 + t * (3 * c3 + t * 4 * c4));
      if (slope >= 0) break;
      const shortfall = isConcave ? -value : value;
      if (isConcave && step === 0 && shortfall < 0) break;
      if (shortfall < CLOSE_ENOUGH || step === MOST_STEPS) return Math.max(t, from);
      t -= value / slope;
    }
  }
  return Infinity;
}

/** Whether an event comes before a disc's next. Of simultaneous ones, the fastest goes first. */
export function comesBefore(at: number, approach: number, disc: Disc): boolean {
  return at < disc.nextAt || (at === disc.nextAt && approach > disc.approach);
}

function expectMeeting(disc: Disc, partner: Disc, at: number, approach: number): void {
  if (!comesBefore(at, approach, disc)) return;
  disc.nextAt = at;
  disc.approach = approach;
  disc.partner = partner;
  disc.partnerChanges = partner.changes;
}

/** The closing speed of discs that are touching, and otherwise 0. Above 0, they collide now. */
function contactSpeed(a: Disc, b: Disc): number {
  const reach = a.radius + b.radius + TOUCHING;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if (dx * dx + dy * dy >= reach * reach) return 0;
  return ((a.vx - b.vx) * dx + (a.vy - b.vy) * dy) / reach;
}

export function forecastResting(disc: Disc, resting: Disc, now: number): void {
  const length = lengthToCircle(disc, resting.x, resting.y, disc.radius + resting.radius);
  if (length >= slideLength(disc.speed)) return;
  const approach = contactSpeed(disc, resting);
  const seconds = approach > 0 ? 0 : (2 * length) / (disc.speed + speedAfter(disc.speed, length));
  expectMeeting(disc, resting, now + seconds, approach);
}

function forecastSliding(a: Disc, b: Disc, now: number): void {
  const limit = (a.nextAt < b.slideEndsAt ? a.nextAt : b.slideEndsAt) - now;
  const reach = a.radius + b.radius;
  // Seen from a, b is at d + v·t + h·t².
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const vx = b.vx - a.vx;
  const vy = b.vy - a.vy;
  const hx = 0.5 * DECELERATION * (a.headingX - b.headingX);
  const hy = 0.5 * DECELERATION * (a.headingY - b.headingY);
  const dd = dx * dx + dy * dy;
  const dv = dx * vx + dy * vy;
  const dh = dx * hx + dy * hy;

  // Most pairs only part, or can't close the gap along the line between them. The path is a
  // parabola, so it comes no nearer on that line than its end, or the meeting of its end tangents.
  const meanParting = dv + dh * limit;
  if (dv >= 0 && meanParting >= 0) return;
  if (dd + Math.min(0.5 * dv, meanParting) * limit > (reach + TOUCHING) * Math.sqrt(dd)) return;

  const approach = contactSpeed(a, b);
  if (approach > 0) return expectMeeting(a, b, now, approach);
  const c0 = dd > reach * reach ? dd - reach * reach : 0;
  const c2 = vx * vx + vy * vy + 2 * dh;
  const seconds = firstRoot(c0, 2 * dv, c2, 2 * (vx * hx + vy * hy), hx * hx + hy * hy, limit);
  expectMeeting(a, b, now + seconds, 0);
}

/** How near the interval between two numbers comes to zero; negative if it passes through it. */
function clearance(from: number, to: number): number {
  return 0.5 * (Math.abs(from + to) - Math.abs(from - to));
}

/** Finds a sliding disc's next event, supposing that no other disc is disturbed first. */
export function forecast(
  disc: Disc,
  sliding: readonly Disc[],
  resting: readonly Disc[],
  now: number,
): void {
  disc.nextAt = disc.slideEndsAt;
  disc.approach = disc.endApproach;
  disc.partner = undefined;

  // Only a disc that comes into the lane that this one sweeps can meet it. The tests are joined by
  // & and not &&, because one branch on all of them is predicted well, and one on each is not.
  const { headingX, headingY } = disc;
  const middleX = 0.5 * (disc.x + disc.endX);
  const middleY = 0.5 * (disc.y + disc.endY);
  const halfLength = (disc.endX - middleX) * headingX + (disc.endY - middleY) * headingY;
  const radius = disc.radius + TOUCHING;

  for (const other of resting) {
    const reach = radius + other.radius;
    const x = other.x - middleX;
    const y = other.y - middleY;
    const ahead = Math.abs(x * headingX + y * headingY - 0.5 * reach) - 0.5 * reach;
    const aside = Math.abs(x * headingY - y * headingX);
    if (Number(ahead < halfLength) & Number(aside < reach)) forecastResting(disc, other, now);
  }
  for (const other of sliding) {
    const reach = radius + other.radius;
    const x = other.x - middleX;
    const y = other.y - middleY;
    const endX = other.endX - middleX;
    const endY = other.endY - middleY;
    const ahead = clearance(x * headingX + y * headingY, endX * headingX + endY * headingY) - reach;
    const aside = clearance(x * headingY - y * headingX, endX * headingY - endY * headingX);
    if (Number(ahead < halfLength) & Number(aside < reach) & Number(other !== disc)) {
      forecastSliding(disc, other, now);
    }
  }
}
