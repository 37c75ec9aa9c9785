// A moment's position, to be played again as often as the player likes.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  describeDiagnosis,
  describeRetry,
  diagnose,
  headline,
  type Diagnosis,
  type PlayedStroke,
  potsFairly,
} from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { goBack } from "../../shell/router.ts";
import { OnwardButton, SetPositionFrame, useSetPosition } from "../academy/index.ts";
import { ActionButton } from "../frame/index.ts";
import type { GameNews } from "../game/news.tsx";
import { sayRuling } from "../say-ruling.ts";
import { LessonLink, marksOf } from "./moment-parts.tsx";
import type { ShownMoment } from "./use-study.ts";

const WELL_DONE: GameNews = { icon: "star", tone: "advice", words: phrase("moment-retry-done") };

/** Nothing, where the ruling says it best. */
function verdictOf({ before, strike }: PlayedStroke, diagnosis?: Diagnosis): GameNews | undefined {
  if (!potsFairly(before, strike)) return diagnosis && { words: describeDiagnosis(diagnosis) };
  return diagnosis ? { icon: "check", words: phrase("moment-retry-other") } : WELL_DONE;
}

export function RetryView({ back, ...shown }: ShownMoment & { back: string }): JSX.Element {
  const { moment, stroke } = shown;
  // It outlasts its try, so that a better place stays marked for the next.
  const [last, setLast] = useState<{ diagnosis?: Diagnosis; verdict?: GameNews }>({});
  const play = useSetPosition(stroke.before, {
    onRest([first]) {
      if (!first) return;
      const diagnosis =
        "pot" in moment ? diagnose(first.before, first.strike, moment.pot) : undefined;
      setLast({ diagnosis, verdict: verdictOf(first, diagnosis) });
    },
  });
  const [played] = play.strokes;
  const verdict = played && last.verdict;
  // A stroke that only needs mending starts as it was played.
  const preset = play.board.preset ?? ("diagnosis" in moment ? stroke.strike : undefined);
  const [ruling] = play.events;
  const otherwise = ruling
    ? sayRuling(headline(ruling, stroke.nameOf))
    : describeRetry(stroke.before, moment);
  const isDone = verdict === WELL_DONE;
  return (
    <SetPositionFrame
      play={{ ...play, board: { ...play.board, preset } }}
      title={t("try-again")}
      status={t("moment-stroke", { number: stroke.number })}
      back={back}
      guide={stroke.before.setup.handicaps?.[stroke.before.board.seat]?.longGuide ? "long" : true}
      marks={marksOf(shown, last.diagnosis)}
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
          <OnwardButton
            icon="back"
            label={t("game-review")}
            primary={isDone}
            onClick={() => goBack(back)}
          />
          <OnwardButton
            icon="again"
            label={t("try-again")}
            primary={!isDone}
            onClick={() => play.retry({ keepAim: !isDone })}
          />
          <LessonLink moment={moment} iconOnly />
        </>
      }
    >
      <LessonLink moment={moment} />
    </SetPositionFrame>
  );
}
