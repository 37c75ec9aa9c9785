import { Piscina } from "piscina";
import type { Result } from "../../core/index.ts";
import type { Answer, Job, JobResult, LabRequest, Runner } from "../../lab/index.ts";
import { runLab } from "../../lab/run.ts";

export interface PoolOptions extends Pick<Runner, "onProgress"> {
  readonly threads: number;
  readonly signal?: AbortSignal | undefined;
}

/** Answers a request on worker threads, which are started for it and ended with it. */
export async function runOnThreads(
  request: LabRequest,
  { threads, signal, onProgress }: PoolOptions,
): Promise<Result<Answer[]>> {
  let pool: Piscina<Job, JobResult> | undefined;
  const run = (job: Job): Promise<JobResult> => {
    pool ??= new Piscina({
      filename: new URL("worker.js", import.meta.url).href,
      // More are started as the work calls for them, and then kept, with their tables.
      minThreads: Math.min(2, threads),
      maxThreads: threads,
      idleTimeout: Infinity,
      // Left to itself, V8 gives a long run ever more room for short-lived objects.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
    });
    return pool.run(job);
  };
  const end = (): void => void pool?.destroy();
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
    if (!signal?.aborted) await pool?.destroy();
  }
}
