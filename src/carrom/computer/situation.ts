import {
  type Coin,
  type CoinColour,
  type Edge,
  type Stretch,
  strikerStretches,
  toEdge,
} from "../board.ts";
import { type CarromState, edgeOf, type Standing, standingOf } from "../rules/index.ts";

/** The game as the player on turn sees it: the board is turned so that they sit at edge 0. */
export interface Situation {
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
export function isWorthPotting(colour: CoinColour, standing: Standing): boolean {
  if (standing.rules.scoring === "any-colour") return true;
  if (colour === "queen") return standing.hasRight && standing.owed === 0;
  const isEarly = standing.queen === "on-board" && standing.onBoard[colour] === 1;
  return colour === standing.colour && !isEarly;
}

export function situationOf(state: CarromState): Situation {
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
