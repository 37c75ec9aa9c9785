// Tries a stroke with the game's own physics and judge, and scores the result in coins.
import { type Coin, type Colour, type Edge, pocketAt, type Point, strikeFrom } from "../board.ts";
import { type RestedCoin, simulate } from "../physics/index.ts";
import {
  type Drop,
  dropFor,
  judge,
  otherColour,
  PIECE_VALUES,
  queenWorth,
  type Ruling,
  type Standing,
} from "../rules/index.ts";
import { easeOf, mayPlayBack } from "./ease.ts";
import { coveringPockets, type ShooterView } from "./shooter-view.ts";

/** How much more a coin costs when it can't be potted than when it is a sure pot. */
const AWKWARDNESS = 0.8;
/** A coin that has come back to the centre, or is owed. */
const RETURNED_COIN = 1.7;
const QUEEN = 2;
/** What she gains for each point that house rules add to her usual three. */
const QUEEN_POINT = 0.5;
/** Being down to one coin with the queen still up: it can't be potted until she is. */
const STRANDED = 0.7;
/** Playing on, handing the other side the strike, and an easy pot for whoever strikes next. */
const TURN = 1;
const THEIR_TURN = 3;
const EASY_NEXT_POT = 0.8;
/** Playing on with the second try spent is halfway between the two. */
const SECOND_TRY = (TURN - THEIR_TURN) / 2;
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
  const playsBack = mayPlayBack(rules);
  let queenEase: number | undefined;
  for (const piece of pieces) {
    if (rules.scoring === "own-colour" && piece.colour === otherColour(colour)) continue;
    const ease = easeOf(piece, next, pieces, playsBack);
    if (piece.colour === "queen") {
      queenEase = ease;
      continue;
    }
    const partnersEase = partner ? easeOf(piece, partner, pieces, playsBack) : 0;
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

/** Our prospects when the next pot must go into a pocket that covers the queen. */
function withCoverToMake(
  { standing }: ShooterView,
  rested: readonly RestedCoin[],
  ours: SideProspects,
): SideProspects {
  const { rules, colour } = standing;
  const queen = rested.find((piece) => piece.colour === "queen");
  const pockets = coveringPockets(rules, queen ? pocketAt(queen) : standing.queenPocket);
  const pieces = rested.filter(({ pocketed }) => !pocketed);
  const eases = pieces
    .filter((piece) => rules.scoring === "any-colour" || piece.colour === colour)
    .map((piece) => easeOf(piece, 0, pieces, mayPlayBack(rules), pockets));
  return { ...ours, easiestPot: Math.max(0, ...eases) };
}

function queenValue({ rules, score }: Standing): number {
  return QUEEN + QUEEN_POINT * Math.max(0, queenWorth(rules, score) - 3);
}

/** How much of the queen is ours. Awaiting cover, that hangs on the next pot, unless she can wait. */
function shareOfQueen({ queen }: Ruling, { easiestPot }: SideProspects, canWait = false): number {
  if (queen === "awaiting-cover") return 0.4 + 0.5 * (canWait ? 1 : easiestPot);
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
    queenValue(view.standing) * shareOfQueen(ruling, ours, view.standing.rules.forgiving) -
    // It is still stranded when it comes back, and may lie worse.
    (ruling.reason === "last-coin-returns" ? 2 * STRANDED : 0)
  );
}

/** `rested` are the pieces as the stroke left them, before any come back. */
function scoreResult(
  view: ShooterView,
  rested: readonly RestedCoin[],
  drop: Drop,
  ruling: Ruling,
): number {
  const { ending } = ruling;
  if (ending?.winner === "them") return LOSS;
  const { standing, ourEdges, theirEdges } = view;
  const pieces = rested.filter(({ pocketed }) => !pocketed);
  const anywhere = prospectsOf(view, pieces, standing.colour, ourEdges);
  const needsPocket = standing.rules.cover && ruling.queen === "awaiting-cover";
  const ours = needsPocket ? withCoverToMake(view, rested, anywhere) : anywhere;
  const theirs = prospectsOf(view, pieces, otherColour(standing.colour), theirEdges);
  const onPoints = standing.rules.scoring === "any-colour";
  const lead = onPoints
    ? leadOnPoints(drop, ruling, ours)
    : leadOnCoins(view, ruling, ours, theirs);

  if (ending?.winner === "us") {
    return lead + TURN + EASY_NEXT_POT + WIN + (onPoints ? 0 : POINT * ending.points);
  }
  if (ruling.reason === "second-try") return lead + SECOND_TRY + EASY_NEXT_POT * ours.easiestPot;
  // A missed break is tried again, but has gained nothing.
  const isOnStrike = ruling.turnGoesOn && drop.touched;
  if (isOnStrike) return lead + TURN + EASY_NEXT_POT * ours.easiestPot;
  return theirs === NO_OPPONENT
    ? lead + EASY_NEXT_POT * ours.easiestPot
    : lead - THEIR_TURN - EASY_NEXT_POT * theirs.easiestPot;
}

function comesOff(drop: Drop, { ending, turnGoesOn, reason }: Ruling): boolean {
  if (ending?.winner === "us") return true;
  const isMiss = reason === "second-try" || reason === "wrong-pocket";
  return turnGoesOn && drop.touched && !drop.striker && !isMiss;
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
  const drop = dropFor(standing, 0, coins, strike, result);
  const ruling = judge(standing, drop);
  return {
    drop,
    ruling,
    value: scoreResult(view, result.coins, drop, ruling),
    succeeds: comesOff(drop, ruling),
    work: (result.events + OVERHEAD_EVENTS) * (coins.length + OVERHEAD_PIECES),
  };
}
