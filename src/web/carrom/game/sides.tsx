import type { JSX } from "preact";
import {
  type CarromState,
  type CoinColour,
  coinsOf,
  colourOf,
  forSide,
  coloursIn,
  holderOf,
  pointsHeld,
  seatsOf,
  type Side,
  sideOf,
  sidesOf,
  tallyOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { sitterName } from "../../friends/sitters.ts";
import { CoinPicture } from "../board/index.ts";
import { hasColours } from "./wording.ts";
import "./sides.css";

interface SidesProps {
  view: TableView<"carrom">;
  state: CarromState;
  /** What the stroke now playing has pocketed so far. */
  sunk: readonly CoinColour[];
}

function Sitter({ view, seat }: { view: TableView<"carrom">; seat: Seat }): JSX.Element {
  const sitter = view.seats[seat];
  const isAway = sitter?.kind === "person" && !sitter.mine && !sitter.present;
  return (
    <span>
      {sitterName(view.seats, seat)}
      {isAway && <span class="bad"> (away)</span>}
    </span>
  );
}

function Tray({ state, sunk, side }: SidesProps & { side: Side }): JSX.Element {
  const { trays, queen } = state.board;
  const arriving = sunk.filter((it) => it !== "queen" && holderOf(state, it) === side);
  const coins = [...coloursIn(forSide(trays, side)), ...arriving];
  const hasQueen = "side" in queen && queen.side === side;
  const isQueenArriving = sunk.includes("queen") && sideOf(state.setup, state.board.seat) === side;
  const { white, black } = tallyOf(coins.map((colour) => ({ colour })));
  const label = `Pocketed: ${white} white, ${black} black${hasQueen ? " and the queen" : ""}`;
  return (
    <div class="game-tray" role="img" aria-label={label}>
      {coins.map((colour, index) => (
        <span key={index}>
          <CoinPicture colour={colour} />
        </span>
      ))}
      {(hasQueen || isQueenArriving) && (
        <span class={`game-tray-queen ${queen.status}`}>
          <CoinPicture colour="queen" />
        </span>
      )}
    </div>
  );
}

/** The figure that decides this kind of game, and its unit. */
function scoreOf(state: CarromState, side: Side): [number, string] {
  const { setup, board, match } = state;
  if (!hasColours(state)) return [pointsHeld(board, side), "points"];
  if (setup.rules.gameBoards > 1) return [forSide(match.game.scores, side), "points"];
  return [coinsOf(setup, side) - forSide(board.trays, side)[colourOf(board, side)], "to go"];
}

function SideCard(props: SidesProps & { side: Side }): JSX.Element {
  const { view, state, side } = props;
  const { board, setup, phase } = state;
  const [score, unit] = scoreOf(state, side);
  const colour = colourOf(board, side);
  const isOnTurn = phase === "stroke" && sideOf(state.setup, board.seat) === side;
  return (
    <li class="game-side" aria-current={isOnTurn}>
      <p class="game-side-names">
        {seatsOf(setup, side).map((seat) => (
          <Sitter key={seat} view={view} seat={seat} />
        ))}
      </p>
      <p class="game-side-score">
        <strong>{score}</strong> {unit}
      </p>
      <p class="game-side-note">
        {hasColours(state) && (
          <>
            <CoinPicture colour={colour} /> <span class="game-side-colour">{colour}</span>
          </>
        )}
        {forSide(board.owed, side) > 0 && <span class="bad"> owes {board.owed[side]}</span>}
      </p>
      <Tray {...props} />
    </li>
  );
}

export function Sides(props: SidesProps): JSX.Element {
  return (
    <ul class="game-sides" aria-label="Score">
      {sidesOf(props.state.setup).map((side) => (
        <SideCard key={side} {...props} side={side} />
      ))}
    </ul>
  );
}
