// One puzzle on the board, for the daily, for a link and for training.
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import {
  type CalendarDay,
  dailyStreak,
  potPathsOf,
  type Puzzle,
  startFrom,
} from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { Confirm } from "../../shell/dialog.tsx";
import { IconButton } from "../../shell/icon.tsx";
import {
  type Marks,
  marksOfMiss,
  OnwardButton,
  SetPositionFrame,
  tracksOf,
} from "../academy/index.ts";
import { ActionButton } from "../frame/index.ts";
import type { GameNews } from "../game/news.tsx";
import { LearnerButton, type Learning } from "../learner/index.ts";
import { describeFailure, describeGoal, targetsOf } from "./goal-words.ts";
import { PuzzleFacts, RatingBadge, StreakBadge } from "./puzzle-facts.tsx";
import { ShareDialog } from "./share-dialog.tsx";
import { isPlainPot } from "./training.ts";
import { type PuzzleSitting, usePuzzle } from "./use-puzzle.ts";
import "./puzzles.css";

interface PuzzleScreenProps {
  readonly puzzle: Puzzle;
  readonly learning: Learning;
  readonly title: string;
  /** The date whose daily puzzle this is. */
  readonly day?: CalendarDay;
  /** It was missed before, and has come back. */
  readonly isReturn?: boolean;
  readonly nextLabel: string;
  readonly onNext: () => void;
  /** More for the bar. */
  readonly buttons?: ComponentChildren;
}

const isPuzzlePath = (path: string): boolean => path.startsWith("/carrom/puzzles");

interface Circumstances {
  readonly isDone: boolean;
  readonly isWithAnswer: boolean;
  readonly isReturn: boolean;
}

function verdictOf(puzzle: Puzzle, sitting: PuzzleSitting, how: Circumstances): GameNews {
  const { play, strokes, status } = sitting;
  if (play.isShowing) return { icon: "hint", words: phrase("puzzle-showing") };
  if (status === "met" || how.isDone) {
    const words = phrase(how.isWithAnswer ? "puzzle-solved-with-answer" : "puzzle-solved");
    return { icon: "check", tone: "advice", words };
  }
  if (status === "failed") {
    return { icon: "close", tone: "problem", words: describeFailure(puzzle, strokes) };
  }
  const goal = describeGoal(puzzle, play.state, strokes.length);
  return how.isReturn && strokes.length === 0
    ? { icon: "repeat", words: [phrase("puzzle-returned"), goal].flat() }
    : { icon: "target", words: goal };
}

/** The answer's first stroke: where the striker stands, and the ways of the pieces that matter. */
function marksOfAnswer(puzzle: Puzzle): Marks | undefined {
  const {
    pieces,
    solution: [strike],
  } = puzzle;
  if (!strike) return undefined;
  const paths = potPathsOf(puzzle, strike);
  const tracks = tracksOf(pieces, strike, true)
    .filter(({ piece }) => piece === "striker" || paths.some(({ coins }) => coins.includes(piece)))
    .map((track) => ({ ...track, isModel: true }));
  return { coins: targetsOf(puzzle, startFrom(pieces)), place: strike.x, tracks };
}

/** The value as it was when the pieces last stood still, since a result is saved before they stop. */
function useAtRest<Value>(value: Value, isMoving: boolean): Value {
  const held = useRef(value);
  if (!isMoving) held.current = value;
  return held.current;
}

export function PuzzleScreen(props: PuzzleScreenProps): JSX.Element {
  const { puzzle, learning, day, isReturn = false, nextLabel, onNext } = props;
  const sitting = usePuzzle(puzzle, learning, day);
  const { play, strokes, status, hasSeenAnswer } = sitting;
  const progress = useAtRest(learning.progress, play.isMoving);
  const [firstRating] = useState(progress?.puzzleRating);
  const daily =
    day === undefined ? undefined : { day, streak: dailyStreak(progress?.dailies ?? [], day) };
  // A daily that was solved on an earlier visit opens as solved, unless another try is part done.
  const [isDone, setDone] = useState(daily?.streak.isTodaySolved === true && strokes.length === 0);
  const [dialog, setDialog] = useState<"share" | "answer">();
  const close = (): void => setDialog(undefined);
  const share = (): void => setDialog("share");
  const isTried = progress?.puzzles[puzzle.id] !== undefined || hasSeenAnswer || status !== "open";
  const isSolved = status === "met" || isDone;
  // A daily stays as it was first done, through reloads and later tries.
  const isWithAnswer = daily?.streak.isTodaySolved
    ? progress?.dailiesWithAnswer.includes(daily.day) === true
    : hasSeenAnswer;
  const verdict = useMemo(
    () => verdictOf(puzzle, sitting, { isDone, isWithAnswer, isReturn }),
    [strokes, play.isShowing, isDone, isWithAnswer],
  );
  const miss = status === "failed" ? strokes.at(-1) : undefined;
  const endMarks = useMemo(
    () =>
      isDone ? marksOfAnswer(puzzle) : miss && marksOfMiss(miss, targetsOf(puzzle, miss.before)),
    [miss, isDone],
  );

  function retry(): void {
    setDone(false);
    sitting.retry();
  }

  function showAnswer(): void {
    close();
    setDone(false);
    sitting.showAnswer();
  }

  const onward = isSolved ? (
    <>
      <OnwardButton icon="repeat" label={t("puzzle-again")} onClick={retry} />
      {daily && <OnwardButton icon="link" label={t("puzzle-share")} onClick={share} />}
      <OnwardButton primary icon="next" label={nextLabel} onClick={onNext} />
    </>
  ) : (
    <>
      <OnwardButton icon="hint" label={t("puzzle-answer")} onClick={showAnswer} />
      <OnwardButton primary icon="repeat" label={t("try-again")} onClick={retry} />
      <OnwardButton icon="next" label={t("puzzle-next")} onClick={onNext} />
    </>
  );
  const rating = progress?.puzzleRating;
  // The hand that teaches the controls shows a newcomer the very stroke, if it is a plain one.
  const isFirstEver = firstRating?.results === 0;
  const isOver = status !== "open" || isDone;
  return (
    <>
      <SetPositionFrame
        play={play}
        title={props.title}
        status={
          daily ? (
            <StreakBadge streak={daily.streak} />
          ) : (
            progress && (
              <RatingBadge progress={progress} before={firstRating ?? progress.puzzleRating} />
            )
          )
        }
        back="/carrom/learn"
        backSkips={isPuzzlePath}
        guide
        marks={endMarks ?? { coins: isOver ? [] : targetsOf(puzzle, play.state) }}
        hint={hasSeenAnswer && strokes.length === 0 ? puzzle.solution[0] : undefined}
        example={isFirstEver && isPlainPot(puzzle) ? puzzle.solution[0] : undefined}
        verdict={verdict}
        isOver={isOver}
        onward={onward}
        actions={
          <>
            <ActionButton
              icon="hint"
              label={t("puzzle-answer")}
              disabled={play.isMoving}
              onClick={isTried ? showAnswer : () => setDialog("answer")}
            />
            <ActionButton icon="skip" label={t("puzzle-next")} onClick={onNext} />
          </>
        }
        buttons={
          <>
            {props.buttons}
            <IconButton name="link" label={t("puzzle-share")} onClick={share} />
            <LearnerButton compact />
          </>
        }
      >
        <PuzzleFacts puzzle={puzzle} rating={rating} isTried={isTried} />
      </SetPositionFrame>
      {dialog === "share" && (
        <ShareDialog puzzle={puzzle} daily={daily} isWithAnswer={isWithAnswer} onClose={close} />
      )}
      {dialog === "answer" && (
        <Confirm
          title={t("puzzle-answer-ask")}
          action={t("puzzle-answer")}
          onConfirm={showAnswer}
          onClose={close}
        >
          {t("puzzle-answer-cost")}
        </Confirm>
      )}
    </>
  );
}
