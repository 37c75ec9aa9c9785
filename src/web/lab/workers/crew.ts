import { type Remote, wrap } from "comlink";
import type { LabCalls } from "./worker.ts";

/** The workers for one piece of work. Each starts when it is first asked for. */
export interface Crew {
  readonly size: number;
  readonly signal: AbortSignal;
  member(thread: number): Remote<LabCalls>;
  /** Rejects if a worker can't be loaded. Comlink would wait for its answer for ever. */
  readonly failure: Promise<never>;
  /** Stops them all at once, even in the middle of a job. */
  dismiss(): void;
}

export function hireCrew(): Crew {
  const members = new Map<number, Remote<LabCalls>>();
  const dismissal = new AbortController();
  let fail: (error: Error) => void;

  function start(): Remote<LabCalls> {
    dismissal.signal.throwIfAborted();
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () => fail(new Error("a worker could not start")));
    dismissal.signal.addEventListener("abort", () => worker.terminate());
    return wrap<LabCalls>(worker);
  }

  return {
    size: navigator.hardwareConcurrency || 1,
    signal: dismissal.signal,
    failure: new Promise((_, reject) => (fail = reject)),
    member(thread) {
      const member = members.get(thread) ?? start();
      members.set(thread, member);
      return member;
    },
    dismiss: () => dismissal.abort(),
  };
}
