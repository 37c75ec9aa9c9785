// Positions from seeded games between computers, and the goals that each could be set.
import { shooterView } from "../../src/carrom/computer/shooter-view.ts";
import {
  carrom,
  type CarromState,
  checkPosition,
  type Coin,
  computerMove,
  type Goal,
  PIECE_ORDER,
  seatToMove,
  setupFor,
  SKILLS,
  startFrom,
  strikerStretches,
  tallyOf,
} from "../../src/carrom/index.ts";
import { play, type Random, unwrap } from "../../src/core/index.ts";

/** More are hard to tell apart on a phone. */
export const MOST_PIECES = 9;
const MOST_MOVES = 120;
/** Hasty players leave more coins near the pockets. */
const WORK = 4000;
const LONGEST_FINISH = 3;

/** The board as its shooter sees it, with their coins white, on whole millimetres. */
function piecesOf(state: CarromState): Coin[] {
  const { coins, standing } = shooterView(state);
  const seen = coins.map(({ colour, x, y }): Coin => {
    const side = colour === standing.colour ? "white" : "black";
    return { colour: colour === "queen" ? colour : side, x: Math.round(x), y: Math.round(y) };
  });
  return PIECE_ORDER.flatMap((colour) => seen.filter((piece) => piece.colour === colour));
}

function isUsable(pieces: readonly Coin[]): boolean {
  return (
    pieces.length <= MOST_PIECES &&
    checkPosition(startFrom(pieces).setup, { pieces }).ok &&
    strikerStretches(0, pieces).length > 0
  );
}

/** One board of Family or Quick between club players. Rounding spoils a few of its positions. */
export function* positionsOfGame(random: Random): Generator<Coin[]> {
  let state = carrom.start(setupFor(random.below(2) === 0 ? "family" : "quick"));
  for (let moves = 0; moves < MOST_MOVES && state.phase !== "over"; moves++) {
    const { phase, board } = state;
    const isOpenPlay = board.breakTries === null && board.queen.status !== "awaiting-cover";
    if (phase === "stroke" && isOpenPlay) {
      const pieces = piecesOf(state);
      if (isUsable(pieces)) yield pieces;
    }
    const move = computerMove(state, SKILLS.club, WORK, random);
    ({ state } = unwrap(play(carrom, state, seatToMove(state) ?? 0, move, random)));
  }
}

/** The goals that the rules would let be met, the rarer first. */
export function goalsFor(pieces: readonly Coin[]): Goal[] {
  const { white } = tallyOf(pieces);
  const hasQueen = pieces.some(({ colour }) => colour === "queen");
  const strokes = white + (hasQueen ? 1 : 0);
  // The last white may not go in before the queen.
  const spare = white - (hasQueen ? 1 : 0);
  const goals: Goal[] = [];
  if (spare >= 2) goals.push({ kind: "pot-two" });
  if (strokes > 1 && strokes <= LONGEST_FINISH) goals.push({ kind: "finish", strokes });
  if (hasQueen && white > 1) goals.push({ kind: "queen" });
  for (let coin = 0; coin < white && spare > 0; coin++) goals.push({ kind: "pot", coin });
  return goals;
}
