import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ok } from "../../../core/index.ts";
import {
  type Answer,
  chanceText,
  type JobResult,
  type LabProgress,
  runLab,
} from "../../../lab/index.ts";
import { announce } from "../../shell/messages.tsx";
import { Distribution } from "../charts/distribution.tsx";
import { Spread } from "../charts/spread.tsx";
import type { FilledRequest } from "../draft.ts";
import { Problem } from "../parts.tsx";

import { useWorkerTask } from "../workers/use-work.ts";
import { Comparison } from "./comparison.tsx";
import { Verdict } from "./verdict.tsx";
import "./results.css";

interface LabResults {
  readonly request: FilledRequest;
  readonly answers: readonly Answer[];
}

/** So that a look at another view, and back, doesn't work it all out again. */
const cachedResults = new WeakMap<FilledRequest, LabResults>();

function announcementOf({ strategy, ahead, bust }: Answer): string {
  return `${strategy}: ${chanceText(ahead.value)} leave ahead, and ${chanceText(bust.value)} go bust.`;
}

export function Results({ request }: { request: FilledRequest }): JSX.Element {
  const { result, isBusy, start, cancel } = useWorkerTask<LabResults>();
  const [progress, setProgress] = useState<LabProgress>();
  const [isCancelled, setCancelled] = useState(false);

  useEffect(() => {
    setProgress(undefined);
    setCancelled(false);
    start(async (pool) => {
      const known = cachedResults.get(request);
      if (known) return ok(known);
      const answers = await runLab(request, {
        threads: pool.size,
        run: (job, thread) => pool.call<JobResult>(thread, (worker) => worker.work(job)),
        now: () => performance.now(),
        signal: pool.signal,
        onProgress: setProgress,
      });
      if (!answers.ok) return answers;
      announce(answers.value.map(announcementOf).join(" "));
      const found = { request, answers: answers.value };
      cachedResults.set(request, found);
      return ok(found);
    });
  }, [request]);

  return (
    <>
      {isBusy && (
        <div class="lab-notice lab-progress">
          <label>
            {progress
              ? `${progress.stage === "exact" ? "Solving" : "Sampling"} ${progress.strategy}…`
              : "Starting…"}
            <progress value={progress?.fraction ?? 0} />
          </label>
          <button
            type="button"
            class="button"
            onClick={() => {
              cancel();
              setCancelled(true);
            }}
          >
            Cancel
          </button>
        </div>
      )}
      {isCancelled && (
        <p class="lab-notice" role="status">
          Cancelled.{result?.ok && " These are the answers from before."}
        </p>
      )}
      {result?.ok === false && !isBusy && !isCancelled && <Problem>{result.error.message}</Problem>}
      {result?.ok && <AnswerPanels {...result.value} />}
    </>
  );
}

function AnswerPanels({ request, answers }: LabResults): JSX.Element {
  return (
    <>
      <div class="lab-side-by-side">
        {answers.map((answer, index) => (
          <Verdict key={index} answer={answer} index={index} request={request} />
        ))}
      </div>
      <Distribution answers={answers} request={request} />
      <Spread answers={answers} bankroll={request.bankroll} />
      <Comparison answers={answers} risk={request.risk} />
    </>
  );
}
