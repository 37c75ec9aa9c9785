// One lesson: the stroke is shown, and then made in three positions.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import {
  COURSE,
  LESSON_IDS,
  LESSON_STEPS,
  LESSON_TITLES,
  type LessonId,
  nextLesson,
  openStep,
  type PassedSteps,
} from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { MuteButton } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { Applause, OnwardButton, SetPositionFrame } from "../academy/index.ts";
import { ActionButton } from "../frame/index.ts";
import type { GameNews } from "../game/news.tsx";
import { LearnerButton } from "../learner/index.ts";
import { StepStars } from "./steps.tsx";
import { HELP_BY_STEP, lessonText, NOTES } from "./teaching.ts";
import { useLessonStep } from "./use-lesson-step.ts";

interface LessonProps {
  readonly id: LessonId;
  readonly saved: PassedSteps;
  readonly onPass: (step: number) => void;
}

type Step = 0 | 1 | 2;
const STEPS = [0, 1, 2] as const;

/** The address counts steps from 1. Without one, the lesson resumes at the first still to pass. */
function firstStep(id: LessonId, passed: PassedSteps): Step {
  const asked = STEPS.find((step) => String(step + 1) === route.peek().query.get("step"));
  return asked ?? STEPS.find((step) => step === openStep(passed, id)) ?? 0;
}

const keepInAddress = (step: Step): void => navigate(`?step=${step + 1}`, { replace: true });

/** Lessons take each other's place in the history, so Back leaves the course. */
function openLesson(id: LessonId | undefined): void {
  navigate(id ? `/carrom/lessons/${id}` : "/carrom/learn", { replace: true });
}

export function Lesson({ id, saved, onPass }: LessonProps): JSX.Element {
  const [step, setStep] = useState(() => firstStep(id, saved));
  // Kept here too, so that a star shows at once, even if it can't be saved.
  const [passedNow, setPassedNow] = useState<readonly number[]>([]);
  const stars = [...(saved[id] ?? []), ...passedNow];
  const passed = { ...saved, [id]: stars };
  const position = COURSE[id][step];
  const following = STEPS.find((it) => it > step);
  const lesson = useLessonStep(position, HELP_BY_STEP[step], () => {
    setPassedNow([...passedNow, step]);
    onPass(step);
    if (following) keepInAddress(following);
  });
  const { play, stage, advice, retryWithHint } = lesson;
  useLayoutEffect(() => (step === 0 ? lesson.show() : undefined), []);
  useEffect(() => {
    if (!play.isShowing) return undefined;
    // Whoever reaches for the aim has seen enough.
    const takeOver = ({ key }: KeyboardEvent): void =>
      key.startsWith("Arrow") ? play.retry() : undefined;
    addEventListener("keydown", takeOver);
    return () => removeEventListener("keydown", takeOver);
  }, [play.isShowing]);

  const isLearnt = step === LESSON_STEPS - 1 && openStep(passed, id) === undefined;
  const isCourseDone = isLearnt && nextLesson(passed) === undefined;
  const later = LESSON_IDS[LESSON_IDS.indexOf(id) + 1];

  function goOn(): void {
    if (!following) return openLesson(later);
    setStep(following);
    keepInAddress(following);
  }

  function praise(): GameNews["words"] {
    if (isCourseDone && !later) return phrase("lesson-course-done");
    if (isLearnt) return phrase("lesson-learnt");
    return phrase(following ? "lesson-passed-less" : "lesson-passed");
  }

  function verdict(): GameNews {
    if (stage === "passed") return { icon: "check", tone: "advice", words: praise() };
    if (stage === "covering") return { tone: "advice", words: phrase("lesson-cover-now") };
    if (advice && (stage === "missed" || !play.isMoving)) {
      return { icon: "hint", tone: "advice", words: advice.words };
    }
    return { words: lessonText(id, position) };
  }

  const lastLabel = later ? "lesson-next-lesson" : "lesson-all";
  const onward =
    stage === "passed" ? (
      <>
        <OnwardButton icon="repeat" label={t("practice-again")} onClick={lesson.retry} />
        <OnwardButton
          primary
          icon="next"
          label={t(following ? "lesson-next" : lastLabel)}
          onClick={goOn}
        />
      </>
    ) : (
      <>
        {retryWithHint ? (
          <OnwardButton icon="hint" label={t("lesson-help")} onClick={retryWithHint} />
        ) : (
          <OnwardButton icon="again" label={t("lesson-show")} onClick={lesson.show} />
        )}
        <OnwardButton primary icon="repeat" label={t("try-again")} onClick={lesson.retry} />
      </>
    );
  const note = NOTES[id];
  const cup = isCourseDone && !later ? "slam" : "win";

  return (
    <SetPositionFrame
      play={play}
      {...lesson.board}
      // Here the striker must not start in the right place.
      {...(id === "placing" && { example: undefined })}
      title={t(LESSON_TITLES[id])}
      status={<StepStars passed={stars} current={step} />}
      back="/carrom/learn"
      verdict={verdict()}
      isOver={stage === "passed" || stage === "missed"}
      onward={onward}
      overlay={stage === "passed" && <Applause triumph={isLearnt ? cup : undefined} />}
      actions={
        <>
          <ActionButton
            icon="again"
            label={t("lesson-show")}
            disabled={play.isMoving && !play.isShowing}
            onClick={lesson.show}
          />
          <ActionButton icon="skip" label={t("lesson-skip")} onClick={goOn} />
        </>
      }
      buttons={
        <>
          <MuteButton />
          <LearnerButton compact />
        </>
      }
    >
      {note && <p class="soft">{t(note)}</p>}
    </SetPositionFrame>
  );
}
