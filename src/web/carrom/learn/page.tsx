// The academy's front page: the next lesson, the ways to practise, and the whole course.
import type { JSX } from "preact";
import {
  LESSON_IDS,
  LESSON_TITLES,
  type LessonId,
  nextLesson,
  type PassedSteps,
} from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { Icon } from "../../shell/icon.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { useTitle } from "../../shell/title.ts";
import { Trophy } from "../game/celebration.tsx";
import { LearnerButton, useProgress } from "../learner/index.ts";
import { StepStars } from "../lessons/steps.tsx";
import { LessonSketch } from "./sketch.tsx";
import { PracticeTiles } from "./tiles.tsx";
import "./learn.css";

function NextLesson({ id, passed }: { id: LessonId; passed: PassedSteps }): JSX.Element {
  return (
    <a class="learn-next" href={`/carrom/lessons/${id}`}>
      <LessonSketch id={id} />
      <span class="learn-next-words">
        <span class="soft small">
          {t("learn-lesson-number", { number: LESSON_IDS.indexOf(id) + 1 })}
        </span>
        <strong>{t(LESSON_TITLES[id])}</strong>
        <span class="learn-next-foot">
          <StepStars passed={passed[id] ?? []} />
          <span class="learn-go">
            <Icon name="play" />
          </span>
        </span>
      </span>
    </a>
  );
}

function Course({ passed }: { passed: PassedSteps }): JSX.Element {
  return (
    <ol class="learn-course">
      {LESSON_IDS.map((id) => (
        <li key={id}>
          <a href={`/carrom/lessons/${id}`}>
            <LessonSketch id={id} />
            <span>{t(LESSON_TITLES[id])}</span>
            <StepStars passed={passed[id] ?? []} />
          </a>
        </li>
      ))}
    </ol>
  );
}

export default function LearnPage(): JSX.Element {
  const { learner, progress, hasFailed } = useProgress();
  const passed = progress?.lessons ?? {};
  const next = nextLesson(passed);
  useTitle(t("menu-learn"));
  return (
    <>
      <Masthead />
      <main class="page learn" aria-busy={!progress && !hasFailed}>
        <div class="learn-head">
          <BackLink fallback="/carrom" iconOnly />
          <h1>{t("menu-learn")}</h1>
          <LearnerButton />
        </div>
        {next ? (
          <NextLesson id={next} passed={passed} />
        ) : (
          <p class="learn-next">
            <Trophy triumph="slam" />
            <strong>{t("lesson-course-done")}</strong>
          </p>
        )}
        <PracticeTiles progress={progress} />
        <section>
          <h2>{t("learn-lessons")}</h2>
          <Course passed={passed} />
        </section>
        <p class="row learn-links">
          <a class="button" href="/carrom/how-to-play">
            <Icon name="help" />
            {t("how-title")}
          </a>
          <a class="button" href="/carrom/practice">
            <Icon name="move" />
            {t("practice-board")}
          </a>
          {learner && (
            <a class="button" href={`/players/${learner.id}`}>
              <Icon name="chart" />
              {t("learner-page")}
            </a>
          )}
        </p>
      </main>
    </>
  );
}
