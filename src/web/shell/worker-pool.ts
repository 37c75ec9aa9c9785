import { type Remote, wrap } from "comlink";

/** Web workers that expose `Api` through comlink. Each starts when it is first asked for. */
export interface WorkerPool<Api> {
  /** How many are worth running at once. */
  readonly size: number;
  /** Aborted once the pool is terminated. */
  readonly signal: AbortSignal;
  /** Rejects if the worker fails to load, where comlink would wait for ever. The next call retries. */
  call<Value>(thread: number, request: (worker: Remote<Api>) => Promise<Value>): Promise<Value>;
  /** Stops every worker at once, even in the middle of a call. */
  terminate(): void;
}

/** `spawn` is the caller's, because Vite bundles a worker where it sees `new Worker(new URL(…))`. */
export function createWorkerPool<Api>(spawn: () => Worker, loadError: string): WorkerPool<Api> {
  const running = new Map<number, [remote: Remote<Api>, failure: Promise<never>]>();
  const termination = new AbortController();

  function start(thread: number): [Remote<Api>, Promise<never>] {
    const worker = spawn();
    termination.signal.addEventListener("abort", () => worker.terminate());
    const failure = new Promise<never>((_, reject) => {
      worker.addEventListener("error", () => {
        worker.terminate();
        running.delete(thread);
        reject(new Error(loadError));
      });
    });
    return [wrap<Api>(worker), failure];
  }

  return {
    size: navigator.hardwareConcurrency || 1,
    signal: termination.signal,
    async call(thread, request) {
      termination.signal.throwIfAborted();
      const [remote, failure] = running.get(thread) ?? start(thread);
      running.set(thread, [remote, failure]);
      return Promise.race([request(remote), failure]);
    },
    terminate: () => termination.abort(),
  };
}
