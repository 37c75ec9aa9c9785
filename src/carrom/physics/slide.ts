// Where a disc's straight slide would end on an empty board.
import { BOARD, TOUCHING } from "../board.ts";
import { type Disc, type Ending, slideLength, speedAfter } from "./disc.ts";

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
  let ending: Ending = "rest";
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
