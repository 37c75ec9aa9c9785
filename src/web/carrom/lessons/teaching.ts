// What a lesson says, and how much it shows at each step.
import {
  type CarromState,
  type LessonGoal,
  type LessonId,
  type LessonPosition,
  lessonStart,
  modelStrike,
  type Point,
} from "../../../carrom/index.ts";
import { type Phrase, phrase, type PlainKey } from "../../../words/index.ts";
import type { Marks } from "../academy/marks.tsx";
import { type Track, tracksOf } from "../academy/tracks.tsx";
import { along, bearing } from "../board/plane.ts";

const TEXTS: Readonly<Record<Exclude<LessonId, "break">, PlainKey>> = {
  straight: "lesson-straight-text",
  cut: "lesson-cut-text",
  placing: "lesson-placing-text",
  power: "lesson-power-text",
  rebound: "lesson-rebound-text",
  double: "lesson-double-text",
  glance: "lesson-glance-text",
  cannon: "lesson-cannon-text",
  "back-coin": "lesson-back-coin-text",
  queen: "lesson-queen-text",
  safety: "lesson-safety-text",
};

export const NOTES: Readonly<Partial<Record<LessonId, PlainKey>>> = {
  "back-coin": "lesson-back-coin-note",
  queen: "lesson-queen-note",
  safety: "lesson-safety-note",
};

export function lessonText(id: LessonId, { goal }: LessonPosition): Phrase {
  if (id !== "break") return phrase(TEXTS[id]);
  return phrase("lesson-break-text", { count: goal.kind === "scatter" ? goal.whites : 0 });
}

/** By step: the model's tracks, its place and the aim guide; then no tracks; then only the target. */
export const HELP_BY_STEP = ["tracks", "place", "none"] as const;
export type LessonHelp = (typeof HELP_BY_STEP)[number];

/** Which of the model's strokes comes next: the second, once the queen waits for her cover. */
export function modelIndex({ board }: CarromState): number {
  return Number(board.queen.status === "awaiting-cover");
}

/** In mm. Of the striker's way after a cut, this much shows that it goes off the other way. */
const AFTER_A_CUT = 150;

/** The part of a piece's track that the lesson is about. */
function cornersShown(goal: LessonGoal, { piece, corners }: Track): readonly Point[] {
  const way = goal.kind === "pot" ? goal.way : undefined;
  const firstSlide = corners.slice(0, 2);
  if (goal.kind === "scatter") return piece === "striker" ? firstSlide : [];
  if (piece !== "striker" && piece !== 0) return way === "cannon" ? firstSlide : [];
  const [, hit, next] = corners;
  if (piece === 0 || way !== "cut" || !hit || !next) return corners;
  return [...firstSlide, along(hit, bearing(hit, next), AFTER_A_CUT)];
}

export function modelTracks(position: LessonPosition, state = lessonStart(position)): Track[] {
  const { goal, model } = position;
  const strike = modelStrike(model[modelIndex(state)] ?? model[0]);
  const followsStriker = goal.kind === "pot" && (goal.way === "gentle" || goal.way === "cut");
  return tracksOf(state.board.pieces, strike, !followsStriker)
    .map((track) => ({ ...track, corners: cornersShown(goal, track), isModel: true }))
    .filter(({ corners }) => corners.length > 0);
}

/** What the goal is about, in the position or once its queen has gone in. */
export function targetMarks(position: LessonPosition, state: CarromState): Marks {
  const { goal } = position;
  const { pieces } = lessonStart(position).board;
  const index = modelIndex(state);
  const coins = pieces.slice(index, index + 1);
  switch (goal.kind) {
    case "pot":
      return { coins, pockets: [goal.pocket] };
    case "cover":
      return { coins, pockets: goal.pockets.slice(index, index + 1) };
    case "scatter":
      return { area: "circle" };
    case "hide":
      return { coins, area: "strip" };
  }
}
