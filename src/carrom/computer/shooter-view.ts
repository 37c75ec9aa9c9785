// The game as the computer looks at it.
import {
  type Coin,
  type CoinColour,
  type Edge,
  EDGES,
  type Pocket,
  pocketAt,
  POCKETS,
  type Point,
  type Stretch,
  strikerStretches,
  toEdge,
} from "../board.ts";
import {
  type CarromState,
  coversFrom,
  edgeOf,
  nextSeat,
  type Rules,
  type Standing,
  standingOf,
} from "../rules/index.ts";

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
  /** Where to pot them: anywhere, unless the queen awaits cover under a rule about pockets. */
  readonly pockets: readonly Point[];
  /** The leader wins when the round ends, so only pots count now. */
  readonly isTimeUp: boolean;
}

export function coveringPockets(rules: Rules, queenPocket: Pocket | undefined): readonly Point[] {
  if (queenPocket === undefined) return POCKETS;
  return POCKETS.filter((pocket) => coversFrom(rules, queenPocket, pocketAt(pocket)));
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
  const next = EDGES[(edgeOf(setup, nextSeat(setup, board.seat)) + 4 - edge) % 4] ?? 0;
  const opponents: readonly Edge[] = setup.players === 4 ? [1, 3] : [next];
  return {
    edge,
    standing,
    coins,
    stretches: strikerStretches(0, coins),
    ourEdges: setup.players === 4 && !setup.practice ? [0, 2] : [0],
    theirEdges: setup.practice ? [] : opponents,
    targets: coins.filter(({ colour }) => isWorthPotting(colour, standing)),
    pockets: coveringPockets(standing.rules, standing.queenPocket),
    isTimeUp: state.timeUp ?? false,
  };
}
