// The figures of a puzzle's screen: beside its heading, and in its panel.
import type { JSX } from "preact";
import {
  type DailyStreak,
  type Puzzle,
  THEME_LESSONS,
  THEME_NAMES,
} from "../../../carrom/index.ts";
import type { LearnerProgress, RatingView } from "../../../host/api/index.ts";
import { numeral, plainNumeral, say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";

export function StreakBadge({ streak }: { streak: DailyStreak }): JSX.Element | null {
  if (streak.days === 0) return null;
  const label = t("puzzle-streak", { count: streak.days });
  return (
    <span
      class="puzzle-badge"
      data-lit={streak.isTodaySolved}
      role="img"
      aria-label={label}
      title={label}
    >
      <Icon name="star" />
      {numeral(streak.days)}
    </span>
  );
}

function describeRating({ rating, provisional }: RatingView): string {
  return t(provisional ? "puzzle-rating-provisional" : "puzzle-rating", {
    rating: plainNumeral(rating),
  });
}

interface RatingBadgeProps {
  readonly progress: LearnerProgress;
  readonly before: RatingView;
}

/** A provisional rating swings by hundreds, so until it settles this counts the puzzles solved. */
export function RatingBadge({ progress, before }: RatingBadgeProps): JSX.Element | null {
  const { puzzleRating: now, puzzlesSolved: count } = progress;
  if (now.provisional) return count > 0 ? <>{t("puzzle-solved-count", { count })}</> : null;
  const change = before.provisional ? 0 : now.rating - before.rating;
  const label = describeRating(now);
  return (
    <span class="puzzle-badge" role="img" aria-label={label} title={label}>
      <Icon name="chart" />
      <bdi>{plainNumeral(now.rating)}</bdi>
      {change !== 0 && (
        <bdi class={change > 0 ? "good" : "bad"}>{numeral(change, { signDisplay: "always" })}</bdi>
      )}
    </span>
  );
}

interface PuzzleFactsProps {
  readonly puzzle: Puzzle;
  readonly rating: RatingView | undefined;
  /** Its themes give the answer away, so they wait for a try. */
  readonly isTried: boolean;
}

export function PuzzleFacts({ puzzle, rating, isTried }: PuzzleFactsProps): JSX.Element {
  return (
    <>
      {isTried && (
        <nav class="puzzle-lessons" aria-label={t("learn-lessons")}>
          <span class="soft">{t("learn-lessons")}</span>
          {puzzle.themes.map((theme) => (
            <a key={theme} class="button" href={`/carrom/lessons/${THEME_LESSONS[theme]}`}>
              {say(THEME_NAMES[theme])}
            </a>
          ))}
        </nav>
      )}
      {rating && rating.results > 0 && <p>{describeRating(rating)}</p>}
      <p class="soft">{t("puzzle-grade", { grade: plainNumeral(puzzle.grade) })}</p>
      <p class="soft">{t("puzzle-rules")}</p>
    </>
  );
}
