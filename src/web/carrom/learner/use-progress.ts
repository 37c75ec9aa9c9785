// Who is learning on this device, how far they have got, and saving what they do.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ok, type Result } from "../../../core/index.ts";
import type { Attempt, CallArgument, LearnerProgress, Player } from "../../../host/api/index.ts";
import { phrase } from "../../../words/index.ts";
import { say } from "../../language/words.ts";
import { host, onReconnect } from "../../shell/host.ts";
import { showNotice, withRetry } from "../../shell/notices.tsx";
import { remembered } from "../../shell/remembered.ts";
import { ifChanged, useLoader } from "../../shell/use-list.ts";

/** A player's id, or "" for no name. */
export const learnerId = remembered("learner", "");

interface Known {
  /** The `learnerId` that it was fetched for. */
  readonly chosen: string;
  readonly learner: Player | null;
  readonly progress: LearnerProgress;
}

const known = signal<Known | undefined>(undefined);

/** A player who has been removed gives way to no name. */
export async function loadProgress(): Promise<Result<unknown>> {
  const chosen = learnerId.peek();
  const players = await host.call("players", {});
  if (!players.ok) return players;
  const learner = players.value.find(({ id }) => id === chosen) ?? null;
  const progress = await host.call("progress", { playerId: learner?.id ?? null });
  if (!progress.ok) return progress;
  if (chosen === learnerId.peek()) {
    known.value = ifChanged(known.peek(), { chosen, learner, progress: progress.value });
  }
  return ok(null);
}

/** One that fails is told of, and is sent again on request or when the connection returns. */
async function send(made: CallArgument<"recordAttempt">): Promise<LearnerProgress | undefined> {
  const answer = await host.call("recordAttempt", made);
  if (answer.ok) {
    const now = known.peek();
    if (now && (now.learner?.id ?? null) === made.playerId) {
      known.value = { ...now, progress: answer.value };
    }
    return answer.value;
  }
  if (answer.error.code === "no-player") {
    await loadProgress();
    return send({ ...made, playerId: null });
  }
  const message = phrase("learner-unsaved", { cause: say(answer.error) });
  const hide = showNotice(withRetry({ message }, again));
  const stopWaiting = onReconnect(again);
  function again(): void {
    hide();
    stopWaiting();
    void send(made);
  }
  return undefined;
}

function record(attempt: Attempt): Promise<LearnerProgress | undefined> {
  const [chosen, now] = [learnerId.peek(), known.peek()];
  const playerId = (now?.chosen === chosen ? now.learner?.id : chosen) || null;
  return send({ id: host.newId(), playerId, attempt });
}

export interface Learning {
  /** Null for no name, and until the progress has come. */
  readonly learner: Player | null;
  /** `undefined` until it has been fetched, and again just after a change of learner. */
  readonly progress: LearnerProgress | undefined;
  /** It could not be fetched, and a notice says why. */
  readonly hasFailed: boolean;
  /** Gives the new progress, or `undefined` once a notice has said that it isn't saved. */
  readonly record: typeof record;
}

export function useProgress(): Learning {
  const chosen = learnerId.value;
  const { hasFailed, reload } = useLoader(loadProgress, false);
  const now = known.value?.chosen === chosen ? known.value : undefined;
  const isStale = known.value !== undefined && !now;
  useEffect(() => void (isStale && reload()), [chosen]);
  return { learner: now?.learner ?? null, progress: now?.progress, hasFailed, record };
}
