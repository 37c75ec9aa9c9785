// Ghost-coin geometry: a pot worked backwards, from the pocket to the striker.
import { BOARD, distance, type Edge, fromEdge, isOnBoard, type Point, toEdge } from "../board.ts";
import { DECELERATION, PHYSICS } from "../physics/constants.ts";
import { along, cross, dot, isBlocked, towards, rotate } from "./maths.ts";

/** A piece that is to be sent somewhere, straight or off the frame behind an edge. */
export interface MovingPiece {
  readonly from: Point;
  readonly isStriker: boolean;
  readonly bank?: Edge | undefined;
}

/** How a piece must set off. */
export interface ShotLine {
  readonly heading: Point;
  /** The least speed that will do. */
  readonly speed: number;
  readonly length: number;
  /** How far out the heading may be, in radians. */
  readonly window: number;
  /** The cosine of the cut at its end: 1 is a full hit. */
  readonly fullness: number;
}

interface PiecePath {
  readonly heading: Point;
  readonly arrival: Point;
  /** Where it meets the frame; on a straight path, its end. */
  readonly via: Point;
  readonly to: Point;
}

/** The cosine of the thinnest cut worth trying. */
const THINNEST = 0.12;

const radiusOf = ({ isStriker }: MovingPiece): number =>
  isStriker ? BOARD.strikerRadius : BOARD.coinRadius;

/** Where a piece with no spin must meet a frame. It is no mirror: it grips, and takes off speed. */
function bankPoint(from: Point, to: Point, limit: number): Point {
  const { frameRestitution, frameFriction } = PHYSICS;
  const inward = from.y + limit;
  const outward = (to.y + limit) / frameRestitution;
  const run = Math.abs(to.x - from.x);
  // The slope on the way in if it rolls off the frame, and if it skids. The smaller one happens.
  const rolling = run / (inward + (2 / 3) * outward);
  const skidding = (run + frameFriction * (1 + frameRestitution) * outward) / (inward + outward);
  return { x: from.x + Math.sign(to.x - from.x) * Math.min(rolling, skidding) * inward, y: -limit };
}

export function pathOf(piece: MovingPiece, to: Point): PiecePath {
  const { from, bank } = piece;
  if (bank === undefined) {
    const heading = towards(from, to);
    return { heading, arrival: heading, via: to, to };
  }
  const limit = BOARD.half - radiusOf(piece);
  const via = fromEdge(bank, bankPoint(toEdge(bank, from), toEdge(bank, to), limit));
  return { heading: towards(from, via), arrival: towards(via, to), via, to };
}

function isOpen(
  piece: MovingPiece,
  { via, to }: PiecePath,
  pieces: readonly Point[],
  target?: Point,
): boolean {
  const { from, bank } = piece;
  const width = radiusOf(piece) + BOARD.coinRadius;
  if (bank === undefined) return !isBlocked(from, to, width, pieces, from, target);
  return (
    isOnBoard(via, radiusOf(piece)) &&
    !isBlocked(from, via, width, pieces, from) &&
    !isBlocked(via, to, width, pieces, from, target)
  );
}

/** The line that arrives at a path's end at this speed, and may be `slack` mm to either side. */
function lineAlong(
  piece: MovingPiece,
  path: PiecePath,
  speed: number,
  slack: number,
  fullness = 1,
): ShotLine {
  const [first, second] = [distance(piece.from, path.via), distance(path.via, path.to)];
  const kept = piece.bank === undefined ? 1 : PHYSICS.frameRestitution * PHYSICS.frameRestitution;
  const squareAtFrame = (speed * speed + 2 * DECELERATION * second) / kept;
  return {
    heading: path.heading,
    speed: Math.sqrt(squareAtFrame + 2 * DECELERATION * first),
    length: first + second,
    window: slack / (first + second + slack),
    fullness,
  };
}

/** The line on which a coin drops, if nothing is in its way. */
export function lineToPocket(
  coin: MovingPiece,
  pocket: Point,
  pieces: readonly Point[],
): ShotLine | undefined {
  const path = pathOf(coin, pocket);
  return isOpen(coin, path, pieces) ? lineAlong(coin, path, 0, BOARD.pocketRadius) : undefined;
}

/** The tangent of the angle by which friction throws a struck coin off the line of centres. */
function throwOf(normal: Point, arrival: Point): number {
  const { discRestitution, discFriction } = PHYSICS;
  const gripped = cross(normal, arrival) / (dot(normal, arrival) * 3 * (1 + discRestitution));
  return Math.max(-discFriction, Math.min(discFriction, gripped));
}

/** The line on which a piece sends a coin off along `onward`, if there is one. */
export function lineInto(
  piece: MovingPiece,
  coin: Point,
  onward: ShotLine,
  pieces: readonly Point[],
): ShotLine | undefined {
  const reach = radiusOf(piece) + BOARD.coinRadius;
  const rough = pathOf(piece, along(coin, onward.heading, -reach));
  if (dot(onward.heading, rough.arrival) < THINNEST) return undefined;
  const normal = rotate(onward.heading, -throwOf(onward.heading, rough.arrival));
  const path = pathOf(piece, along(coin, normal, -reach));
  const fullness = dot(normal, path.arrival);
  const fits = fullness >= THINNEST && isOnBoard(path.to, radiusOf(piece));
  if (!fits || !isOpen(piece, path, pieces, coin)) return undefined;

  const mass = piece.isStriker ? PHYSICS.strikerMass : PHYSICS.coinMass;
  const passedOn = ((1 + PHYSICS.discRestitution) * fullness * mass) / (mass + PHYSICS.coinMass);
  return lineAlong(
    piece,
    path,
    onward.speed / passedOn,
    onward.window * reach * fullness,
    fullness,
  );
}
