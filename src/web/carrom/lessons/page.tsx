// /carrom/lessons/ID is a lesson, and /carrom/lessons leads to the one that comes next.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { isLessonId, LESSON_IDS, nextLesson } from "../../../carrom/index.ts";
import { phrase } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { DeadEnd } from "../../shell/masthead.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useProgress } from "../learner/index.ts";
import { Lesson } from "./lesson.tsx";

export default function LessonsPage(): JSX.Element | null {
  const [, , id] = route.value.path;
  const { learner, progress, hasFailed, record } = useProgress();
  // A lesson can be played even if the progress can't be fetched.
  const saved = progress?.lessons ?? (hasFailed ? {} : undefined);
  useEffect(() => {
    if (id !== undefined || !saved) return;
    navigate(`/carrom/lessons/${nextLesson(saved) ?? LESSON_IDS[0]}`, { replace: true });
  }, [id, !saved]);

  // The position in the address is the last learner's, so another starts from their own.
  const who = saved && (learner?.id ?? "");
  const addressFor = useRef(who);
  const isHandedOver = who !== (addressFor.current ?? who);
  useLayoutEffect(() => {
    if (who === undefined) return;
    addressFor.current = who;
    if (isHandedOver) navigate("?", { replace: true });
  }, [who]);

  if (id !== undefined && !isLessonId(id)) {
    return (
      <DeadEnd title={phrase("lesson-unknown")}>
        <a class="button" href="/carrom/learn">
          {t("lesson-all")}
        </a>
      </DeadEnd>
    );
  }
  if (id === undefined || !saved || isHandedOver) return null;
  return (
    <Lesson
      key={`${id} ${learner?.id}`}
      id={id}
      saved={saved}
      onPass={(step) => void record({ kind: "lesson", lesson: id, step })}
    />
  );
}
