// What a lesson says, and how much it shows at each step.
import {
  type CarromState,
  type LessonId,
  type LessonPosition,
  lessonStart,
  modelStrike,
} from "../../../carrom/index.ts";
import { type Phrase, phrase, type PlainKey } from "../../../words/index.ts";
import type { Marks } from "../academy/marks.tsx";
import { type Track, tracksOf } from "../academy/tracks.tsx";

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

export function modelTracks(position: LessonPosition, state = lessonStart(position)): Track[] {
  const { goal, model } = position;
  const strike = modelStrike(model[modelIndex(state)] ?? model[0]);
  const { pieces } = state.board;
  const way = goal.kind === "pot" ? goal.way : undefined;
  const tracks = tracksOf(pieces, strike, way !== "gentle" && way !== "cut");
  const isBreak = goal.kind === "scatter";
  // Only a cannon needs a second coin's track, and a break only the way to the flower.
  return tracks
    .filter(({ piece }) => piece === "striker" || way === "cannon" || (piece === 0 && !isBreak))
    .map(({ piece, corners }) => {
      const slides = isBreak || (way === "cannon" && piece !== 0) ? 1 : corners.length;
      return { piece, corners: corners.slice(0, slides + 1), isModel: true };
    });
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
