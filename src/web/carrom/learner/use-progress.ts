// Who is learning on this device, how far they have got, and saving what they do.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { ok, type Refusal, type Result } from "../../../core/index.ts";
import type { Attempt, LearnerProgress, Player } from "../../../host/api/index.ts";
import { phrase } from "../../../words/index.ts";
import { say } from "../../language/words.ts";
import { host, onReconnect } from "../../shell/host.ts";
import { toast } from "../../shell/messages.tsx";
import { showNotice, withRetry } from "../../shell/notices.tsx";
import { remembered } from "../../shell/remembered.ts";
import { ifChanged, useLoader } from "../../shell/use-list.ts";
import { forgetUnsent, keepUnsent, recallUnsent, type UnsentAttempt } from "./kept.ts";

/** A player's id, "" for no name, or null until it has been chosen here. The menu reads it too. */
export const learnerId = remembered<string | null>("learner", null, (it) => typeof it === "string");

interface Known {
  /** The `learnerId` that it was fetched for. */
  readonly chosen: string | null;
  readonly isInDoubt: boolean;
  readonly learner: Player | null;
  readonly progress: LearnerProgress;
}

const known = signal<Known | undefined>(undefined);

async function withProgress(players: readonly Player[]): Promise<Player[]> {
  const all = await Promise.all(players.map(({ id }) => host.call("progress", { playerId: id })));
  return players.filter((_, at) => all[at]?.ok && all[at].value.attempts > 0);
}

/**
 * A player who has been removed gives way to no name. Where nobody has been chosen, as after a
 * restore, the only one with any progress is the learner.
 */
async function fetchProgress(): Promise<Result<unknown>> {
  const chosen = learnerId.peek();
  const players = await host.call("players", {});
  if (!players.ok) return players;
  const learner = players.value.find(({ id }) => id === chosen) ?? null;
  const progress = await host.call("progress", { playerId: learner?.id ?? null });
  if (!progress.ok) return progress;
  const [likely, ...others] = chosen === null ? await withProgress(players.value) : [];
  if (chosen !== learnerId.peek()) return ok(null);
  if (likely && others.length === 0 && progress.value.attempts === 0) {
    learnerId.value = likely.id;
    return fetchProgress();
  }
  const isInDoubt = likely !== undefined;
  known.value = ifChanged(known.peek(), { chosen, isInDoubt, learner, progress: progress.value });
  return ok(null);
}

/** Attempts are saved in the order that they were made, since only a first try is rated. */
const unsaved: UnsentAttempt[] = [];
let saving: Promise<unknown> = Promise.resolve();
let stopWaiting = (): void => {};

/** They are sent again on request, with the next attempt, or when the connection returns. */
function tellUnsaved(problem: Refusal): void {
  const message = phrase("learner-unsaved", { cause: say(problem) });
  const again = (): void => void saveInTurn();
  const stops = [showNotice(withRetry({ message }, again)), onReconnect(again)];
  stopWaiting = (): void => stops.forEach((stop) => stop());
}

async function saveAll(): Promise<LearnerProgress | undefined> {
  stopWaiting();
  // An earlier turn may have saved them all.
  let progress = known.peek()?.progress;
  for (let made = unsaved[0]; made; made = unsaved[0]) {
    const answer = await host.call("recordAttempt", made);
    if (answer.ok) {
      forgetUnsent(unsaved.shift()!);
      progress = answer.value;
      const now = known.peek();
      if (now && (now.learner?.id ?? null) === made.playerId) known.value = { ...now, progress };
    } else if (answer.error.code === "no-player") {
      unsaved[0] = { ...made, playerId: null };
      await fetchProgress();
    } else if (answer.error.code === "too-many-attempts") {
      // It can never be saved, and must not hold up another learner's.
      forgetUnsent(unsaved.shift()!);
      progress = undefined;
      toast(answer.error);
    } else {
      tellUnsaved(answer.error);
      return undefined;
    }
  }
  return progress;
}

function saveInTurn(): Promise<LearnerProgress | undefined> {
  const saved = saving.then(saveAll, saveAll);
  saving = saved;
  return saved;
}

/** Attempts that an earlier visit left unsent are saved first. */
export async function loadProgress(): Promise<Result<unknown>> {
  const left = (await recallUnsent()).filter(({ id }) => !unsaved.some((made) => made.id === id));
  if (left.length > 0) {
    unsaved.push(...left);
    await saveInTurn();
  }
  return fetchProgress();
}

export function record(attempt: Attempt): Promise<LearnerProgress | undefined> {
  const [chosen, now] = [learnerId.peek(), known.peek()];
  const playerId = (now?.chosen === chosen ? now.learner?.id : chosen) || null;
  const made = { id: host.newId(), playerId, attempt };
  unsaved.push(made);
  keepUnsent(made);
  return saveInTurn();
}

export interface Learning {
  /** Null for no name, and until the progress has come. */
  readonly learner: Player | null;
  /** `undefined` until it has been fetched, and again just after a change of learner. */
  readonly progress: LearnerProgress | undefined;
  /** Nobody has been chosen on this device, and players have progress, so it is worth asking. */
  readonly isInDoubt: boolean;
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
  const { learner = null, progress, isInDoubt = false } = now ?? {};
  return { learner, progress, isInDoubt, hasFailed, record };
}
