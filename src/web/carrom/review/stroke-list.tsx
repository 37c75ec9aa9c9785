import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../shell/icon.tsx";
import type { PastStroke } from "./strokes.ts";
import type { Reviews } from "./use-analysis.ts";

interface StrokeListProps {
  readonly strokes: readonly PastStroke[];
  readonly reviews: Reviews;
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

export function StrokeList({ strokes, reviews, index, onChoose }: StrokeListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const nearest = Math.min(index, strokes.length - 1);
  useLayoutEffect(() => {
    list.current?.children[nearest]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [nearest]);
  return (
    <ol ref={list} class="review-strokes" aria-label="Strokes">
      {strokes.map((stroke, each) => (
        <li key={each}>
          <button
            type="button"
            aria-current={each === index}
            // One stop for Tab, however long the game: the buttons under the list move through it.
            tabIndex={each === nearest ? 0 : -1}
            onClick={() => onChoose(each)}
          >
            <b>{each + 1}</b>
            <span class="review-words">{stroke.lines.join(" ")}</span>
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
