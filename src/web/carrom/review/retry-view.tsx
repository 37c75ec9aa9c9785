// A moment's position, to be played again as often as the player likes.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  adviceWithHint,
  describeRetry,
  describeStrikerIn,
  diagnose,
  headline,
  type Diagnosis,
  lessonFor,
  type Moment,
  type PlayedStroke,
  potsFairly,
  type Strike,
} from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { goBack, navigate } from "../../shell/router.ts";
import { marksOfMiss, OnwardButton, SetPositionFrame, useSetPosition } from "../academy/index.ts";
import { ActionButton } from "../frame/index.ts";
import type { GameNews } from "../game/news.tsx";
import { sayRuling } from "../say-ruling.ts";
import { LessonLink, marksOf, otherStrokeOf } from "./moment-parts.tsx";
import type { ShownMoment } from "./use-study.ts";

const WELL_DONE: GameNews = { icon: "star", tone: "advice", words: phrase("moment-retry-done") };

/** Nothing, where the ruling says it best. */
function verdictOf(
  moment: Moment,
  played: PlayedStroke,
  diagnosis?: Diagnosis,
): GameNews | undefined {
  if (potsFairly(played.before, played.strike)) {
    return diagnosis ? { icon: "check", words: phrase("moment-retry-other") } : WELL_DONE;
  }
  if (!diagnosis || !("pot" in moment)) return undefined;
  const goal = { kind: "pot", coin: moment.pot.coin } as const;
  const task = { pieces: played.before.board.pieces, goal };
  return { words: adviceWithHint(task, describeStrikerIn(played), diagnosis) };
}

/** A stroke that makes the moment's pot. For a hard one, it is only shown to whoever has tried again. */
function answerTo(moment: Moment): Strike | undefined {
  if ("better" in moment) return moment.better.strike;
  if (!("pot" in moment)) return undefined;
  return moment.pot.model ?? ("diagnosis" in moment ? moment.diagnosis.corrected : undefined);
}

interface RetryViewProps extends ShownMoment {
  /** The addresses of this moment, and of the next or the summing-up. */
  readonly back: string;
  readonly next: string;
  readonly isLast: boolean;
  /** A link to a lesson is being followed. */
  readonly onLesson: () => void;
}

export function RetryView({ back, next, isLast, onLesson, ...shown }: RetryViewProps): JSX.Element {
  const { moment, stroke } = shown;
  // It outlasts its try, so that a better place stays marked for the next.
  const [last, setLast] = useState<{ diagnosis?: Diagnosis; verdict?: GameNews }>({});
  const play = useSetPosition(stroke.before, {
    onRest([tried]) {
      if (!tried) return;
      const diagnosis =
        "pot" in moment ? diagnose(tried.before, tried.strike, moment.pot) : undefined;
      setLast({ diagnosis, verdict: verdictOf(moment, tried, diagnosis) });
    },
  });
  const [played] = play.strokes;
  const verdict = played && last.verdict;
  // A stroke that only needs mending starts as it was played, and any other at its better place.
  const first = "diagnosis" in moment ? moment.diagnosis : undefined;
  const example = first?.mistake === "place" ? first.corrected : otherStrokeOf(moment);
  const preset = play.board.preset ?? (first && !example ? stroke.strike : undefined);
  const answer = answerTo(moment);
  const lesson = lessonFor(moment);
  const [ruling] = play.events;
  const otherwise = ruling
    ? sayRuling(headline(ruling, stroke.nameOf))
    : describeRetry(stroke.before, moment);
  const isDone = verdict === WELL_DONE;
  const marks = useMemo(() => {
    const target = marksOf(shown, last.diagnosis);
    return played && !isDone ? { ...target, ...marksOfMiss(played, target.coins) } : target;
  }, [played, last]);
  return (
    <SetPositionFrame
      play={{ ...play, board: { ...play.board, preset } }}
      title={t("try-again")}
      status={t("moment-stroke", { number: stroke.number })}
      back={back}
      guide={stroke.before.setup.handicaps?.[stroke.before.board.seat]?.longGuide ? "long" : true}
      example={example}
      marks={marks}
      verdict={verdict ?? { words: otherwise }}
      isOver={played !== undefined}
      actions={
        "better" in moment && (
          <ActionButton
            icon="hint"
            label={t("review-show")}
            onClick={() => play.show([moment.better.strike])}
          />
        )
      }
      onward={
        <>
          {isDone ? (
            <OnwardButton icon="repeat" label={t("practice-again")} onClick={() => play.retry()} />
          ) : answer ? (
            <OnwardButton
              icon="hint"
              label={t("review-show")}
              onClick={() => play.show([answer])}
            />
          ) : (
            <OnwardButton icon="back" label={t("game-review")} onClick={() => goBack(back)} />
          )}
          {isDone ? (
            <OnwardButton
              primary
              icon="next"
              label={t(isLast ? "moment-summary" : "moment-next")}
              onClick={() => navigate(next, { replace: true })}
            />
          ) : (
            <OnwardButton
              primary
              icon="repeat"
              label={t("try-again")}
              onClick={() => play.retry({ keepAim: true })}
            />
          )}
          <LessonLink lesson={lesson} onClick={onLesson} iconOnly />
        </>
      }
    >
      <LessonLink lesson={lesson} onClick={onLesson} />
    </SetPositionFrame>
  );
}
