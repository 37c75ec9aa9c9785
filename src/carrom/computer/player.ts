// The computer's move: a stroke, or the place for a due.
import { BOARD, CENTRE, type Edge, EDGES, fromEdge, type Point, strikeFrom } from "../board.ts";
import {
  type CarromState,
  type Due,
  edgeOf,
  nearestDuePlace,
  nextSeatOf,
  otherSide,
  type PlayerMove,
  replayOffer,
  routineMove,
  seatsOf,
  type Side,
  sideOf,
} from "../rules/index.ts";
import { easeOf, mayPlayBack } from "./ease.ts";
import { along, rotate } from "./maths.ts";
import type { Random } from "../../core/index.ts";
import { evaluateStroke } from "./evaluate.ts";
import { type ShooterView, shooterView } from "./shooter-view.ts";
import { NO_ERROR, type Shot, type Skill, drawError, velocityOf } from "./skill.ts";
import { bestShot } from "./search.ts";

/** Places to try: a quarter turn's bearings, as tangents, and shares of the outer circle's radius. */
const TANGENTS = [-0.6, -0.25, 0, 0.25, 0.6, 1];
const REACHES = [0.45, 0.65, 1];

function placesRoundTheCentre(): Point[] {
  const headings = EDGES.flatMap((edge) =>
    TANGENTS.map((tangent) => rotate(fromEdge(edge, { x: 0, y: 1 }), tangent)),
  );
  return headings.flatMap((heading) =>
    REACHES.map((reach) => along(CENTRE, heading, reach * BOARD.outerCircleRadius)),
  );
}

/** The legal place where a due leaves its owner the hardest pots, and the placer the easiest. */
function awkwardPlace(state: CarromState, { colour }: Due): Point {
  const { setup, board } = state;
  const owner = sideOf(setup, nextSeatOf(state, colour));
  const edgesOf = (side: Side): Edge[] => seatsOf(setup, side).map((seat) => edgeOf(setup, seat));
  const [ownersEdges, placersEdges] = [edgesOf(owner), edgesOf(otherSide(owner))];

  const ownersAdvantage = (place: Point): number => {
    const pieces = [...board.pieces, { colour, ...place }];
    return pieces.reduce((sum, piece) => {
      if (piece.colour === "queen") return sum;
      const isOwners = piece.colour === colour;
      const eases = (isOwners ? ownersEdges : placersEdges).map((edge) =>
        easeOf(piece, edge, pieces, mayPlayBack(setup.rules)),
      );
      return sum + (isOwners ? 1 : -1) * Math.max(...eases);
    }, 0);
  };
  return placesRoundTheCentre()
    .map((wanted) => nearestDuePlace(board.pieces, wanted))
    .map((place) => ({ place, advantage: ownersAdvantage(place) }))
    .reduce((worst, next) => (next.advantage < worst.advantage ? next : worst)).place;
}

const MOST_DRAWS = 20;

/**
 * A shot's velocity with a random error. It may miss, pot the striker or help the other side. Only
 * an error that is a foul, or loses the board by potting the last coin before the queen, is drawn again.
 */
function velocityWithError(
  view: ShooterView,
  shot: Shot,
  { accuracy }: Skill,
  random: Random,
): Point {
  const { backShotsAllowed } = view.standing.rules;
  for (let draws = 1; ; draws++) {
    const velocity = velocityOf(shot, drawError(accuracy, random), backShotsAllowed);
    const { drop, ruling } = evaluateStroke(view, shot.offset, velocity);
    if (ruling.reason !== "last-coin-before-queen" && !drop.directHit) return velocity;
    if (draws < MOST_DRAWS) continue;
    return drop.directHit ? velocityOf(shot, NO_ERROR, backShotsAllowed) : velocity;
  }
}

/** A person may want to play a stalled board out, so the computer waits twice as many turns. */
function leavesReplayToOthers(state: CarromState): boolean {
  const { board, setup } = state;
  return replayOffer(state) === "stalled" && board.idleTurns < 2 * setup.rules.stallTurns;
}

/** The move of whichever seat is to act. The same random numbers and work give the same move. */
export function computerMove(
  state: CarromState,
  skill: Skill,
  work: number,
  random: Random,
): PlayerMove {
  if (state.phase === "over") throw new Error("The game is over, so there is no move to make.");
  const [due] = state.board.toPlace;
  if (due && state.phase === "due") return { type: "place", ...awkwardPlace(state, due) };
  const routine = routineMove(state);
  if (routine && !leavesReplayToOthers(state)) return routine;

  const view = shooterView(state);
  const shot = bestShot(view, skill, work, random);
  const velocity = velocityWithError(view, shot, skill, random);
  return { type: "strike", strike: strikeFrom(view.edge, shot.offset, velocity) };
}
