// The boards of the game in hand, from left to right, with each side's points.
import type { JSX } from "preact";
import { forSide, type GameSheet, type Rules } from "../../../carrom/index.ts";
import { numeral, t } from "../../language/words.ts";
import { CoinPicture } from "../board/picture.tsx";
import type { SideNames } from "./tally.ts";

interface BoardsStripProps {
  game: GameSheet;
  rules: Rules;
  names: SideNames;
}

export function BoardsStrip({ game, rules, names }: BoardsStripProps): JSX.Element {
  const next = game.winner === null ? game.boards.length : undefined;
  const length = Math.max(rules.gameBoards, game.boards.length, (next ?? 0) + 1);
  const boards = Array.from({ length }, (_, index) => game.boards[index]);
  return (
    <table class="scorer-boards" dir="ltr" aria-label={t("sheet-title")}>
      <thead>
        <tr>
          <td />
          {boards.map((_, index) => (
            <th key={index} scope="col" aria-current={index === next ? "step" : undefined}>
              {numeral(index + 1)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {([0, 1] as const).map((side) => (
          <tr key={side}>
            <th scope="row">
              <span class="scorer-badge" data-side={side} />
              <span class="visually-hidden">{names[side]}</span>
            </th>
            {boards.map((board, index) => (
              <td key={index}>
                {board?.winner === side && numeral(forSide(board.points, side))}
                {board?.queen === side && (
                  <span role="img" aria-label={t("sheet-queen")}>
                    <CoinPicture colour="queen" />
                  </span>
                )}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
