// What the review's screens show of a moment: its picture, its marks and its lesson.
import type { JSX } from "preact";
import {
  type Diagnosis,
  edgeOf,
  LESSON_TITLES,
  type LessonId,
  lessonFor,
  type Moment,
  type Strike,
  toEdge,
} from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import type { IconName } from "../../shell/icon.tsx";
import type { Marks } from "../academy/index.ts";
import type { ShownMoment } from "./use-study.ts";

export const MOMENT_ICONS: Readonly<Record<Moment["kind"], IconName>> = {
  best: "star",
  miss: "target",
  try: "target",
  guess: "target",
  choice: "hint",
  unclear: "hint",
  place: "slide",
  rule: "scales",
};

/** The stroke that a moment offers in place of the one played, from another place or at another coin. */
export function otherStrokeOf(moment: Moment): Strike | undefined {
  return "better" in moment && moment.kind !== "miss" ? moment.better.strike : undefined;
}

/** `diagnosis` is that of a later try, which may show where the striker should stand. */
export function marksOf({ moment, stroke: { before } }: ShownMoment, diagnosis?: Diagnosis): Marks {
  const { pieces, seat } = before.board;
  if (moment.kind === "rule") {
    const isAboutQueen = lessonFor(moment) === "queen";
    return { coins: pieces.filter(({ colour }) => isAboutQueen && colour === "queen") };
  }
  const { coin, pocket } = moment.pot;
  const latest = diagnosis ?? ("diagnosis" in moment ? moment.diagnosis : undefined);
  const mended = latest?.mistake === "place" ? latest.corrected : undefined;
  const from = otherStrokeOf(moment) ?? mended;
  return {
    coins: pieces.slice(coin, coin + 1),
    pockets: [pocket],
    place: from && toEdge(edgeOf(before.setup, seat), from).x,
  };
}

const BOOK =
  "M12 6.5v13M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5z";

/** With no lesson, it leads to the whole course. */
export function LessonLink({
  lesson,
  iconOnly,
  onClick,
}: {
  lesson?: LessonId;
  iconOnly?: boolean;
  onClick: () => void;
}): JSX.Element {
  const label = lesson
    ? t("moment-lesson", { title: t(LESSON_TITLES[lesson]) })
    : t("learn-lessons");
  return (
    <a
      class={iconOnly ? "button square" : "button"}
      href={lesson ? `/carrom/lessons/${lesson}` : "/carrom/lessons"}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={BOOK} />
      </svg>
      {!iconOnly && <span>{label}</span>}
    </a>
  );
}
