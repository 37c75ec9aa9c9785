// The score sheet as it is shown, with the board at which a match was stopped.
import type { EarlyEnd } from "./moves.ts";
import type { BoardScore, CarromState, GameSheet } from "./state.ts";

export interface SheetLine {
  /** Counted from 1 in each game. */
  readonly board: number;
  /** A board has a score, or else the match was stopped in it. */
  readonly score?: BoardScore;
  readonly stopped?: EarlyEnd;
}

export interface SheetGame extends Pick<GameSheet, "scores" | "winner"> {
  readonly lines: readonly SheetLine[];
}

function sheetGame({ boards, scores, winner }: GameSheet): SheetGame {
  return { lines: boards.map((score, index) => ({ board: index + 1, score })), scores, winner };
}

/** Every game of the match so far. A match stopped between boards was stopped in the next one. */
export function scoreSheet({ match: { earlierGames, game, result } }: CarromState): SheetGame[] {
  const earlier = earlierGames.map(sheetGame);
  const latest = sheetGame(game);
  if (!result?.conceded && !result?.abandoned) return [...earlier, latest];
  const stopped = result.conceded ? "conceded" : "abandoned";
  const { winner } = result;
  if (game.winner !== null) {
    return [...earlier, latest, { lines: [{ board: 1, stopped }], scores: [0, 0], winner }];
  }
  const lines = [...latest.lines, { board: game.boards.length + 1, stopped } as const];
  return [...earlier, { ...latest, lines, winner }];
}

/** The board that is being played, has just been scored, or saw the match stopped. */
export function boardNumber(state: CarromState): number {
  const lines = scoreSheet(state).at(-1)?.lines.length ?? 0;
  return state.phase === "stroke" || state.phase === "due" ? lines + 1 : Math.max(1, lines);
}
