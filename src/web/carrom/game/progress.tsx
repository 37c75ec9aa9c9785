import type { JSX } from "preact";
import {
  boardNumber,
  type CarromState,
  gamesWon,
  halfThePoints,
  setupName,
} from "../../../carrom/index.ts";
import { say, t } from "../../language/words.ts";
import { hasColours, scoreLine } from "./wording.ts";

/** The rules' name, and how far the match has come. */
export function Progress({ state }: { state: CarromState }): JSX.Element {
  const { setup, match } = state;
  const { games, gameBoards: boards } = setup.rules;
  const board = boardNumber(state);
  const facts = [
    !hasColours(state) &&
      setup.players !== 3 &&
      t("game-past", { points: halfThePoints(setup.rules) }),
    boards > 1 && (board > boards ? t("game-extra-board") : t("game-board-of", { board, boards })),
    games > 1 && t("game-games", { score: scoreLine(gamesWon(match)) }),
    state.timeUp && state.phase !== "over" && t("game-last-round"),
  ];
  return (
    <>
      <bdi>{say(setupName(setup))}</bdi>
      {facts.map((fact) => fact && ` · ${fact}`)}
    </>
  );
}
