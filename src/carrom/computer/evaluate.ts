// Tries a stroke with the game's own physics and judge, and scores the result in coins.
import {
  type Coin,
  type CoinColour,
  type Colour,
  type Edge,
  type Point,
  type Stretch,
  strikeFrom,
  strikerStretches,
  toEdge,
} from "../board.ts";
import {
  type CarromState,
  type Drop,
  dropOf,
  edgeOf,
  isBackShot,
  judge,
  otherColour,
  PIECE_VALUES,
  type Ruling,
  type Standing,
  standingOf,
} from "../rules/index.ts";
import { easeOf } from "./ease.ts";
import { simulate } from "../physics/index.ts";

/** The game as the player on turn sees it: the board is turned so that they sit at edge 0. */
export interface ShooterView {
  /** Where they really sit. */
  readonly edge: Edge;
  readonly standing: Standing;
  readonly coins: readonly Coin[];
  readonly stretches: readonly Stretch[];
  /** The edges that each side strikes from, the next to strike first. Practice has no opponent. */
  readonly ourEdges: readonly Edge[];
  readonly theirEdges: readonly Edge[];
  /** The pieces worth potting now. */
  readonly targets: readonly Coin[];
}

/** Whether potting a piece of this colour, and nothing else, would keep the turn. */
function isWorthPotting(colour: CoinColour, standing: Standing): boolean {
  if (standing.rules.scoring === "any-colour") return true;
  if (colour === "queen") return standing.hasRight && standing.owed === 0;
  const isEarly = standing.queen === "on-board" && standing.onBoard[colour] === 1;
  return colour === standing.colour && !isEarly;
}

export function shooterView(state: CarromState): ShooterView {
  const { setup, board } = state;
  const edge = edgeOf(setup, board.seat);
  const standing = standingOf(state);
  const coins = board.pieces.map((piece) => {
    const { x, y } = toEdge(edge, piece);
    return { colour: piece.colour, x, y };
  });
  const opponents: readonly Edge[] = setup.players === 2 ? [2] : [1, 3];
  return {
    edge,
    standing,
    coins,
    stretches: strikerStretches(0, coins),
    ourEdges: setup.players === 2 || setup.practice ? [0] : [0, 2],
    theirEdges: setup.practice ? [] : opponents,
    targets: coins.filter(({ colour }) => isWorthPotting(colour, standing)),
  };
}

/** How much more a coin costs when it can't be potted than when it is a sure pot. */
const AWKWARDNESS = 0.8;
/** A coin that has come back to the centre, or is owed. */
const RETURNED_COIN = 1.7;
const QUEEN = 2;
/** Being down to one coin with the queen still up: it can't be potted until she is. */
const STRANDED = 0.7;
/** Playing on, handing the other side the strike, and an easy pot for whoever strikes next. */
const TURN = 1;
const THEIR_TURN = 3;
const EASY_NEXT_POT = 0.8;
/** Winning now rather than later, and each point that it brings. */
const WIN = 1.5;
const POINT = 0.05;
const LOSS = -40;
/** Freestyle's points for an average coin. */
const POINTS_PER_COIN = 15;

/** One side's view of the pieces left. */
interface SideProspects {
  /** The coins that it has to pot, with the awkward ones counting for more. */
  readonly burden: number;
  readonly easiestPot: number;
}

const NO_OPPONENT: SideProspects = { burden: 0, easiestPot: 0 };

function prospectsOf(
  { standing: { rules } }: ShooterView,
  pieces: readonly Coin[],
  colour: Colour,
  [next, partner]: readonly Edge[],
): SideProspects {
  if (next === undefined) return NO_OPPONENT;
  let [burden, coins, easiestPot] = [0, 0, 0];
  let queenEase: number | undefined;
  for (const piece of pieces) {
    if (rules.scoring === "own-colour" && piece.colour === otherColour(colour)) continue;
    const ease = easeOf(piece, next, pieces, rules.backShotsAllowed);
    if (piece.colour === "queen") {
      queenEase = ease;
      continue;
    }
    const partnersEase = partner ? easeOf(piece, partner, pieces, rules.backShotsAllowed) : 0;
    burden += 1 + AWKWARDNESS * (1 - Math.max(ease, partnersEase));
    easiestPot = Math.max(easiestPot, ease);
    coins++;
  }
  if (queenEase === undefined) return { burden, easiestPot };
  burden -= AWKWARDNESS * queenEase;
  return coins === 1
    ? { burden: burden + STRANDED, easiestPot: queenEase }
    : { burden, easiestPot: Math.max(easiestPot, queenEase) };
}

/** How much of the queen is ours. Awaiting cover, that hangs on the next pot. */
function shareOfQueen({ queen }: Ruling, { easiestPot }: SideProspects): number {
  if (queen === "awaiting-cover") return 0.4 + 0.5 * easiestPot;
  return queen === "ours" ? 1 : 0;
}

function leadOnPoints(drop: Drop, ruling: Ruling, ours: SideProspects): number {
  const { white, black, queen } = PIECE_VALUES;
  const { returned } = ruling;
  const coins = white * (drop.white - returned.white) + black * (drop.black - returned.black);
  return (coins + queen * shareOfQueen(ruling, ours)) / POINTS_PER_COIN;
}

function leadOnCoins(
  view: ShooterView,
  ruling: Ruling,
  ours: SideProspects,
  theirs: SideProspects,
): number {
  const { colour } = view.standing;
  const ourDues = ruling.returned[colour] + ruling.owed;
  const theirDues =
    theirs === NO_OPPONENT ? 0 : ruling.returned[otherColour(colour)] + ruling.theyOwe;
  return (
    theirs.burden -
    ours.burden +
    RETURNED_COIN * (theirDues - ourDues) +
    QUEEN * shareOfQueen(ruling, ours)
  );
}

/** `pieces` are those that the stroke left on the board, before any come back. */
function scoreResult(
  view: ShooterView,
  pieces: readonly Coin[],
  drop: Drop,
  ruling: Ruling,
): number {
  const { ending } = ruling;
  if (ending?.winner === "them") return LOSS;
  const { standing, ourEdges, theirEdges } = view;
  const ours = prospectsOf(view, pieces, standing.colour, ourEdges);
  const theirs = prospectsOf(view, pieces, otherColour(standing.colour), theirEdges);
  const onPoints = standing.rules.scoring === "any-colour";
  const lead = onPoints
    ? leadOnPoints(drop, ruling, ours)
    : leadOnCoins(view, ruling, ours, theirs);

  if (ending?.winner === "us") {
    return lead + TURN + EASY_NEXT_POT + WIN + (onPoints ? 0 : POINT * ending.points);
  }
  // A missed break is tried again, but has gained nothing.
  const isOnStrike = ruling.turnGoesOn && drop.touched;
  if (isOnStrike) return lead + TURN + EASY_NEXT_POT * ours.easiestPot;
  return theirs === NO_OPPONENT
    ? lead + EASY_NEXT_POT * ours.easiestPot
    : lead - THEIR_TURN - EASY_NEXT_POT * theirs.easiestPot;
}

export interface Evaluation {
  readonly drop: Drop;
  readonly ruling: Ruling;
  readonly value: number;
  /** Whether it pots something and plays on at no cost, or wins. */
  readonly succeeds: boolean;
  /** What the evaluation cost, in the units of `WORK_PER_SECOND`. */
  readonly work: number;
}

/** Setting up and scoring a stroke take about as long as this many of its events. */
const OVERHEAD_EVENTS = 12;
/** An event takes time for each piece on the board, and for about this many more. */
const OVERHEAD_PIECES = 8;

export function evaluateStroke(view: ShooterView, offset: number, velocity: Point): Evaluation {
  const { coins, standing } = view;
  const strike = strikeFrom(0, offset, velocity);
  const result = simulate(coins, strike);
  const drop = dropOf(result, isBackShot(0, strike));
  const ruling = judge(standing, drop);
  const left = result.coins.filter(({ pocketed }) => !pocketed);
  return {
    drop,
    ruling,
    value: scoreResult(view, left, drop, ruling),
    succeeds:
      ruling.ending?.winner === "us" || (ruling.turnGoesOn && drop.touched && !drop.striker),
    work: (result.events + OVERHEAD_EVENTS) * (coins.length + OVERHEAD_PIECES),
  };
}
