import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { colourOf, edgeOf, sideOf } from "../../../carrom/index.ts";
import type { Seat } from "../../../core/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { announce } from "../../shell/messages.tsx";
import { useTitle } from "../../shell/title.ts";
import { aimOf } from "../board/aim.ts";
import { Board, CoinPicture, type WatchTask } from "../board/index.ts";
import { saveRecord } from "../game/save-record.ts";
import { hasColours, platesOf } from "../game/wording.ts";
import { Advice, StrokeList, useAnalysis } from "./analysis.tsx";
import { type PastStroke, reviewedGameOf } from "./strokes.ts";
import { useReplay } from "./use-replay.ts";
import "../game/game.css";
import "../game/panel.css";
import "./review.css";

const SLOW_MOTION = 0.25;
const NONE: readonly PastStroke[] = [];

interface ReviewProps {
  readonly file: RecordFile;
  readonly back: string;
  /** A game that is still being played without hints gets no advice from here either. */
  readonly mayAdvise: boolean;
  /** Whose edge is at the bottom. */
  readonly viewer?: Seat;
}

export function Review({ file, back, mayAdvise, viewer = 0 }: ReviewProps): JSX.Element {
  const { strokes, end } = useMemo(() => reviewedGameOf(file), [file]);
  const replay = useReplay(strokes);
  const { index, playback, isRunning } = replay;
  const reviews = useAnalysis(mayAdvise ? strokes : NONE, index);
  const [isSlow, setIsSlow] = useState(false);
  const stroke = strokes[index];
  const { before: state, nameOf } = stroke ?? end;
  const { seat, pieces } = state.board;
  const edge = edgeOf(state.setup, seat);
  const task: WatchTask | undefined = stroke && {
    kind: "watch",
    edge,
    guide: false,
    aim: aimOf(edge, stroke.strike),
    hint: reviews.get(stroke)?.better?.strike,
  };
  const heading = stroke
    ? `Stroke ${index + 1} of ${strokes.length}`
    : state.phase === "over"
      ? "The end"
      : "The game so far";
  const story = (stroke ?? strokes.at(-1))?.lines.join(" ");

  useTitle("Carrom review");
  useEffect(() => announce(`${heading}. ${story ?? ""}`), [index]);

  return (
    <main class="game">
      <nav class="game-toolbar" aria-label="Review">
        <a class="button quiet game-back" href={back}>
          <Icon name="back" /> Back
        </a>
        <MuteButton />
        <IconButton name="download" label="Save record" onClick={() => saveRecord(file)} />
      </nav>
      <div class="game-board">
        <Board
          pieces={pieces}
          bottom={edgeOf(state.setup, viewer)}
          task={task}
          plates={platesOf(state, nameOf)}
          playback={playback && { ...playback, pace: isSlow ? SLOW_MOTION : 1 }}
        />
      </div>
      <section class="game-panel review-panel" aria-label="The game, stroke by stroke">
        <div class="game-turn">
          <CoinPicture
            colour={
              stroke && hasColours(state)
                ? colourOf(state.board, sideOf(state.setup, seat))
                : "queen"
            }
          />
          <div>
            <h1>{heading}</h1>
            <p class="soft">
              {stroke
                ? `${nameOf(seat)} to strike`
                : strokes.length === 0 && "No stroke has been played."}
            </p>
          </div>
        </div>
        <StrokeList strokes={strokes} reviews={reviews} index={index} onChoose={replay.goTo} />
        <p class="review-story">{story}</p>
        <div class="review-transport">
          <button
            type="button"
            class="button square"
            aria-label="Previous stroke"
            onClick={() => replay.goTo(index - 1)}
          >
            <Icon name="back" />
          </button>
          <button
            type="button"
            class="button primary square"
            aria-label={isRunning ? "Pause" : "Play the game"}
            onClick={() => replay.setRunning(!isRunning)}
          >
            <Icon name={isRunning ? "pause" : "play"} />
          </button>
          <button
            type="button"
            class="button square"
            aria-label="Next stroke"
            onClick={replay.step}
          >
            <Icon name="next" />
          </button>
          <button
            type="button"
            class="button"
            aria-pressed={isSlow}
            onClick={() => setIsSlow(!isSlow)}
          >
            Slow motion
          </button>
        </div>
        {mayAdvise ? (
          <Advice strokes={strokes} reviews={reviews} replay={replay} />
        ) : (
          <p class="game-instructions">
            This game has no hints, so better strokes are shown once it is over.
          </p>
        )}
      </section>
    </main>
  );
}
