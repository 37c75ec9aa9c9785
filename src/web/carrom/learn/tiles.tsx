// The ways to practise, each a picture with the one figure that matters.
import type { JSX } from "preact";
import { bestStreak, calendarDayOf, dailyStreak, type DrillName } from "../../../carrom/index.ts";
import type { LearnerProgress } from "../../../host/api/index.ts";
import { plainNumeral, t } from "../../language/words.ts";
import { discPath, Icon } from "../../shell/icon.tsx";
import { DRILL_TITLES, isWorthShowing } from "../drills/titles.ts";

/** Strokes on a 24 × 24 grid: a calendar, a jigsaw piece, a crown, and a coin going into a pocket. */
const PICTURES = {
  daily: `M4 6h16v14.5H4zM4 10h16M8 3.5V7.5M16 3.5V7.5${discPath(12, 15.2, 2.4)}`,
  puzzles:
    "M4 8h4.5a2.7 2.7 0 1 1 3.5 0h4.5v4.3a2.7 2.7 0 1 1 0 3.5v4.7H4v-4.7a2.5 2.5 0 1 0 0-3.5z",
  slam: "M5 17 3.5 7l5 4L12 4.5l3.5 6.5 5-4L19 17zM5.5 20h13",
  clearance: `M3.5 3.5h17v17${discPath(16, 8, 2.2)}${discPath(6.5, 17.5, 3)}M10 14l2.5-2.5`,
} as const;

interface TileProps {
  readonly picture: keyof typeof PICTURES;
  readonly href: string;
  readonly title: string;
  /** What is shown, and the same for a screen reader. */
  readonly figure?: readonly [shown: string, spoken: string] | undefined;
  readonly isDone?: boolean;
}

function Tile({ picture, href, title, figure, isDone }: TileProps): JSX.Element {
  return (
    <li>
      <a class="learn-tile" href={href} data-tile={picture}>
        <span class="learn-tile-picture">
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={PICTURES[picture]} />
          </svg>
          {isDone && <Icon name="check" />}
        </span>
        <span class="learn-tile-words">
          {title}
          {figure && (
            <b role="img" aria-label={figure[1]} title={figure[1]}>
              {figure[0]}
            </b>
          )}
        </span>
      </a>
    </li>
  );
}

const plainly = (words: string): TileProps["figure"] => [words, words];

function puzzlesFigure({
  puzzleRating,
  puzzlesSolved: count,
}: LearnerProgress): TileProps["figure"] {
  if (puzzleRating.provisional) {
    return count > 0 ? plainly(t("puzzle-solved-count", { count })) : undefined;
  }
  const rating = plainNumeral(puzzleRating.rating);
  return [rating, t("learn-rating", { rating })];
}

function bestStreakFigure({ dailies }: LearnerProgress): TileProps["figure"] {
  const count = bestStreak(dailies);
  return count > 0 ? [t("drill-best", { count }), t("learn-best-streak", { count })] : undefined;
}

export function PracticeTiles({
  progress,
}: {
  progress: LearnerProgress | undefined;
}): JSX.Element {
  const { days, isTodaySolved } = dailyStreak(progress?.dailies ?? [], calendarDayOf(new Date()));
  const streak = t("learn-streak", { count: days });
  const daily = isTodaySolved ? `${t("learn-today-solved")} ${streak}` : streak;
  const drill = (name: DrillName): JSX.Element => {
    const count = progress?.bests[name] ?? null;
    return (
      <Tile
        picture={name}
        href={`/carrom/drills/${name}`}
        title={t(DRILL_TITLES[name])}
        figure={isWorthShowing(name, count) ? plainly(t("drill-best", { count })) : undefined}
      />
    );
  };
  return (
    <ul class="learn-tiles">
      <Tile
        picture="daily"
        href="/carrom/puzzles/daily"
        title={t("puzzle-daily")}
        figure={
          days > 0
            ? [t("learn-days", { count: days }), daily]
            : progress && bestStreakFigure(progress)
        }
        isDone={isTodaySolved}
      />
      <Tile
        picture="puzzles"
        href="/carrom/puzzles"
        title={t("learn-puzzles")}
        figure={progress && puzzlesFigure(progress)}
      />
      {drill("slam")}
      {drill("clearance")}
    </ul>
  );
}
