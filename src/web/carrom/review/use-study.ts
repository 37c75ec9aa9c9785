// Has the worker study a player's board, and keeps what it found for as long as the review is open.
import { proxy } from "comlink";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { BoardReview, Moment, StruckStroke } from "../../../carrom/index.ts";
import { createWorkerPool } from "../../shell/worker-pool.ts";
import type { PastStroke } from "./strokes.ts";
import type { ReviewSubject } from "./subjects.ts";
import type { ReviewWorkerApi } from "./worker.ts";

export interface ShownMoment {
  readonly moment: Moment;
  readonly stroke: PastStroke;
}

export type BoardStudy =
  | { readonly status: "working"; readonly done: number }
  | { readonly status: "failed"; readonly retry: () => void }
  | {
      readonly status: "done";
      readonly steadiness: BoardReview["steadiness"];
      readonly lesson: BoardReview["lesson"];
      readonly moments: readonly ShownMoment[];
    };

/** Of a player's other boards, this many strokes are plenty to judge their hand by. */
const MOST_OTHER_STROKES = 60;
const STARTING: BoardStudy = { status: "working", done: 0 };

const struck = ({ before, strike, outcome }: PastStroke): StruckStroke => ({
  before,
  strike,
  outcome,
});

export function useStudy(
  subjects: readonly ReviewSubject[],
  subject: ReviewSubject | undefined,
): BoardStudy {
  const found = useMemo(() => new Map<ReviewSubject, BoardStudy>(), [subjects]);
  const [latest, setLatest] = useState<{ subject: ReviewSubject; study: BoardStudy }>();
  const [tries, setTries] = useState(0);

  useEffect(() => {
    if (!subject || found.has(subject)) return undefined;
    const pool = createWorkerPool<ReviewWorkerApi>(
      () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
      "The review's worker did not load.",
    );
    const report = (study: BoardStudy): void => {
      if (!pool.signal.aborted) setLatest({ subject, study });
    };
    const finish = ({ steadiness, lesson, moments }: BoardReview): void => {
      const shown = moments.map((moment) => ({ moment, stroke: subject.strokes[moment.stroke]! }));
      const study = { status: "done", steadiness, lesson, moments: shown } as const;
      found.set(subject, study);
      report(study);
      pool.terminate();
    };
    // Only earlier boards count, so that a board's moments stay the same as the match goes on.
    const others = subjects
      .filter(({ player, board }) => player === subject.player && board < subject.board)
      .flatMap(({ strokes }) => strokes)
      .slice(-MOST_OTHER_STROKES);
    const onProgress = proxy((done: number) => report({ status: "working", done }));
    report(STARTING);
    pool
      .call(0, (worker) =>
        worker.reviewBoard(subject.strokes.map(struck), others.map(struck), onProgress),
      )
      .then(finish, () => report({ status: "failed", retry: () => setTries(tries + 1) }));
    return () => pool.terminate();
  }, [subject, tries]);

  const current = latest && latest.subject === subject ? latest.study : STARTING;
  return (subject && found.get(subject)) ?? current;
}
