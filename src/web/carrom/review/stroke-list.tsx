// Every stroke of a game in words, with the review's moments marked.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { MOMENT_TITLES } from "../../../carrom/index.ts";
import { numeral, t, translator } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { MOMENT_ICONS } from "./moment-parts.tsx";
import { type PastStroke, storyOf } from "./strokes.ts";
import type { ShownMoment } from "./use-study.ts";

interface StrokeListProps {
  readonly strokes: readonly PastStroke[];
  readonly moments: readonly ShownMoment[];
  readonly index: number;
  readonly onChoose: (index: number) => void;
}

export function StrokeList({ strokes, moments, index, onChoose }: StrokeListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  // A long game is drawn again for each stroke that is shown, so it is worded once a language.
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
            {moments
              .filter((shown) => shown.stroke === stroke)
              .map(({ moment: { kind } }) => (
                <span key={kind} class="review-mark" role="img" aria-label={t(MOMENT_TITLES[kind])}>
                  <Icon name={MOMENT_ICONS[kind]} />
                </span>
              ))}
          </button>
        </li>
      ))}
    </ol>
  );
}
