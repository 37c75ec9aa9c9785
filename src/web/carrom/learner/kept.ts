// What the browser keeps for learners, beside what the host does.
import type { CallArgument } from "../../../host/api/index.ts";
import { recall, remember } from "../../shell/remembered.ts";

/** What is stored by name under one key. Anything else that is there reads as empty. */
export function recallEach(key: string): Record<string, unknown> {
  const stored = recall(key);
  return typeof stored === "object" ? { ...stored } : {};
}

export type UnsentAttempt = CallArgument<"recordAttempt">;

/** Every tab's attempts that the host has yet to take, oldest first. One that two tabs send counts once. */
const UNSENT = "learner.unsent";

function storedUnsent(): (Partial<UnsentAttempt> | null)[] {
  const stored = recall(UNSENT);
  return Array.isArray(stored) ? stored : [];
}

export function keepUnsent(made: UnsentAttempt): void {
  remember(UNSENT, [...storedUnsent(), made]);
}

export function forgetUnsent({ id }: UnsentAttempt): void {
  remember(
    UNSENT,
    storedUnsent().filter((each) => each?.id !== id),
  );
}

/** Damaged ones are dropped, since a host in the page would take them as they are. */
export async function recallUnsent(): Promise<UnsentAttempt[]> {
  if (storedUnsent().length === 0) return [];
  const { attemptSchema } = await import("../../../protocol/attempts.ts");
  const sound = storedUnsent().filter(
    (each): each is UnsentAttempt =>
      typeof each?.id === "string" &&
      (each.playerId === null || typeof each.playerId === "string") &&
      attemptSchema.safeParse(each.attempt).success,
  );
  remember(UNSENT, sound);
  return sound;
}
