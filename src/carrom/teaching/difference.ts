// How a stroke differs from one that works from the same place, as its player would put it.
import { type Point, type Strike, toEdge } from "../board.ts";
import { DEGREE, speedOf } from "../computer/index.ts";
import { cross, dot } from "../computer/maths.ts";
import { type CarromState, edgeOf } from "../rules/index.ts";
import { atSpeed, correctAim, correctPower, type StrokeTest } from "./corrections.ts";
import type { Diagnosis, Mistake } from "./diagnose.ts";
import { firstHitOf } from "./route.ts";

export interface AimChange {
  /** On the screen, with the shooter at the bottom. */
  readonly side: "left" | "right" | "up" | "down";
  readonly degrees: number;
}

/** The sine of 10°: a fuller hit than that is straight. */
const STRAIGHT = 0.17;
/** The tangent of 30°. An aim within that of the base line swings up and down, not left and right. */
const SIDEWAYS = 0.58;
/** A piece is taken off the board by putting it here, so that the others keep their numbers. */
export const OFF_THE_BOARD: Point = { x: 1e4, y: 1e4 };

export const powerFault = (played: Strike, corrected: Strike): "soft" | "hard" =>
  speedOf(played) < speedOf(corrected) ? "soft" : "hard";

function velocityOf({ setup, board }: CarromState, { vx, vy }: Strike): Point {
  return toEdge(edgeOf(setup, board.seat), { x: vx, y: vy });
}

export function aimChange(state: CarromState, played: Strike, corrected: Strike): AimChange {
  const [from, to] = [velocityOf(state, played), velocityOf(state, corrected)];
  const turn = Math.atan2(cross(from, to), dot(from, to));
  const degrees = Math.abs(turn) / DEGREE;
  if (Math.abs(from.y) < SIDEWAYS * Math.abs(from.x)) {
    return { side: turn * from.x > 0 ? "up" : "down", degrees };
  }
  return { side: turn * from.y > 0 ? "left" : "right", degrees };
}

/** `played` has the speed of `corrected`, so that they differ only in aim. */
function aimFault(state: CarromState, coin: number, played: Strike, corrected: Strike): Mistake {
  const { pieces } = state.board;
  const side = velocityOf(state, played).x < velocityOf(state, corrected).x ? "left" : "right";
  const [hit, wanted] = [firstHitOf(pieces, played), firstHitOf(pieces, corrected)];
  if (!wanted) return side;
  if (hit?.way !== wanted.way) {
    // A striker that meets the coin too soon, or is stopped by another, hasn't missed it.
    const alone = pieces.map((piece, at) => (at === wanted.coin ? piece : OFF_THE_BOARD));
    const hits = [firstHitOf(alone, played), hit?.coin === coin ? hit : undefined];
    return hits.some((it) => it && it.frames <= wanted.frames) ? side : `missed-${side}`;
  }
  const isOtherSide = hit.cut * Math.sign(wanted.cut) < -STRAIGHT;
  if (Math.abs(wanted.cut) < STRAIGHT || isOtherSide) return side;
  return hit.cut / wanted.cut > 1 ? "thin" : "thick";
}

/** `corrected` sends `coin` where it should go. Too little power comes first, since no aim mends it. */
export function differenceOf(
  state: CarromState,
  coin: number,
  played: Strike,
  corrected: Strike,
): Diagnosis {
  const aim = aimChange(state, played, corrected);
  const isSamePower = Math.abs(speedOf(corrected) - speedOf(played)) < 1;
  const power = isSamePower ? undefined : powerFault(played, corrected);
  if (power === "soft") return { mistake: "soft", aim, corrected };
  const mistake = aimFault(state, coin, atSpeed(played, speedOf(corrected)), corrected);
  return { mistake, aim, corrected, ...(power && { power }) };
}

/** The one change, of power or else of aim, with which a stroke passes. */
export function oneChange(
  state: CarromState,
  strike: Strike,
  passes: StrokeTest,
): Diagnosis | undefined {
  const power = correctPower(strike, passes);
  if (power) return { mistake: powerFault(strike, power) };
  const aimed = correctAim(strike, passes, 10 * DEGREE)?.strike;
  return aimed && { mistake: "way", aim: aimChange(state, strike, aimed) };
}
