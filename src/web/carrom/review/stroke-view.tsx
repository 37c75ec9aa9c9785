// A game stroke by stroke, to step through or to watch.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  colourOf,
  departuresOf,
  edgeOf,
  headline,
  positionOf,
  setupName,
  sideOf,
} from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import { phrase } from "../../../words/index.ts";
import { say, t } from "../../language/words.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { aimOf } from "../board/aim.ts";
import { Board, type WatchTask } from "../board/index.ts";
import { ActionButton, Frame, FrameHeading, frameLayout } from "../frame/index.ts";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { coverPocketsOf, hasColours, platesOf } from "../game/wording.ts";
import { linkTo, practiceSetup } from "../practice/position-code.ts";
import { sayRuling } from "../say-ruling.ts";
import { StrokeList } from "./stroke-list.tsx";
import { linesOf, mayAdvise, type PastStroke, type ReviewedGame, storyOf } from "./strokes.ts";
import { type ReplayControls, useReplay } from "./use-replay.ts";
import type { ShownMoment } from "./use-study.ts";

const SLOW_MOTION = 0.25;
const NO_ADVICE: GameNews = { words: phrase("review-no-advice") };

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

interface StrokeViewProps {
  readonly game: ReviewedGame;
  readonly moments: readonly ShownMoment[];
  /** Whose edge is at the bottom. */
  readonly viewer: Seat;
  /** It opened here because the board has no moment, and says so until it moves on. */
  readonly hasNoMoment: boolean;
  readonly back: string;
  readonly buttons: ComponentChildren;
  /** Leaves for the moments, from the stroke that is shown. A game that gets no advice has none. */
  readonly onMoments: ((from: PastStroke | undefined) => void) | undefined;
}

export function StrokeView(props: StrokeViewProps): JSX.Element {
  const { game, moments, viewer, back, buttons, onMoments } = props;
  const { strokes, end } = game;
  const isAdvised = mayAdvise(game);
  const replay = useReplay(strokes);
  const { index, playback } = replay;
  const [isSlow, setIsSlow] = useState(false);
  const [saysNoMoment, setSaysNoMoment] = useState(props.hasNoMoment);
  useEffect(() => (index > 0 ? setSaysNoMoment(false) : undefined), [index]);
  const stroke = strokes[index];
  const { before: state, nameOf } = stroke ?? end;
  const { seat, pieces } = state.board;
  const edge = edgeOf(state.setup, seat);
  const task: WatchTask | undefined = stroke && {
    kind: "watch",
    edge,
    guide: false,
    aim: aimOf(edge, stroke.strike),
  };
  const ending = t(state.phase === "over" ? "review-end" : "review-so-far");
  const heading = stroke
    ? t("review-stroke-of", { number: index + 1, count: strokes.length })
    : ending;
  const told = stroke ?? strokes.findLast(({ isUndone }) => !isUndone);
  const story = told ? storyOf(told) : t("review-no-strokes");
  const rulesName = setupName(state.setup);
  const terms = departuresOf(state.setup, nameOf);
  const isWide = frameLayout.value === "wide";

  useTitle(t("review-tab"));
  useEffect(
    () => announce(t("review-spoken", { heading, story: saysNoMoment ? t("moment-none") : story })),
    [index],
  );

  function latestNews(): GameNews {
    if (saysNoMoment) return { words: phrase("moment-none") };
    if (isWide && !isAdvised) return NO_ADVICE;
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
      {onMoments && (
        <ActionButton icon="star" label={t("moment-list")} onClick={() => onMoments(stroke)} />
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
      buttons={buttons}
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
      rest={
        <>
          {!isWide && !isAdvised && (
            <p class="soft">
              <NewsLine news={NO_ADVICE} />
            </p>
          )}
          <StrokeList strokes={strokes} moments={moments} index={index} onChoose={replay.goTo} />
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
