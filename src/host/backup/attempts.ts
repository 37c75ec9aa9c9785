// Attempts in a restore. They never conflict: the household gains those that it lacks.
import type { Refused } from "../../core/index.ts";
import type { BackupAttempt } from "../../protocol/backup-file.ts";
import { checkRoomForMore } from "../academy/attempt-limits.ts";
import { attemptsOf, unseenAttempts } from "../households.ts";
import type { AttemptRow, Reader } from "../storage/store.ts";
import type { ComparedPlayer } from "./compare.ts";

export interface ComparedAttempts {
  readonly unseen: readonly AttemptRow[];
  /** They would give some learner more than the limit. */
  readonly refused: Refused | undefined;
}

export async function compareAttempts(
  reader: Reader,
  household: string,
  attempts: readonly BackupAttempt[],
  players: readonly ComparedPlayer[],
): Promise<ComparedAttempts> {
  const idsHere = new Map(players.map(({ backup, id }) => [backup.id, id]));
  const here = await attemptsOf(reader, household);
  const unseen = unseenAttempts(
    here,
    attempts.map((each) => ({
      ...each,
      household,
      playerId: idsHere.get(each.playerId ?? "") ?? null,
    })),
  );
  return { unseen, refused: checkRoomForMore(household, here, unseen) };
}
