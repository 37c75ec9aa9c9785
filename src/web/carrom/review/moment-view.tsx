// The review's first screen: the few moments of one player's board, one at a time.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  colourOf,
  describeMoment,
  edgeOf,
  MOMENT_TITLES,
  nearestLevel,
  sideOf,
} from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { levelName } from "../../friends/sitters.ts";
import { say, t } from "../../language/words.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { useSetPosition } from "../academy/index.ts";
import { describeMarks, MarksPicture } from "../academy/marks.tsx";
import { aimOf } from "../board/aim.ts";
import { Board, type WatchTask } from "../board/index.ts";
import { ActionButton, Frame, FrameHeading, frameLayout, useFit } from "../frame/index.ts";
import { type GameNews, NewsLine } from "../game/news.tsx";
import { hasColours, platesOf } from "../game/wording.ts";
import { LessonLink, marksOf, MOMENT_ICONS } from "./moment-parts.tsx";
import { SubjectDialog, subjectName } from "./subject-dialog.tsx";
import { momentQuery, type ReviewSubject, subjectQuery } from "./subjects.ts";
import type { BoardStudy, ShownMoment } from "./use-study.ts";

interface MomentViewProps {
  /** The review's own path. */
  readonly here: string;
  readonly back: string;
  readonly buttons: ComponentChildren;
  readonly subjects: readonly ReviewSubject[];
  readonly subject: ReviewSubject;
  readonly study: BoardStudy;
  readonly shown: ShownMoment | undefined;
}

const WITHOUT_A_MOMENT = {
  working: "moment-studying",
  failed: "game-no-worker",
  done: "moment-none",
} as const;

function newsOf(study: BoardStudy, shown: ShownMoment | undefined): GameNews {
  if (!shown) return { words: phrase(WITHOUT_A_MOMENT[study.status]) };
  const { moment, stroke } = shown;
  const tone = moment.kind === "best" ? "advice" : undefined;
  return { tone, words: describeMoment(stroke.before, moment) };
}

interface ControlProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => void;
  readonly look?: "square" | "square better" | "primary";
}

function Control({ icon, label, onClick, look = "square" }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div ref={useFit<HTMLDivElement>()} class="onward moment-controls">
      {children}
    </div>
  );
}

interface MomentListProps {
  readonly moments: readonly ShownMoment[];
  readonly shown: ShownMoment | undefined;
  readonly onChoose: (query: string) => void;
}

function MomentList({ moments, shown, onChoose }: MomentListProps): JSX.Element {
  return (
    <ol class="review-strokes moment-list" aria-label={t("moment-list")}>
      {moments.map((each) => (
        <li key={each.stroke.number}>
          <button
            type="button"
            aria-current={each === shown}
            onClick={() => onChoose(momentQuery(each.stroke))}
          >
            <span class="review-mark">
              <Icon name={MOMENT_ICONS[each.moment.kind]} />
            </span>
            <span class="review-words">{t(MOMENT_TITLES[each.moment.kind])}</span>
            <span>{t("moment-stroke", { number: each.stroke.number })}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

export function MomentView(props: MomentViewProps): JSX.Element {
  const { here, subjects, subject, study, shown } = props;
  const [isChoosing, setChoosing] = useState(false);
  const stroke = shown?.stroke ?? subject.strokes[0];
  const { before } = stroke;
  const play = useSetPosition(before);
  const edge = edgeOf(before.setup, subject.seat);
  const moments = study.status === "done" ? study.moments : [];
  const at = moments.findIndex((each) => each === shown);
  const better = shown && "better" in shown.moment ? shown.moment.better.strike : undefined;
  const marks = shown && marksOf(shown);
  const task: WatchTask | undefined = shown && {
    kind: "watch",
    edge,
    // The guide shows where the stroke really sent the coin, unless a better one needs the eye.
    guide: shown.moment.kind === "miss" || !better,
    aim: aimOf(edge, stroke.strike),
    hint: shown.moment.kind === "miss" ? undefined : better,
  };
  const title = t(shown ? MOMENT_TITLES[shown.moment.kind] : "game-review");
  const news = newsOf(study, shown);
  const words = say(news.words);
  useTitle(t("review-tab"));
  useEffect(
    () => announce(t("review-spoken", { heading: title, story: words })),
    [shown, study.status],
  );

  const go = (query: string): void => navigate(here + query, { replace: true });
  // After the last moment comes the next person's first, so that two on one phone both get theirs.
  const onBoard = subjects.filter(({ board }) => board === subject.board);
  const nextSubject = onBoard[(onBoard.indexOf(subject) + 1) % onBoard.length] ?? subject;
  const next = moments[at + 1];
  const hasNext = moments.length > 1 || nextSubject !== subject;
  const name = subjectName(subject);
  const isMatch = subjects.some(({ board }) => board !== subject.board);
  const ownColour = colourOf(before.board, sideOf(before.setup, subject.seat));

  return (
    <Frame
      name={t("game-review")}
      back={props.back}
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
        <FrameHeading colour={hasColours(before) ? ownColour : "queen"} title={title}>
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
          {shown && <LessonLink moment={shown.moment} />}
          {shown && <MomentList moments={moments} shown={shown} onChoose={go} />}
          <p class="soft small">
            {isMatch && `${t("moment-board", { board: subject.board })}. `}
            {study.status === "done" &&
              study.steadiness.isKnown &&
              t("moment-steadiness", { level: levelName(nearestLevel(study.steadiness)) })}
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
              icon="play"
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
        {study.status === "done" && <LessonLink moment={shown?.moment} iconOnly={!!shown} />}
        {hasNext && (
          <Control
            icon="next"
            label={t("moment-next")}
            onClick={() => go(next ? momentQuery(next.stroke) : subjectQuery(nextSubject))}
          />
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
