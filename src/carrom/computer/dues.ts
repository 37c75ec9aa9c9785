import { BOARD, CENTRE, type Edge, EDGES, fromEdge, type Point } from "../board.ts";
import {
  type CarromState,
  type Due,
  edgeOf,
  nearestDuePlace,
  nextSeatOf,
  otherSide,
  seatsOf,
  type Side,
  sideOf,
} from "../rules/index.ts";
import { easeOf } from "./ease.ts";
import { along, veer } from "./vectors.ts";

/** Places to try: a quarter turn's bearings, as tangents, and shares of the outer circle's radius. */
const TANGENTS = [-0.6, -0.25, 0, 0.25, 0.6, 1];
const REACHES = [0.45, 0.65, 1];

function placesRoundTheCentre(): Point[] {
  const headings = EDGES.flatMap((edge) =>
    TANGENTS.map((tangent) => veer(fromEdge(edge, { x: 0, y: 1 }), tangent)),
  );
  return headings.flatMap((heading) =>
    REACHES.map((reach) => along(CENTRE, heading, reach * BOARD.outerCircleRadius)),
  );
}

/** The legal place where a due leaves its owner the hardest pots, and the placer the easiest. */
export function awkwardPlace(state: CarromState, { colour }: Due): Point {
  const { setup, board } = state;
  const owner = sideOf(nextSeatOf(state, colour));
  const edgesOf = (side: Side): Edge[] => seatsOf(setup, side).map((seat) => edgeOf(setup, seat));
  const [ownersEdges, placersEdges] = [edgesOf(owner), edgesOf(otherSide(owner))];

  const ownersComfort = (place: Point): number => {
    const pieces = [...board.pieces, { colour, ...place }];
    return pieces.reduce((sum, piece) => {
      if (piece.colour === "queen") return sum;
      const isOwners = piece.colour === colour;
      const eases = (isOwners ? ownersEdges : placersEdges).map((edge) =>
        easeOf(piece, edge, pieces, setup.rules.backShotsAllowed),
      );
      return sum + (isOwners ? 1 : -1) * Math.max(...eases);
    }, 0);
  };
  return placesRoundTheCentre()
    .map((wanted) => nearestDuePlace(board.pieces, wanted))
    .map((place) => ({ place, comfort: ownersComfort(place) }))
    .reduce((worst, next) => (next.comfort < worst.comfort ? next : worst)).place;
}
