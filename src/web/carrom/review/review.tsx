import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  chanceOf,
  colourOf,
  departuresOf,
  edgeOf,
  headline,
  positionOf,
  setupName,
  sideOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { say, t } from "../../language/words.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { announce } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { aimOf } from "../board/aim.ts";
import { Board, type WatchTask } from "../board/index.ts";
import { ActionButton, Frame, FrameHeading, frameLayout } from "../frame/index.ts";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { saveRecord } from "../game/save-record.ts";
import { coverPocketsOf, hasColours, platesOf } from "../game/wording.ts";
import { linkTo, practiceSetup } from "../practice/position-code.ts";
import { sayRuling } from "../say-ruling.ts";
import { nextMark, StrokeList, summaryOf, useAnalysis } from "./analysis.tsx";
import {
  linesOf,
  mayAdvise,
  type NamesAtEntry,
  type PastStroke,
  reviewedGameOf,
  storyOf,
} from "./strokes.ts";
import { type ReplayControls, useReplay } from "./use-replay.ts";
import "./review.css";

const SLOW_MOTION = 0.25;
const NONE: readonly PastStroke[] = [];

interface TransportProps {
  readonly replay: ReplayControls;
  readonly count: number;
}

/** It takes the place of the board's own controls, and like them it never mirrors. */
function Transport({ replay, count }: TransportProps): JSX.Element {
  const { index, isRunning } = replay;
  return (
    <div class="review-transport" dir="ltr">
      <button
        type="button"
        class="button primary square"
        aria-label={t(isRunning ? "review-pause" : "review-play")}
        onClick={() => replay.setRunning(!isRunning)}
      >
        <Icon name={isRunning ? "pause" : "play"} />
      </button>
      <IconButton name="back" label={t("review-previous")} onClick={() => replay.goTo(index - 1)} />
      <input
        type="range"
        aria-label={t("review-slider")}
        min={1}
        max={count + 1}
        value={index + 1}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber - 1)}
      />
      <IconButton name="next" label={t("review-next")} onClick={replay.step} />
    </div>
  );
}

interface ReviewProps {
  readonly file: RecordFile;
  /** A table knows which names its players typed, which a file doesn't. */
  readonly names?: NamesAtEntry;
  /** Where Back leads if the review's link was opened directly. */
  readonly back: string;
  /** Whose edge is at the bottom. */
  readonly viewer?: Seat;
}

export function Review({ file, names, back, viewer = 0 }: ReviewProps): JSX.Element {
  const game = useMemo(() => reviewedGameOf(file, names), [file, names]);
  const { strokes, end } = game;
  const isAdvised = mayAdvise(game);
  const replay = useReplay(strokes);
  const { index, playback } = replay;
  const reviews = useAnalysis(isAdvised ? strokes : NONE, index);
  const [isSlow, setIsSlow] = useState(false);
  const stroke = strokes[index];
  const better = stroke && reviews.get(stroke)?.better;
  const { before: state, nameOf } = stroke ?? end;
  const { seat, pieces } = state.board;
  const edge = edgeOf(state.setup, seat);
  const task: WatchTask | undefined = stroke && {
    kind: "watch",
    edge,
    guide: false,
    aim: aimOf(edge, stroke.strike),
    hint: better?.strike,
  };
  const ending = t(state.phase === "over" ? "review-end" : "review-so-far");
  const heading = stroke
    ? t("review-stroke-of", { number: index + 1, count: strokes.length })
    : ending;
  const told = stroke ?? strokes.findLast(({ isUndone }) => !isUndone);
  const story = told ? storyOf(told) : t("review-no-strokes");
  const summary = isAdvised ? summaryOf(strokes, reviews) : t("review-no-advice");
  const mark = nextMark(strokes, reviews, index);
  const rulesName = setupName(state.setup);
  const terms = departuresOf(state.setup, nameOf);
  const isWide = frameLayout.value === "wide";

  useTitle(t("review-tab"));
  useEffect(() => announce(t("review-spoken", { heading, story })), [index]);

  const advice: GameNews = better
    ? {
        icon: "hint",
        tone: "advice",
        words: t("review-better", { chance: chanceOf(better) }),
      }
    : { words: summary };

  /** A phone's one line tells what happened, and leaves the advice to the board and a button. */
  function latestNews(): GameNews {
    if (isWide) return advice;
    if (stroke?.isUndone) return { icon: "undo", words: t("review-undone") };
    if (stroke) return { words: sayRuling(headline(stroke.ruling, nameOf)) };
    return { words: (told && linesOf(told).at(-1)) ?? story };
  }

  function tryFromHere(): void {
    replay.noteInAddress();
    navigate(linkTo({ setup: practiceSetup(state.setup, positionOf(state)) }));
  }

  const actions = (
    <>
      {isAdvised && (
        <ActionButton
          icon="hint"
          label={t("review-next-mark")}
          disabled={mark === index}
          onClick={() => replay.goTo(mark)}
        />
      )}
      {isAdvised && (
        <ActionButton
          icon="strike"
          label={t("review-try")}
          disabled={!stroke}
          onClick={tryFromHere}
        />
      )}
      <ActionButton
        icon="slow"
        label={t("review-slow")}
        pressed={isSlow}
        onClick={() => setIsSlow(!isSlow)}
      />
    </>
  );

  return (
    <Frame
      name={t("game-review")}
      back={back}
      actions={actions}
      buttons={
        <>
          <MuteButton />
          <IconButton
            name="download"
            label={t("game-save-record")}
            onClick={() => saveRecord(file)}
          />
        </>
      }
      strip={
        <FrameHeading
          colour={
            stroke && hasColours(state) ? colourOf(state.board, sideOf(state.setup, seat)) : "queen"
          }
          title={heading}
        >
          {stroke && <bdi>{nameOf(seat)}</bdi>}
        </FrameHeading>
      }
      line={<NewsLine news={latestNews()} />}
      lineButtons={
        better && (
          <button
            type="button"
            class="button review-show"
            onClick={() => replay.imagine(better.strike)}
          >
            <Icon name="hint" /> {t("review-show")}
          </button>
        )
      }
      rest={
        <>
          {!isWide && (
            <p class="soft">
              <NewsLine news={advice} />
            </p>
          )}
          <StrokeList strokes={strokes} reviews={reviews} index={index} onChoose={replay.goTo} />
          <p class="soft small">
            {terms.length > 0 ? t("review-terms", { name: rulesName, terms }) : say(rulesName)}
          </p>
        </>
      }
      restTitle={t("review-list-title")}
    >
      <Board
        pieces={pieces}
        bottom={edgeOf(state.setup, viewer)}
        task={task}
        plates={platesOf(state, nameOf)}
        playback={playback && { ...playback, pace: isSlow ? SLOW_MOTION : 1 }}
        coverPockets={coverPocketsOf(state)}
      />
      <Transport replay={replay} count={strokes.length} />
    </Frame>
  );
}
