import type { JSX } from "preact";
import { SIDES, type CarromState, type GameSheet, type NameOf } from "../../../carrom/index.ts";
import { CoinPicture } from "../board/index.ts";
import { teamName } from "./names.ts";

interface SheetProps {
  state: CarromState;
  nameOf: NameOf;
}

function GameTable({
  state,
  nameOf,
  game,
  number,
}: SheetProps & { game: GameSheet; number: number }): JSX.Element {
  return (
    <table class="game-sheet">
      {state.setup.rules.games > 1 && <caption>Game {number}</caption>}
      <thead>
        <tr>
          <th scope="col">Board</th>
          <th scope="col">Break</th>
          {SIDES.map((side) => (
            <th key={side} scope="col">
              {teamName(state, side, nameOf)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.boards.map(({ breaker, winner, points, queen }, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            <td>{nameOf(breaker)}</td>
            {SIDES.map((side) => (
              <td key={side}>
                {queen === side && (
                  <span role="img" aria-label="Covered the queen">
                    <CoinPicture colour="queen" />
                  </span>
                )}{" "}
                {winner === side ? points[side] : "–"}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            Total
          </th>
          {SIDES.map((side) => (
            <td key={side}>{game.scores[side]}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

export function ScoreSheet(props: SheetProps): JSX.Element {
  const { earlierGames, game } = props.state.match;
  return (
    <>
      {[...earlierGames, game].map((sheet, index) => (
        <GameTable key={index} {...props} game={sheet} number={index + 1} />
      ))}
    </>
  );
}
