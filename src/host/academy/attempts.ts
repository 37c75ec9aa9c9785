// Keeping attempts, for a player or for those of a household who have given no name.
import { ok, type Result } from "../../core/index.ts";
import type { Attempt } from "../../protocol/attempts.ts";
import type { LearnerProgress } from "../api/academy.ts";
import type { Caller } from "../context.ts";
import { newcomerOf } from "../players.ts";
import type { AttemptRow, Reader } from "../storage/store.ts";
import { transact } from "../tables/unit-of-work.ts";
import { checkRoomForAttempts } from "./attempt-limits.ts";
import { progressOf } from "./progress.ts";

async function ownAttempts(
  reader: Reader,
  household: string,
  playerId: string | null,
): Promise<Result<AttemptRow[]>> {
  const learner = await newcomerOf(reader, household, playerId);
  return learner.ok ? ok(await reader.attempts({ household, playerId })) : learner;
}

export async function readProgress(
  { store, household }: Caller,
  playerId: string | null,
): Promise<Result<LearnerProgress>> {
  const rows = await ownAttempts(store, household, playerId);
  return rows.ok ? ok(progressOf(rows.value)) : rows;
}

export async function recordAttempt(
  caller: Caller,
  { id, playerId, attempt }: { id: string; playerId: string | null; attempt: Attempt },
): Promise<Result<LearnerProgress>> {
  const { household } = caller;
  const saved = await transact(caller, async (work) => {
    const rows = await ownAttempts(work.transaction, household, playerId);
    // Since it was first sent, a player may have taken it over.
    if (!rows.ok || (await work.transaction.hasAttempt(household, id))) return rows;
    const full = checkRoomForAttempts(household, rows.value.length + 1);
    if (full) return full;
    // A clock that was put back must not make a second try the first.
    const at = Math.max(work.now, (rows.value.at(-1)?.at ?? 0) + 1);
    const row = { id, household, playerId, at, attempt };
    work.countStored(row);
    await work.transaction.putAttempts([row]);
    return ok([...rows.value, row]);
  });
  return saved.ok ? ok(progressOf(saved.value)) : saved;
}

export function adoptAttempts(caller: Caller, playerId: string): Promise<Result<null>> {
  const { household } = caller;
  return transact(caller, async ({ transaction }) => {
    const own = await ownAttempts(transaction, household, playerId);
    if (!own.ok) return own;
    const nameless = await transaction.attempts({ household, playerId: null });
    const full = checkRoomForAttempts(household, own.value.length + nameless.length);
    if (full) return full;
    await transaction.putAttempts(nameless.map((row) => ({ ...row, playerId })));
    return ok(null);
  });
}
