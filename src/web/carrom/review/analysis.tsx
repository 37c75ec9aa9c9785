// The computer's study of a game: the list of strokes that it marks, and its summary.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { StrokeReview } from "../../../carrom/index.ts";
import { numeral, t, translator } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { toast } from "../../shell/messages.tsx";
import { reviewStroke } from "../thinking/index.ts";
import { type PastStroke, storyOf } from "./strokes.ts";

export type Reviews = ReadonlyMap<PastStroke, StrokeReview>;

/** Reviews the strokes one at a time, starting from the one that is being looked at. */
export function useAnalysis(strokes: readonly PastStroke[], from: number): Reviews {
  const [reviews, setReviews] = useState<Reviews>(new Map());
  useEffect(() => {
    const next = [...strokes.slice(from), ...strokes].find((stroke) => !reviews.has(stroke));
    if (!next) return;
    reviewStroke(next.before, next.strike).then(
      (review) => setReviews(new Map(reviews).set(next, review)),
      (error: Error) => toast(error.message),
    );
  }, [strokes, reviews]);
  return reviews;
}

interface StrokeListProps {
  readonly strokes: readonly PastStroke[];
  readonly reviews: Reviews;
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

export function StrokeList({ strokes, reviews, index, onChoose }: StrokeListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // A long game is drawn again for each stroke that is studied, so it is worded once a language.
  const stories = useMemo(() => strokes.map(storyOf), [strokes, translator.value]);
  const nearest = Math.min(index, strokes.length - 1);
  // After layout, by when a dialog that holds the list has opened.
  useEffect(() => {
    list.current?.children[nearest]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [nearest]);
  return (
    <ol ref={list} class="review-strokes" aria-label={t("review-list")}>
      {strokes.map((stroke, each) => (
        <li key={each}>
          <button
            type="button"
            class={stroke.isUndone ? "undone" : undefined}
            aria-current={each === index}
            // One stop for Tab, however long the game: the buttons under the list move through it.
            tabIndex={each === nearest ? 0 : -1}
            onClick={() => onChoose(each)}
          >
            <b>{numeral(each + 1)}</b>
            <span class="review-words">{stories[each]}</span>
            {reviews.get(stroke)?.better && (
              <span class="review-mark" role="img" aria-label={t("review-mark")}>
                <Icon name="hint" />
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** How far the study has come, or what it found. */
export function summaryOf(strokes: readonly PastStroke[], reviews: Reviews): string {
  if (reviews.size < strokes.length) {
    return t("review-studying", { done: reviews.size, count: strokes.length });
  }
  const marks = [...reviews.values()].filter(({ better }) => better).length;
  return t("review-found", { count: marks });
}

/** The marked stroke after this one, or else the first. */
export function nextMark(strokes: readonly PastStroke[], reviews: Reviews, index: number): number {
  const marks = strokes.flatMap((stroke, each) => (reviews.get(stroke)?.better ? [each] : []));
  return marks.find((each) => each > index) ?? marks[0] ?? index;
}
