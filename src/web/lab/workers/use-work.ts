import { useEffect, useRef, useState } from "preact/hooks";
import { refuse, type Result } from "../../../core/index.ts";
import { type Crew, hireCrew } from "./crew.ts";

export interface Work<Value> {
  /** The latest to have finished. It stays while the next is worked out. */
  readonly result: Result<Value> | undefined;
  readonly isBusy: boolean;
  /** Drops whatever is under way, and starts on this. */
  readonly start: (task: (crew: Crew) => Promise<Result<Value>>) => void;
  readonly cancel: () => void;
}

function refuseFailure(error: unknown): Result<never> {
  const cause = error instanceof Error ? error.message : String(error);
  return refuse("failed", `The lab could not finish: ${cause}. Reload the page and try again.`);
}

/** Runs one task at a time in workers, which end with the task or with the component. */
export function useWork<Value>(): Work<Value> {
  const [result, setResult] = useState<Result<Value>>();
  const [isBusy, setBusy] = useState(false);
  const current = useRef<Crew | undefined>(undefined);
  useEffect(() => () => current.current?.dismiss(), []);

  function cancel(): void {
    current.current?.dismiss();
    setBusy(false);
  }

  async function run(task: (crew: Crew) => Promise<Result<Value>>): Promise<void> {
    current.current?.dismiss();
    const crew = (current.current = hireCrew());
    setBusy(true);
    const finished = await Promise.race([task(crew), crew.failure]).catch(refuseFailure);
    if (crew.signal.aborted) return;
    setResult(finished);
    cancel();
  }

  return { result, isBusy, start: (task) => void run(task), cancel };
}
