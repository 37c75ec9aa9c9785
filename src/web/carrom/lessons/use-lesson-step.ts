// The tries at one position of a lesson, and the help that grows with the misses.
import { useMemo, useState } from "preact/hooks";
import {
  judgeLesson,
  type LessonAdvice,
  lessonAdvice,
  type LessonPosition,
  lessonStart,
  modelStrike,
  type Strike,
} from "../../../carrom/index.ts";
import { type Marks, type SetPosition, tracksOf, useSetPosition } from "../academy/index.ts";
import { type LessonHelp, modelIndex, modelTracks, targetMarks } from "./teaching.ts";

/** After this many misses all the guides come back, and after one more the stroke is offered. */
const MISSES_FOR_GUIDES = 2;

interface Misses {
  readonly position: LessonPosition;
  readonly count: number;
  /** On the latest. It stays on show during the next try. */
  readonly advice?: LessonAdvice;
  readonly isHinted?: boolean;
}

export interface LessonStep {
  readonly play: SetPosition;
  readonly stage: "aiming" | "covering" | "passed" | "missed";
  readonly advice: LessonAdvice | undefined;
  /** For `SetPositionFrame`. */
  readonly board: { guide: boolean; marks: Marks; hint?: Strike; example?: Strike };
  readonly show: () => void;
  readonly retry: () => void;
  /** Given once there have been several misses. It tries again with the model stroke pointed out. */
  readonly retryWithHint: (() => void) | undefined;
}

export function useLessonStep(
  position: LessonPosition,
  usualHelp: LessonHelp,
  onPass: () => void,
): LessonStep {
  const { goal } = position;
  const start = useMemo(() => lessonStart(position), [position]);
  const none: Misses = { position, count: 0 };
  const [kept, setMisses] = useState(none);
  const misses = kept.position === position ? kept : none;
  const play = useSetPosition(start, {
    onRest(strokes) {
      const stroke = strokes.at(-1);
      const result = stroke && judgeLesson(goal, stroke);
      if (result === "passed") onPass();
      else if (stroke && result !== "cover-next") {
        setMisses({ position, count: misses.count + 1, advice: lessonAdvice(position, stroke) });
      }
    },
  });
  const { state } = play;
  const last = play.strokes.at(-1);
  const result = useMemo(() => last && judgeLesson(goal, last), [last]);
  const going = result === "cover-next" ? "covering" : "aiming";
  const ended = result === "passed" ? "passed" : "missed";
  const stage = result === undefined || result === "cover-next" ? going : ended;

  const strikes = useMemo(() => position.model.map(modelStrike), [position, misses.count]);
  const model = strikes[modelIndex(state)];
  const needsPlace = misses.advice?.isClose === false && usualHelp === "none";
  const earned = needsPlace ? "place" : usualHelp;
  const help = misses.count >= MISSES_FOR_GUIDES || play.isShowing ? "tracks" : earned;

  const marks = useMemo((): Marks => {
    if (stage === "passed") return { area: targetMarks(position, state).area };
    const from = stage === "missed" && last ? last.before : state;
    const place = help === "none" ? undefined : strikes[modelIndex(from)]?.x;
    const target = { ...targetMarks(position, from), place };
    if (stage !== "missed" || !last) {
      return { ...target, tracks: help === "tracks" ? modelTracks(position, state) : [] };
    }
    const tracks = goal.kind === "scatter" ? [] : tracksOf(from.board.pieces, last.strike);
    return { ...target, tracks };
  }, [stage, state, help]);

  function retryWithHint(): void {
    setMisses({ position, count: misses.count, isHinted: true });
    play.retry();
  }

  return {
    play,
    stage,
    advice: misses.advice,
    board: {
      guide: help !== "none",
      marks: play.isMoving && !play.isShowing ? { ...marks, tracks: [] } : marks,
      hint: misses.isHinted ? model : undefined,
      example: help === "tracks" ? model : undefined,
    },
    show() {
      setMisses({ position, count: misses.count });
      play.show(strikes);
    },
    retry: () => play.retry({ keepAim: stage === "missed" && misses.advice?.isClose }),
    retryWithHint: misses.count > MISSES_FOR_GUIDES ? retryWithHint : undefined,
  };
}
