import type { JSX } from "preact";
import {
  type BoardScore,
  endedOnTime,
  forSide,
  scoreSheet,
  type CarromState,
  type NameOf,
  seatsOf,
  type Side,
  SLAM_NAMES,
  sideOf,
  sidesOf,
} from "../../../carrom/index.ts";
import type { TableView } from "../../../host/api/index.ts";
import { numeral, say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { CoinPicture } from "../board/index.ts";
import { concedingSide, earlyEndWords, hasColours, namesThroughout } from "./wording.ts";
import "./score-sheet.css";

interface CellProps {
  state: CarromState;
  score: BoardScore;
  side: Side;
}

function ScoreCell({ state, score, side }: CellProps): JSX.Element {
  const { breaker, winner, points, queen, slam } = score;
  return (
    <td>
      {slam && winner === side && (
        <span class="score-slam">
          <Icon name="star" /> {say(SLAM_NAMES[slam])}
        </span>
      )}
      {hasColours(state) && sideOf(state.setup, breaker) === side && (
        <span role="img" aria-label={t("sheet-broke")} title={t("sheet-broke")}>
          <CoinPicture colour="white" />
        </span>
      )}
      {queen === side && (
        <span role="img" aria-label={t("sheet-queen")} title={t("sheet-queen")}>
          <CoinPicture colour="queen" />
        </span>
      )}
      {winner === side || forSide(points, side) > 0 ? numeral(forSide(points, side)) : "–"}
    </td>
  );
}

/** A concession stands in the column of the side that made it. */
function StoppedCells({ state, words }: { state: CarromState; words?: string }): JSX.Element {
  const sides = sidesOf(state.setup);
  const conceder = concedingSide(state);
  if (conceder === undefined) {
    return (
      <td class="soft small" colSpan={sides.length}>
        {words}
      </td>
    );
  }
  return (
    <>
      {sides.map((side) => (
        <td key={side} class="soft small">
          {side === conceder && words}
        </td>
      ))}
    </>
  );
}

interface GameTableProps {
  state: CarromState;
  nameOf: NameOf;
  game: ReturnType<typeof scoreSheet>[number];
  number: number;
  /** How the game was ended in the middle of a board, if it was. */
  earlyEnd?: string;
}

function GameTable({ state, nameOf, game, number, earlyEnd }: GameTableProps): JSX.Element {
  const sides = sidesOf(state.setup);
  return (
    <table class="score-sheet" dir="ltr">
      {state.setup.rules.games > 1 && <caption>{t("sheet-game", { number })}</caption>}
      <thead>
        <tr>
          <th scope="col">{t("sheet-board")}</th>
          {sides.map((side) => (
            <th key={side} scope="col">
              {seatsOf(state.setup, side).map((seat) => (
                <bdi key={seat} title={nameOf(seat)}>
                  {nameOf(seat)}
                </bdi>
              ))}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {game.lines.map(({ board, score }) => (
          <tr key={board}>
            <th scope="row">{numeral(board)}</th>
            {score ? (
              sides.map((side) => <ScoreCell key={side} state={state} score={score} side={side} />)
            ) : (
              <StoppedCells state={state} words={earlyEnd} />
            )}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("sheet-total")}</th>
          {sides.map((side) => (
            <td key={side}>{numeral(forSide(game.scores, side))}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}

interface ScoreSheetProps {
  view: TableView<"carrom">;
  state: CarromState;
}

/** Whether there is more to a game's score than its strip shows. */
export function hasScoreSheet({ setup, match }: CarromState): boolean {
  return setup.rules.gameBoards > 1 || match.game.boards.length > 0;
}

export function ScoreSheet({ view, state }: ScoreSheetProps): JSX.Element {
  const games = scoreSheet(state);
  return (
    <>
      {games.map((game, index) => (
        <GameTable
          key={index}
          state={state}
          nameOf={namesThroughout(view)}
          game={game}
          number={index + 1}
          earlyEnd={earlyEndWords(view, state)}
        />
      ))}
      {endedOnTime(state) && <p class="soft small">{t("ending-on-time")}</p>}
    </>
  );
}
