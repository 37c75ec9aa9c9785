// What `/healthz` answers: whether a move could be saved now.
import type { Refusal } from "../core/index.ts";
import { StorageError } from "../host/index.ts";
import { UNHEALTHY_MS } from "./limits.ts";
import type { Report } from "./log.ts";

/** A trial write waits for the disk, so checks that come together share one. */
const TRIAL_MS = 1000;

interface Trials {
  readonly read: () => Promise<unknown>;
  readonly write: () => Promise<unknown>;
}

export interface Health {
  /** `Report`, which also notes a failure of the database. */
  readonly report: Report;
  problem(): Promise<Refusal | undefined>;
}

export function watchHealth({ read, write }: Trials, log: Report, now: () => number): Health {
  // A nearly full disk can take the trial's small write, and still refuse a move.
  let failure: { refusal: Refusal; until: number } | undefined;
  let trial: { result: Promise<Refusal | undefined>; until: number } | undefined;
  const attempt = (step: () => Promise<unknown>): Promise<Refusal | undefined> =>
    step().then(
      () => undefined,
      (error) => log(error, "health check"),
    );
  return {
    report(error, during): Refusal {
      const refusal = log(error, during);
      const isLasting = error instanceof StorageError && error.fault !== "busy";
      if (isLasting) failure = { refusal, until: now() + UNHEALTHY_MS };
      return refusal;
    },
    async problem(): Promise<Refusal | undefined> {
      if (failure && now() < failure.until) return failure.refusal;
      if (!trial || now() >= trial.until)
        trial = { result: attempt(write), until: now() + TRIAL_MS };
      return (await trial.result) ?? attempt(read);
    },
  };
}
