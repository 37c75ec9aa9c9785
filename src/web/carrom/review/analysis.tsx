// The computer's study of a game: the list of strokes that it marks, and its summary.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { StrokeReview } from "../../../carrom/index.ts";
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
  const nearest = Math.min(index, strokes.length - 1);
  // After layout, by when a dialog that holds the list has opened.
  useEffect(() => {
    list.current?.children[nearest]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [nearest]);
  return (
    <ol ref={list} class="review-strokes" aria-label="Strokes">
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
            <b>{each + 1}</b>
            <span class="review-words">{storyOf(stroke)}</span>
            {reviews.get(stroke)?.better && (
              <span class="review-mark" role="img" aria-label="A much better stroke was there">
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
  if (reviews.size < strokes.length)
    return `Studying the strokes: ${reviews.size} of ${strokes.length}.`;
  const marks = [...reviews.values()].filter(({ better }) => better).length;
  if (marks === 0) return "No big chance was missed in this game.";
  return `A much better stroke was there ${marks === 1 ? "once" : `${marks} times`}.`;
}

/** The marked stroke after this one, or else the first. */
export function nextMark(strokes: readonly PastStroke[], reviews: Reviews, index: number): number {
  const marks = strokes.flatMap((stroke, each) => (reviews.get(stroke)?.better ? [each] : []));
  return marks.find((each) => each > index) ?? marks[0] ?? index;
}
