// How many attempts one name keeps, whether they are made, restored or brought by a join.
import type { Refused } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import { type AttemptRow, MACHINE_HOUSEHOLD } from "../storage/store.ts";

/** For each learner. Progress is worked out from all of them, on a server's one thread. */
const MAX_ATTEMPTS = 20_000;
export const MAX_GUEST_ATTEMPTS = 5000;

export function checkRoomForAttempts(household: string, count: number): Refused | undefined {
  const most = household === MACHINE_HOUSEHOLD ? MAX_ATTEMPTS : MAX_GUEST_ATTEMPTS;
  return count > most
    ? refuseWith("too-many-attempts", "refused-many-attempts", { most })
    : undefined;
}

/** Refuses attempts that would take any of their learners past the limit. */
export function checkRoomForMore(
  household: string,
  here: readonly AttemptRow[],
  coming: readonly AttemptRow[],
): Refused | undefined {
  const counts = new Map<string | null, number>();
  for (const { playerId } of [...here, ...coming])
    counts.set(playerId, (counts.get(playerId) ?? 0) + 1);
  const most = coming.reduce((found, { playerId }) => Math.max(found, counts.get(playerId)!), 0);
  return checkRoomForAttempts(household, most);
}
