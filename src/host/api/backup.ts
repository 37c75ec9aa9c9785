// What a screen knows of backups. They are too large for a call, so they have a way of their own.
import type { Refused, Result } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";

/** What to do where both the backup and this Parlour have play that the other lacks. */
export const RESTORE_CHOICES = ["keep", "replace"] as const;
export type RestoreChoice = (typeof RESTORE_CHOICES)[number];

/** How one copy of a player or a game stands. */
export interface ConflictSide {
  readonly dollars?: number;
  /** At the board, or at the player's craps table, and when the last was made. */
  readonly table?: { readonly moves: number; readonly at: number };
}

export interface RestoreConflict {
  readonly kind: "player" | "game" | "tournament";
  /** The player, the people at the board, or the tournament's title. */
  readonly names: readonly string[];
  readonly here: ConflictSide;
  readonly inBackup: ConflictSide;
}

export interface RestoreReport {
  readonly madeAt: number;
  /** `as` is their name here, which differs if another player had it. */
  readonly newPlayers: readonly { readonly name: string; readonly as: string }[];
  /** Those who have played on in the backup, and not here. */
  readonly updatedPlayers: readonly string[];
  readonly newGames: number;
  readonly updatedGames: number;
  /** By title, which may be empty. Their games on screen count among the games. */
  readonly newTournaments: readonly string[];
  readonly updatedTournaments: readonly string[];
  /** Tries at lessons, puzzles and drills. */
  readonly newAttempts: number;
  /** Players, games and tournaments that have gone further here, and stay as they are. */
  readonly newerHere: number;
  readonly conflicts: readonly RestoreConflict[];
}

export interface Backups {
  /** The text of the file. */
  backUp(): Promise<Result<string>>;
  /** Without a `choice` it only reports what it would do. */
  restore(file: Uint8Array, choice?: RestoreChoice): Promise<Result<RestoreReport>>;
}

export function backupTooLarge(limit: number): Refused {
  return refuseWith("too-large", "file-backup-large", { megabytes: limit / 1e6 });
}
