// From the game and the physics to the judge's words.
import { toEdge, type Coin, type Edge, type Strike } from "../board.ts";
import type { RestedCoin, Rest } from "../physics/index.ts";
import { colourOf, tallyOf } from "./position.ts";
import { otherSide, sideOf, type Side } from "./sides.ts";
import type { CarromState, Queen } from "./state.ts";
import type { Drop, QueenStanding, Standing } from "./stroke.ts";

function queenStanding(queen: Queen, us: Side): QueenStanding {
  if (queen.status !== "covered") return queen.status;
  return queen.side === us ? "ours" : "theirs";
}

/** The game as the side that strikes next sees it. */
export function standingOf({ setup, board, match }: CarromState): Standing {
  const us = sideOf(board.seat);
  const them = otherSide(us);
  return {
    rules: setup.rules,
    colour: colourOf(board, us),
    onBoard: tallyOf(board.pieces),
    tray: board.trays[us],
    queen: queenStanding(board.queen, us),
    hasRight: board.hasRight[us],
    owed: board.owed[us],
    theyOwe: board.owed[them],
    score: match.game.scores[us],
    theirScore: match.game.scores[them],
    breakTries: board.breakTries,
  };
}

/** Whether a stroke is sent towards the shooter's own frame. One along the line is not. */
export function isBackShot(edge: Edge, { vx, vy }: Strike): boolean {
  return toEdge(edge, { x: vx, y: vy }).y < 0;
}

interface Rested {
  readonly coins: readonly RestedCoin[];
  readonly striker: Rest;
  readonly touched: boolean;
}

/** What a simulated or recorded stroke pocketed. */
export function dropOf({ coins, striker, touched }: Rested, backShot: boolean): Drop {
  const drop = { white: 0, black: 0, queen: false, striker: striker.pocketed, touched, backShot };
  for (const { colour, pocketed } of coins) {
    if (!pocketed) continue;
    if (colour === "queen") drop.queen = true;
    else drop[colour]++;
  }
  return drop;
}

/** The pieces that a stroke left on the board. */
export function piecesLeft({ coins }: Pick<Rested, "coins">): Coin[] {
  return coins.filter(({ pocketed }) => !pocketed).map(({ colour, x, y }) => ({ colour, x, y }));
}
