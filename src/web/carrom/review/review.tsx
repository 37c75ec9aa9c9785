import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  chanceOf,
  colourOf,
  departuresOf,
  edgeOf,
  positionOf,
  setupName,
  sideOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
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
import { nextMark, StrokeList, summaryOf, useAnalysis } from "./analysis.tsx";
import { mayAdvise, type PastStroke, reviewedGameOf, storyOf } from "./strokes.ts";
import { type ReplayControls, useReplay } from "./use-replay.ts";
import { say } from "../../language/words.ts";
import "./review.css";

const SLOW_MOTION = 0.25;
const NONE: readonly PastStroke[] = [];
const NO_ADVICE = "This game has no hints, so better strokes are shown once it is over.";

interface TransportProps {
  readonly replay: ReplayControls;
  readonly count: number;
}

/** It takes the place of the board's own controls. */
function Transport({ replay, count }: TransportProps): JSX.Element {
  const { index, isRunning } = replay;
  return (
    <div class="review-transport">
      <button
        type="button"
        class="button primary square"
        aria-label={isRunning ? "Pause" : "Play the game"}
        onClick={() => replay.setRunning(!isRunning)}
      >
        <Icon name={isRunning ? "pause" : "play"} />
      </button>
      <IconButton name="back" label="Previous stroke" onClick={() => replay.goTo(index - 1)} />
      <input
        type="range"
        aria-label="Stroke"
        min={1}
        max={count + 1}
        value={index + 1}
        onInput={(event) => replay.goTo(event.currentTarget.valueAsNumber - 1)}
      />
      <IconButton name="next" label="Next stroke" onClick={replay.step} />
    </div>
  );
}

interface ReviewProps {
  readonly file: RecordFile;
  /** Where Back leads if the review's link was opened directly. */
  readonly back: string;
  /** Whose edge is at the bottom. */
  readonly viewer?: Seat;
}

export function Review({ file, back, viewer = 0 }: ReviewProps): JSX.Element {
  const game = useMemo(() => reviewedGameOf(file), [file]);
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
  const ending = state.phase === "over" ? "The end" : "The game so far";
  const heading = stroke ? `Stroke ${index + 1} of ${strokes.length}` : ending;
  const told = stroke ?? strokes.findLast(({ isUndone }) => !isUndone);
  const story = told ? storyOf(told) : "No stroke has been played.";
  const summary = isAdvised ? summaryOf(strokes, reviews) : NO_ADVICE;
  const mark = nextMark(strokes, reviews, index);
  const isWide = frameLayout.value === "wide";

  useTitle("Carrom review");
  useEffect(() => announce(`${heading}. ${story}`), [index]);

  const advice: GameNews = better
    ? {
        icon: "hint",
        tone: "advice",
        words: `The green stroke was better. Its chance: ${say(chanceOf(better))}.`,
      }
    : { words: summary };

  /** A phone's one line tells what happened, and leaves the advice to the board and a button. */
  function latestNews(): GameNews {
    if (isWide) return advice;
    if (stroke?.isUndone) return { icon: "undo", words: "This stroke was taken back." };
    return { words: stroke?.headline ?? told?.lines.at(-1) ?? story };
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
          label="Next mark"
          disabled={mark === index}
          onClick={() => replay.goTo(mark)}
        />
      )}
      {isAdvised && (
        <ActionButton
          icon="strike"
          label="Try from here"
          disabled={!stroke}
          onClick={tryFromHere}
        />
      )}
      <ActionButton
        icon="slow"
        label="Slow motion"
        pressed={isSlow}
        onClick={() => setIsSlow(!isSlow)}
      />
    </>
  );

  return (
    <Frame
      name="Review"
      back={back}
      actions={actions}
      buttons={
        <>
          <MuteButton />
          <IconButton name="download" label="Save record" onClick={() => saveRecord(file)} />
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
          <button type="button" class="button" onClick={() => replay.imagine(better.strike)}>
            <Icon name="hint" /> Show it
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
            {[say(setupName(state.setup)), say(departuresOf(state.setup, nameOf))]
              .filter(Boolean)
              .join(": ")}
          </p>
        </>
      }
      restTitle="Stroke by stroke"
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
