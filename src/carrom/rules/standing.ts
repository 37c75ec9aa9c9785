// Turns a game and a simulated stroke into what the judge is given.
import {
  type Coin,
  type Edge,
  isBehindLine,
  type Pocket,
  pocketAt,
  POCKETS,
  type Strike,
  toEdge,
} from "../board.ts";
import { directHitOf, type Rest, type RestedCoin } from "../physics/index.ts";
import { colourOf, pointsHeld, startingCoins, tallyOf } from "./position.ts";
import { handicapOf, type Rules } from "./rule-sets.ts";
import {
  type CarromState,
  edgeOf,
  forSide,
  otherSide,
  type Queen,
  type Side,
  sideOf,
  sidesOf,
} from "./state.ts";
import {
  COINS_OF_A_COLOUR,
  type Drop,
  type Foul,
  foulIn,
  type QueenStanding,
  type Standing,
} from "./stroke.ts";

function queenStanding(queen: Queen, us: Side): QueenStanding {
  if (!("side" in queen)) return queen.status;
  if (queen.side !== us) return "theirs";
  return queen.status === "covered" ? "ours" : queen.status;
}

/** The parts of a standing that only house rules, handicaps and practice have. */
function extrasOf({ setup, board }: CarromState, us: Side): Partial<Standing> {
  const { seat, queen } = board;
  const coins = startingCoins(setup, board.breaker);
  const pocket =
    "side" in queen && queen.side === us && queen.pocket !== undefined && POCKETS[queen.pocket];
  const hasSecondTry = handicapOf(setup, seat).secondTry && !board.secondTryUsed && !setup.practice;
  const rivals = sidesOf(setup).filter((side) => side !== us);
  return {
    ...(Math.min(coins.white, coins.black) < COINS_OF_A_COLOUR && { coins }),
    ...(pocket && { queenPocket: pocketAt(toEdge(edgeOf(setup, seat), pocket)) }),
    ...(hasSecondTry && { secondTry: true }),
    ...(rivals.length > 1 && {
      rivalPoints: Math.max(...rivals.map((it) => pointsHeld(board, it))),
    }),
    ...(setup.practice && { practice: true }),
  };
}

/** The game as the side that strikes next sees it. */
export function standingOf(state: CarromState): Standing {
  const { setup, board, match } = state;
  const us = sideOf(setup, board.seat);
  const them = otherSide(us);
  return {
    rules: setup.rules,
    colour: colourOf(board, us),
    onBoard: tallyOf(board.pieces),
    tray: forSide(board.trays, us),
    queen: queenStanding(board.queen, us),
    hasRight: forSide(board.hasRight, us),
    owed: forSide(board.owed, us),
    theyOwe: forSide(board.owed, them),
    score: forSide(match.game.scores, us),
    theirScore: forSide(match.game.scores, them),
    breakTries: board.breakTries,
    ...extrasOf(state, us),
  };
}

/** Whether a stroke is sent towards the shooter's own frame. One along the line is not. */
export function isBackShot(edge: Edge, { vx, vy }: Strike): boolean {
  return toEdge(edge, { x: vx, y: vy }).y < 0;
}

interface StrokeRest {
  readonly coins: readonly RestedCoin[];
  readonly striker: Rest;
  readonly touched: boolean;
}

/** What a stroke pocketed, house rules aside. */
export function dropOf({ coins, striker, touched }: StrokeRest, backShot: boolean): Drop {
  const drop = { white: 0, black: 0, queen: false, striker: striker.pocketed, touched, backShot };
  for (const { colour, pocketed } of coins) {
    if (!pocketed) continue;
    if (colour === "queen") drop.queen = true;
    else drop[colour]++;
  }
  return drop;
}

/** The pieces that a stroke left on the board. */
export function piecesLeft({ coins }: Pick<StrokeRest, "coins">): Coin[] {
  return coins.filter(({ pocketed }) => !pocketed).map(({ colour, x, y }) => ({ colour, x, y }));
}

/** Whether a coin in this pocket covers a queen that went into that one. */
export function coversFrom({ cover }: Rules, queenPocket: Pocket, pocket: Pocket): boolean {
  return cover === undefined || (cover === "same-pocket") === (pocket === queenPocket);
}

function isWrongPocket(standing: Standing, edge: Edge, { coins }: StrokeRest): boolean {
  const { rules, colour } = standing;
  const down = coins.filter(({ pocketed }) => pocketed);
  const pocketOf = (piece: RestedCoin): Pocket => pocketAt(toEdge(edge, piece));
  const queen = down.find((piece) => piece.colour === "queen");
  const queenPocket = queen ? pocketOf(queen) : standing.queenPocket;
  if (queenPocket === undefined) return false;
  const ours = down.filter((it) =>
    rules.scoring === "any-colour" ? it !== queen : it.colour === colour,
  );
  return ours.length > 0 && !ours.some((coin) => coversFrom(rules, queenPocket, pocketOf(coin)));
}

function hitsBehindLine(
  edge: Edge,
  before: readonly Coin[],
  directHit: number | undefined,
): boolean {
  const piece = directHit === undefined ? undefined : before[directHit];
  return piece !== undefined && isBehindLine(edge, piece);
}

/** What a recorded stroke did, by the first contact that was stored with it. */
export function recordedDrop(
  standing: Standing,
  edge: Edge,
  before: readonly Coin[],
  strike: Strike,
  rest: StrokeRest & { readonly directHit?: number },
): Drop {
  const { noDirectHit, cover } = standing.rules;
  const drop = dropOf(rest, isBackShot(edge, strike));
  if (!noDirectHit && !cover) return drop;
  return {
    ...drop,
    ...(noDirectHit && hitsBehindLine(edge, before, rest.directHit) && { directHit: true }),
    ...(cover && isWrongPocket(standing, edge, rest) && { wrongPocket: true }),
  };
}

/** What a simulated stroke did. `edge` is where the shooter sits, as the pieces are given. */
export function dropFor(
  standing: Standing,
  edge: Edge,
  before: readonly Coin[],
  strike: Strike,
  rest: StrokeRest,
): Drop {
  const hit = standing.rules.noDirectHit
    ? { ...rest, directHit: directHitOf(before, strike) }
    : rest;
  return recordedDrop(standing, edge, before, strike, hit);
}

/** The foul that a stroke would be, which is known before it is played. */
export function foulOf({ setup, board }: CarromState, strike: Strike): Foul | undefined {
  const edge = edgeOf(setup, board.seat);
  const isDirect =
    setup.rules.noDirectHit &&
    hitsBehindLine(edge, board.pieces, directHitOf(board.pieces, strike));
  return foulIn(setup.rules, {
    backShot: isBackShot(edge, strike),
    ...(isDirect && { directHit: true }),
  });
}
