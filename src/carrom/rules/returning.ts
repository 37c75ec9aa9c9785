// Where the queen and dues go when they come back to the board.
import {
  BOARD,
  CENTRE,
  distance,
  fromEdge,
  isClear,
  TOUCHING,
  type Coin,
  type Edge,
  type Point,
} from "../board.ts";

/** Places that we choose leave this much of a gap, in mm. */
const GAP = 0.2;
const APART = 2 * BOARD.coinRadius + GAP;
/** A due's centre keeps to this ring: clear of the centre circle, inside the outer one [84-89]. */
const INNERMOST = BOARD.centreCircleRadius + BOARD.coinRadius;
const OUTERMOST = BOARD.outerCircleRadius - BOARD.coinRadius;

interface Circle extends Point {
  readonly radius: number;
}

const around = ({ x, y }: Point, radius: number): Circle => ({ x, y, radius });

function nearestOnCircle(circle: Circle, target: Point): Point {
  const away = distance(circle, target);
  if (away === 0) return { x: circle.x, y: circle.y + circle.radius };
  const scale = circle.radius / away;
  return {
    x: circle.x + (target.x - circle.x) * scale,
    y: circle.y + (target.y - circle.y) * scale,
  };
}

function crossings(a: Circle, b: Circle): Point[] {
  const apart = distance(a, b);
  const along = (apart * apart + a.radius * a.radius - b.radius * b.radius) / (2 * apart);
  const across = Math.sqrt(a.radius * a.radius - along * along);
  if (!Number.isFinite(across)) return [];
  const [ux, uy] = [(b.x - a.x) / apart, (b.y - a.y) / apart];
  return [across, -across].map((aside) => ({
    x: a.x + along * ux - aside * uy,
    y: a.y + along * uy + aside * ux,
  }));
}

/**
 * The nearest point to `target` that is outside every obstacle and within `reach` of the centre.
 * It is the target itself, the nearest point of one circle, or a crossing of two.
 */
function nearestFree(target: Point, obstacles: readonly Circle[], reach: number): Point {
  const circles = [...obstacles, around(CENTRE, reach)];
  const candidates = circles.flatMap((circle, index) => [
    nearestOnCircle(circle, target),
    ...circles.slice(0, index).flatMap((other) => crossings(circle, other)),
  ]);
  const [nearest] = [target, ...candidates]
    .filter((point) => distance(point, CENTRE) <= reach + TOUCHING)
    .filter((point) => obstacles.every((it) => distance(point, it) >= it.radius - TOUCHING))
    .sort((a, b) => distance(a, target) - distance(b, target));
  if (!nearest) throw new Error("Nineteen pieces cannot fill the board.");
  return { x: nearest.x + 0, y: nearest.y + 0 }; // Adding 0 turns -0, which JSON loses, into 0.
}

const ANYWHERE = BOARD.half - BOARD.coinRadius;

/** The centre, or the nearest free place [93, 94]. */
export function queenPlace(pieces: readonly Point[]): Point {
  const obstacles = pieces.map((piece) => around(piece, APART));
  return nearestFree(CENTRE, obstacles, ANYWHERE);
}

function dueObstacles(pieces: readonly Point[]): Circle[] {
  return [around(CENTRE, INNERMOST + GAP), ...pieces.map((piece) => around(piece, APART))];
}

/** How far out a due may go. When the outer circle is full, it is as far as the nearest free place. */
function dueReach(pieces: readonly Point[]): number {
  const nearest = nearestFree(CENTRE, dueObstacles(pieces), ANYWHERE);
  return Math.max(OUTERMOST, distance(nearest, CENTRE));
}

export function isDuePlace(pieces: readonly Point[], place: Point): boolean {
  const radius = distance(place, CENTRE);
  return (
    radius >= INNERMOST &&
    isClear(place, BOARD.coinRadius, pieces) &&
    (radius <= OUTERMOST || radius <= dueReach(pieces) + TOUCHING)
  );
}

/** The legal place for a due that is nearest to the wanted one. */
export function nearestDuePlace(pieces: readonly Point[], wanted: Point): Point {
  return nearestFree(wanted, dueObstacles(pieces), dueReach(pieces));
}

/** Where an opponent would put a due: towards its owner, as far as can be from their pockets. */
export function duePlace(pieces: readonly Point[], owner: Edge): Point {
  return nearestDuePlace(pieces, fromEdge(owner, { x: 0, y: -OUTERMOST }));
}

export function returnedQueen(pieces: readonly Point[]): Coin {
  return { colour: "queen", ...queenPlace(pieces) };
}
