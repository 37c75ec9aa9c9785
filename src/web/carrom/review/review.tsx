// Chooses among a review's three screens: its moments, one of them tried again, and every stroke.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Seat } from "../../../core/index.ts";
import type { SeatView } from "../../../host/api/index.ts";
import type { RecordFile } from "../../../protocol/carrom-record.ts";
import { t } from "../../language/words.ts";
import { IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { saveRecord } from "../game/save-record.ts";
import { learnerId } from "../learner/index.ts";
import { MomentView } from "./moment-view.tsx";
import { RetryView } from "./retry-view.tsx";
import { StrokeView } from "./stroke-view.tsx";
import { loneSeatOf, mayAdvise, type NamesAtEntry, reviewedGameOf } from "./strokes.ts";
import {
  finishedSubjects,
  learnerOfSeat,
  momentQuery,
  strokeInAddress,
  subjectInAddress,
  subjectQuery,
  summaryQuery,
  usualSubject,
} from "./subjects.ts";
import { useStudy } from "./use-study.ts";
import "./review.css";

export interface ReviewProps {
  readonly file: RecordFile;
  /** A table knows which names its players typed, which a file doesn't. */
  readonly names?: NamesAtEntry;
  /** It also knows which saved players they are. */
  readonly seats?: (entryNumber: number) => readonly SeatView[];
  /** Where Back leads if the review's link was opened directly. */
  readonly back: string;
  /** Whose strokes are reviewed first. */
  readonly viewer?: Seat;
}

export function Review({ file, names, seats, back, viewer: ownSeat }: ReviewProps): JSX.Element {
  const lone = loneSeatOf(file);
  // Somebody who only watched a table is not its player.
  const you = !names || ownSeat === lone ? lone : undefined;
  const viewer = ownSeat ?? 0;
  const game = useMemo(() => reviewedGameOf(file, names, you), [file, names, you]);
  const subjects = useMemo(() => (mayAdvise(game) ? finishedSubjects(game) : []), [game]);
  const { path, query, hash } = route.value;
  const here = `/${path.slice(0, 3).join("/")}`;
  const asked = subjectInAddress(subjects, route.value);
  const subject = asked ?? usualSubject(subjects, game.end.before, viewer);
  const study = useStudy(subjects, subject);
  const moments = study.status === "done" ? study.moments : [];
  const named = moments.find(({ stroke }) => stroke.number === strokeInAddress(route.value));
  const buttons = (
    <>
      <MuteButton />
      <IconButton name="download" label={t("game-save-record")} onClick={() => saveRecord(file)} />
    </>
  );

  const hasNothingToSay = study.status === "done" && moments.length === 0;
  if (!subject || hash !== "" || (hasNothingToSay && !asked)) {
    const showMoments = (address: string): void => navigate(here + address, { replace: true });
    return (
      <StrokeView
        game={game}
        moments={moments}
        hasNoMoment={hasNothingToSay && hash === ""}
        viewer={asked?.seat ?? viewer}
        back={back}
        buttons={buttons}
        onMoments={
          subject &&
          ((stroke) =>
            showMoments(
              stroke && moments.some((it) => it.stroke === stroke)
                ? momentQuery(stroke)
                : subjectQuery(subject),
            ))
        }
      />
    );
  }
  const onLesson = (): void => {
    const sitters = seats?.(subject.strokes[0].entryNumber) ?? [];
    learnerId.value = learnerOfSeat(sitters, subject.seat, learnerId.peek());
  };
  if (named && path[3] === "try") {
    const next = moments[moments.indexOf(named) + 1];
    return (
      <RetryView
        key={named.stroke.number}
        {...named}
        back={here + momentQuery(named.stroke)}
        next={here + (next ? momentQuery(next.stroke) : summaryQuery(subject))}
        isLast={!next}
        onLesson={onLesson}
      />
    );
  }
  return (
    <MomentView
      here={here}
      back={back}
      buttons={buttons}
      subjects={subjects}
      subject={subject}
      study={study}
      onLesson={onLesson}
      shown={query.has("summary") ? undefined : (named ?? moments[0])}
    />
  );
}
