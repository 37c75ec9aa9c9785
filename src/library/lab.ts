// `parlour/lab`. Whatever is exported here is supported for good, so it is little.
import type { Result } from "../core/index.ts";
import { type Answer, createWorker, type LabRequest, runLab } from "../lab/index.ts";

export {
  type Answer,
  BUILT_INS,
  type LabRequest,
  type Trace,
  traceStrategy,
} from "../lab/index.ts";

/** Answers for each strategy, on the calling thread. */
export function analyse(request: LabRequest): Promise<Result<Answer[]>> {
  const work = createWorker();
  return runLab(request, {
    threads: 1,
    run: async (job) => work(job),
    now: () => performance.now(),
  });
}
