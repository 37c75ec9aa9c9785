import { setFlagsFromString } from "node:v8";
import { Piscina } from "piscina";
import type { Result } from "../../core/index.ts";
import type { Answer, Job, JobResult, LabRequest, JobRunner } from "../../lab/index.ts";
import { runLab } from "../../lab/run.ts";

export interface PoolOptions extends Pick<JobRunner, "onProgress"> {
  readonly threads: number;
  readonly signal?: AbortSignal | undefined;
}

/** A pool of one, so that a job goes to the thread that already has its graph. */
function startThread(): Piscina<Job, JobResult> {
  return new Piscina({
    filename: new URL("worker.js", import.meta.url).href,
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    // Left to itself, V8 gives a long run ever more room for short-lived objects.
    resourceLimits: { maxYoungGenerationSizeMb: 6 },
  });
}

/** Answers a request on worker threads, which are started for it and ended with it. */
export async function runOnThreads(
  request: LabRequest,
  { threads, signal, onProgress }: PoolOptions,
): Promise<Result<Answer[]>> {
  // The same for this thread, which takes in every job's tallies.
  setFlagsFromString("--semi-space-growth-factor=1");
  const started: Piscina<Job, JobResult>[] = [];
  const run = (job: Job, thread: number): Promise<JobResult> => {
    // For a sample of a given size, the second warms up during the first job.
    if (request.sessions !== undefined && threads > 1) started[1] ??= startThread();
    return (started[thread] ??= startThread()).run(job);
  };
  const endAll = (): Promise<unknown> => Promise.all(started.map((each) => each.destroy()));
  const end = (): void => void endAll();
  signal?.addEventListener("abort", end);
  try {
    return await runLab(request, {
      threads,
      run,
      now: () => performance.now(),
      signal,
      onProgress,
    });
  } finally {
    signal?.removeEventListener("abort", end);
    if (!signal?.aborted) await endAll();
  }
}
