import { useEffect, useRef, useState } from "preact/hooks";
import { refuse, type Result } from "../../core/index.ts";
import { createWorkerPool, type WorkerPool } from "../shell/worker-pool.ts";
import type { LabWorkerApi } from "./worker.ts";

export type LabPool = WorkerPool<LabWorkerApi>;

export interface WorkerTask<Value> {
  /** The latest to have finished. It stays while the next is worked out. */
  readonly result: Result<Value> | undefined;
  readonly isBusy: boolean;
  /** Drops whatever is under way, and starts on this. */
  readonly start: (task: (pool: LabPool) => Promise<Result<Value>>) => void;
  readonly cancel: () => void;
}

function spawn(): Worker {
  return new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
}

function refuseFailure(error: unknown): Result<never> {
  const cause = error instanceof Error ? error.message : String(error);
  return refuse("failed", `The lab could not finish: ${cause}. Reload the page and try again.`);
}

/** Runs one task at a time in workers, which end with the task or with the component. */
export function useWorkerTask<Value>(): WorkerTask<Value> {
  const [result, setResult] = useState<Result<Value>>();
  const [isBusy, setBusy] = useState(false);
  const current = useRef<LabPool | undefined>(undefined);
  useEffect(() => () => current.current?.terminate(), []);

  function cancel(): void {
    current.current?.terminate();
    setBusy(false);
  }

  async function run(task: (pool: LabPool) => Promise<Result<Value>>): Promise<void> {
    current.current?.terminate();
    const pool = (current.current = createWorkerPool<LabWorkerApi>(
      spawn,
      "a worker could not start",
    ));
    setBusy(true);
    const finished = await task(pool).catch(refuseFailure);
    if (pool.signal.aborted) return;
    setResult(finished);
    cancel();
  }

  return { result, isBusy, start: (task) => void run(task), cancel };
}
