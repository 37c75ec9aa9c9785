// The review's first screen: the few moments of one player's board, one at a time.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  colourOf,
  describeMoment,
  edgeOf,
  LESSON_TITLES,
  lessonFor,
  MOMENT_TITLES,
  nearestLevel,
  sideOf,
} from "../../../carrom/index.ts";
import { type Phrase, phrase } from "../../../words/index.ts";
import { levelName } from "../../friends/sitters.ts";
import { say, t } from "../../language/words.ts";
import { announce } from "../../shell/messages.tsx";
import { goBack, navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { type Marks, tracksOf, useSetPosition } from "../academy/index.ts";
import { describeMarks, MarksPicture } from "../academy/marks.tsx";
import { aimOf } from "../board/aim.ts";
import { Board, type WatchTask } from "../board/index.ts";
import { ActionButton, Frame, FrameHeading, frameLayout } from "../frame/index.ts";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { hasColours, platesOf } from "../game/wording.ts";
import { Control, Controls, MomentList } from "./moment-controls.tsx";
import { LessonLink, marksOf, otherStrokeOf } from "./moment-parts.tsx";
import { SubjectDialog, subjectName } from "./subject-dialog.tsx";
import { momentQuery, type ReviewSubject, subjectQuery, summaryQuery } from "./subjects.ts";
import type { BoardStudy, ShownMoment } from "./use-study.ts";

interface MomentViewProps {
  /** The review's own path. */
  readonly here: string;
  readonly back: string;
  readonly buttons: ComponentChildren;
  readonly subjects: readonly ReviewSubject[];
  readonly subject: ReviewSubject;
  readonly study: BoardStudy;
  /** With none, a board that has moments is summed up. */
  readonly shown: ShownMoment | undefined;
  /** A link to a lesson is being followed. */
  readonly onLesson: () => void;
}

const WITHOUT_A_MOMENT = {
  working: "moment-studying",
  failed: "game-no-worker",
  done: "moment-none",
} as const;

function steadinessOf(study: BoardStudy): Phrase[] {
  if (study.status !== "done" || !study.steadiness.isKnown) return [];
  return [phrase("moment-steadiness", { level: levelName(nearestLevel(study.steadiness)) })];
}

/** The stroke that was played, as far as it concerns the moment's coin. */
function marksWithTracks(shown: ShownMoment): Marks {
  const { moment, stroke } = shown;
  if (moment.kind === "best" || otherStrokeOf(moment)) return marksOf(shown);
  const coin = "pot" in moment ? moment.pot.coin : undefined;
  const tracks = tracksOf(stroke.before.board.pieces, stroke.strike).filter(
    ({ piece }) => piece === "striker" || piece === coin,
  );
  return { ...marksOf(shown), tracks };
}

function newsOf(study: BoardStudy, shown: ShownMoment | undefined): GameNews {
  if (!shown && study.status === "done" && study.moments.length > 0) {
    const { lesson } = study;
    const advice = lesson
      ? phrase("moment-practise", { title: phrase(LESSON_TITLES[lesson]) })
      : phrase("lesson-passed");
    return { tone: "advice", words: [...steadinessOf(study), advice] };
  }
  if (!shown) return { words: phrase(WITHOUT_A_MOMENT[study.status]) };
  const { moment, stroke } = shown;
  const tone = moment.kind === "best" ? "advice" : undefined;
  return { tone, words: describeMoment(stroke.before, moment) };
}

export function MomentView(props: MomentViewProps): JSX.Element {
  const { here, subjects, subject, study, shown, onLesson } = props;
  const [isChoosing, setChoosing] = useState(false);
  const stroke = shown?.stroke ?? subject.strokes[0];
  const { before } = stroke;
  const play = useSetPosition(before);
  const edge = edgeOf(before.setup, subject.seat);
  const moments = study.status === "done" ? study.moments : [];
  const at = moments.findIndex((each) => each === shown);
  const better = shown && "better" in shown.moment ? shown.moment.better.strike : undefined;
  const marks = useMemo(() => shown && marksWithTracks(shown), [shown]);
  const other = shown && otherStrokeOf(shown.moment);
  const task: WatchTask | undefined = shown && {
    kind: "watch",
    edge,
    // One stroke is drawn. The guide's green is kept for a success or a suggestion.
    guide: shown.moment.kind === "best" || other !== undefined,
    aim: aimOf(edge, other ?? stroke.strike),
  };
  const isSummary = !shown && moments.length > 0;
  const lesson = shown
    ? lessonFor(shown.moment)
    : study.status === "done"
      ? study.lesson
      : undefined;
  const otherTitle = isSummary ? "moment-summary" : "game-review";
  const title = t(shown ? MOMENT_TITLES[shown.moment.kind] : otherTitle);
  const news = newsOf(study, shown);
  const words = say(news.words);
  useTitle(t("review-tab"));
  useEffect(
    () => announce(t("review-spoken", { heading: title, story: words })),
    [shown, study.status],
  );

  const isOfReview = (path: string): boolean => path.startsWith(`${here}/`);
  const go = (query: string): void => navigate(here + query, { replace: true });
  // After the summing-up comes the next person's first, so that two on one phone both get theirs.
  const onBoard = subjects.filter(({ board }) => board === subject.board);
  const nextSubject = onBoard[onBoard.indexOf(subject) + 1];
  const next = moments[at + 1];
  const name = subjectName(subject);
  const isMatch = subjects.some(({ board }) => board !== subject.board);
  const ownColour = colourOf(before.board, sideOf(before.setup, subject.seat));

  return (
    <Frame
      name={t("game-review")}
      back={props.back}
      backSkips={isOfReview}
      buttons={props.buttons}
      actions={
        <>
          {subjects.length > 1 && (
            <ActionButton
              icon="people"
              label={t("moment-whose")}
              onClick={() => setChoosing(true)}
            />
          )}
          <ActionButton
            icon="sheet"
            label={t("review-list-title")}
            onClick={() =>
              go(`${shown ? momentQuery(stroke) : subjectQuery(subject)}#${stroke.number}`)
            }
          />
        </>
      }
      strip={
        <FrameHeading colour={hasColours(before) ? ownColour : undefined} title={title}>
          {onBoard.length > 1 && <bdi class="moment-name">{name}</bdi>}
          {shown && (
            <span
              class="moment-dots"
              role="img"
              aria-label={t("moment-of", { number: at + 1, count: moments.length })}
            >
              {moments.map((each) => (
                <i key={each.stroke.number} class={each === shown ? "current" : undefined} />
              ))}
            </span>
          )}
        </FrameHeading>
      }
      line={<NewsLine key={words} news={news} />}
      rest={
        <>
          {frameLayout.value !== "wide" && (
            <p>
              <NewsLine news={news} />
            </p>
          )}
          {lesson && <LessonLink lesson={lesson} onClick={onLesson} />}
          {moments.length > 0 && <MomentList moments={moments} shown={shown} onChoose={go} />}
          <p class="soft small">
            {isMatch && `${t("moment-board", { board: subject.board })}. `}
            {!isSummary && say(steadinessOf(study))}
          </p>
        </>
      }
      restTitle={t("moment-list")}
    >
      <Board
        pieces={before.board.pieces}
        bottom={edge}
        task={task}
        plates={platesOf(before, stroke.nameOf)}
        playback={play.board.playback}
        marks={
          marks && {
            picture: <MarksPicture marks={marks} edge={edge} />,
            words: say(describeMarks(marks, edge)),
          }
        }
      />
      <Controls>
        {study.status === "working" && (
          <progress
            aria-label={t("moment-studying")}
            max={subject.strokes.length}
            value={study.done}
          />
        )}
        {study.status === "failed" && (
          <Control icon="again" label={t("try-again")} look="primary" onClick={study.retry} />
        )}
        {shown && (
          <>
            <Control
              icon="again"
              label={t("game-watch-again")}
              onClick={() => play.show([stroke.strike])}
            />
            {better && (
              <Control
                icon="hint"
                label={t("review-show")}
                look="square better"
                onClick={() => play.show([better])}
              />
            )}
            <Control
              icon="strike"
              label={t("try-again")}
              look="primary"
              onClick={() => {
                go(momentQuery(stroke));
                navigate(`${here}/try/${stroke.number}`);
              }}
            />
          </>
        )}
        {isSummary && (
          <Control icon="star" label={t("moment-list")} onClick={() => go(subjectQuery(subject))} />
        )}
        {study.status === "done" && (
          <LessonLink lesson={lesson} onClick={onLesson} iconOnly={!!shown} />
        )}
        {shown && (
          <Control
            icon="next"
            label={t(next ? "moment-next" : "moment-summary")}
            onClick={() => go(next ? momentQuery(next.stroke) : summaryQuery(subject))}
          />
        )}
        {!shown && nextSubject && (
          <Control
            icon="next"
            label={t("moment-next")}
            onClick={() => go(subjectQuery(nextSubject))}
          />
        )}
        {isSummary && !nextSubject && (
          <Control icon="check" label={t("done")} onClick={() => goBack(props.back, isOfReview)} />
        )}
      </Controls>
      {isChoosing && (
        <SubjectDialog
          subjects={subjects}
          current={subject}
          onChoose={(chosen) => go(subjectQuery(chosen))}
          onClose={() => setChoosing(false)}
        />
      )}
    </Frame>
  );
}
