// Moving coins about by hand. Everything is in millimetres on the board.
import {
  BOARD,
  CENTRE,
  type Coin,
  distance,
  isClear,
  isOnBoard,
  type Point,
} from "../../../../carrom/index.ts";
import { along, clamp } from "../plane.ts";

const SPACING = 5.5;

/** Places in rings about a point, the nearest first. */
function* placesAround(centre: Point, reach: number): Generator<Point> {
  yield centre;
  for (let ring = 1; ring * SPACING <= reach; ring++) {
    for (let step = 0; step < 6 * ring; step++) {
      yield along(centre, (step * Math.PI) / (3 * ring), ring * SPACING);
    }
  }
}

/** An even scatter of the places where a due may go. */
export function duePlaces(isLegal: (place: Point) => boolean): Point[] {
  return [...placesAround(CENTRE, BOARD.outerCircleRadius)].filter(isLegal);
}

export function nearestTo<Place extends Point>(
  wanted: Point,
  places: readonly Place[],
): Place | undefined {
  return places.toSorted((a, b) => distance(a, wanted) - distance(b, wanted))[0];
}

export function isFree(place: Point, others: readonly Point[]): boolean {
  return isOnBoard(place, BOARD.coinRadius) && isClear(place, BOARD.coinRadius, others);
}

export function freePlaceNear(wanted: Point, others: readonly Point[]): Point {
  for (const place of placesAround(wanted, BOARD.half)) if (isFree(place, others)) return place;
  throw new Error("Nineteen coins can't fill a quarter of the board.");
}

export function withinFrame({ x, y }: Point): Point {
  const limit = BOARD.half - BOARD.coinRadius;
  return { x: clamp(x, -limit, limit), y: clamp(y, -limit, limit) };
}

/** The pieces once one is let go: off the board over a pocket, and otherwise where there is room. */
export function dropped(pieces: readonly Coin[], index: number, at: Point): Coin[] {
  const others = pieces.toSpliced(index, 1);
  const wanted = withinFrame(at);
  if (!isOnBoard(wanted, BOARD.coinRadius)) return others;
  const { x, y } = freePlaceNear(wanted, others);
  return pieces.map((piece, each) => (each === index ? { colour: piece.colour, x, y } : piece));
}
