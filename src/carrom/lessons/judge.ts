// Whether the strokes played so far pass a lesson's position.
import { BOARD, CENTRE, distance, type Point, pocketAt } from "../board.ts";
import type { StrokeOutcome } from "../rules/index.ts";
import type { PlayedStroke } from "./played-stroke.ts";
import type { LessonGoal } from "./position.ts";
import { waysOf } from "./ways.ts";

export type LessonResult =
  | "passed"
  /** The queen is down, and the next stroke must cover her. */
  | "cover-next"
  | "foul"
  | "striker-in"
  /** The coin went in, but not as the lesson teaches. */
  | "other-way"
  | "other-pocket"
  | "missed";

/** Behind the opponent's line and between their base circles, well away from any pocket. */
export const SAFE_ZONE = { halfWidth: 200, from: 252.6 } as const;

function isInSafeZone({ x, y }: Point): boolean {
  return Math.abs(x) <= SAFE_ZONE.halfWidth && y > SAFE_ZONE.from;
}

/** The whites whose centres are outside the outer circle, those in a pocket included. */
export function whitesScattered({ coins }: StrokeOutcome): number {
  const isOut = (coin: Point): boolean => distance(coin, CENTRE) > BOARD.outerCircleRadius;
  return coins.filter((coin) => coin.colour === "white" && isOut(coin)).length;
}

/** `stroke` is the latest. Only "cover-next" is followed by another. */
export function judgeLesson(goal: LessonGoal, stroke: PlayedStroke): LessonResult {
  const { before, strike, outcome, events, after } = stroke;
  const [event] = events;
  if (event?.type === "stroke" && event.ruling.reason === "back-shot") return "foul";
  if (outcome.striker.pocketed) return "striker-in";
  const [first] = outcome.coins;
  switch (goal.kind) {
    case "pot":
      if (!first?.pocketed) return "missed";
      if (pocketAt(first) !== goal.pocket) return "other-pocket";
      return waysOf(before.board.pieces, strike, 0).includes(goal.way) ? "passed" : "other-way";
    case "cover": {
      const { status } = after.board.queen;
      if (status === "covered") return "passed";
      return status === "awaiting-cover" && after.phase === "stroke" ? "cover-next" : "missed";
    }
    case "scatter":
      return whitesScattered(outcome) >= goal.whites ? "passed" : "missed";
    case "hide":
      return first && !first.pocketed && isInSafeZone(first) ? "passed" : "missed";
  }
}
