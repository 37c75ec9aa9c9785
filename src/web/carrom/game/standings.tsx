import type { JSX } from "preact";
import {
  gamesWon,
  halfThePoints,
  ruleSetName,
  type CarromState,
  type NameOf,
} from "../../../carrom/index.ts";
import { hasColours, sideName, teamName } from "./names.ts";

function progress(state: CarromState): string[] {
  const { setup, match, phase } = state;
  const { games, gameBoards } = setup.rules;
  if (!hasColours(state)) return [ruleSetName(setup), `past ${halfThePoints(setup.rules)} wins`];
  if (gameBoards === 1) return [ruleSetName(setup)];
  const isInPlay = phase === "stroke" || phase === "due";
  const board = Math.max(1, match.game.boards.length + (isInPlay ? 1 : 0));
  return [
    board > gameBoards ? "Extra board" : `Board ${board} of ${gameBoards}`,
    ...(games > 1 ? [`games ${gamesWon(match).join("–")}`] : []),
  ];
}

function queenWords(state: CarromState, nameOf: NameOf): string {
  const { queen } = state.board;
  if (!("side" in queen)) return queen.status === "on-board" ? "Queen on the board" : "";
  if (queen.status === "awaiting-cover") return "Queen awaits cover";
  const { side } = queen;
  return `Queen: ${hasColours(state) ? sideName(state, side) : teamName(state, side, nameOf)}`;
}

/** How far the match has come, and the queen's state. */
export function Standings({ state, nameOf }: { state: CarromState; nameOf: NameOf }): JSX.Element {
  return (
    <p class="game-standings soft small">
      <span>{progress(state).join(" · ")}</span>
      <span>{queenWords(state, nameOf)}</span>
    </p>
  );
}
