// The slip that lies beside a real board, with a box for all that the match's rules can need.
import type { JSX } from "preact";
import { type CarromSetup, departuresOf, type Rules, setupName } from "../../../carrom/index.ts";
import { numeral, say, t } from "../../language/words.ts";

function fromOne(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at + 1);
}

interface Grid {
  readonly title: string;
  readonly columns: readonly string[];
}

function gridsFor({ gameBoards, games, scoring, queen }: Rules): Grid[] {
  const gameNames = fromOne(games).map((number) => t("sheet-game", { number }));
  if (gameBoards > 1) {
    const boards = fromOne(gameBoards).map((board) => numeral(board));
    // The extra board is for a game that is level after the last.
    const columns = [...boards, t("print-extra"), t("sheet-total")];
    return gameNames.map((name) => ({ title: games > 1 ? name : "", columns }));
  }
  const counted = [t("scorer-coins-left"), ...(queen ? [t("sheet-queen")] : [])];
  return [{ title: "", columns: [...(scoring === "own-colour" ? counted : []), t("hall-score")] }];
}

function rulesLine(game: CarromSetup): string {
  const { gamePoints: points, gameBoards: boards } = game.rules;
  const length = boards > 1 ? [t("print-game-length", { points, boards })] : [];
  return [say(setupName(game)), ...length, ...departuresOf(game).map(say)].join(" · ");
}

interface ScoreCardProps {
  /** The tournament and the round. */
  heading: JSX.Element;
  board: number;
  names: readonly [string, string];
  game: CarromSetup;
}

export function ScoreCard({ heading, board, names, game }: ScoreCardProps): JSX.Element {
  return (
    <article class="score-card">
      <header>
        <h2>{t("print-board", { board })}</h2>
        <p>{heading}</p>
      </header>
      {gridsFor(game.rules).map(({ title, columns }) => (
        <table key={title}>
          <thead>
            <tr>
              <th scope="col">{title || t("standings-name")}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name) => (
              <tr key={name}>
                <th scope="row">
                  <bdi>{name}</bdi>
                </th>
                {columns.map((column) => (
                  <td key={column} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      ))}
      <footer>
        {game.rules.games > 1 && <p>{t("print-games-won")}</p>}
        {names.map((name) => (
          <p key={name}>{t("print-signature", { name })}</p>
        ))}
      </footer>
      <small>{rulesLine(game)}</small>
    </article>
  );
}
