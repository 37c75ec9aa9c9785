// What the host keeps about a tournament beside its state.
import type { Refused } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { ScreenGame } from "../api/tournament.ts";
import type { ClockRow, TableRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";

/** It is stored, so only add optional fields. */
export interface TournamentFacts {
  /** The round that the row's clock is timing. */
  readonly timedRound: number;
  /** The clock as it was before each step that changed the round, while that can be undone. */
  readonly earlierClocks?: readonly { readonly step: number; readonly clock: ClockRow }[];
  /** At most one for each match. */
  readonly games: readonly ScreenGame[];
}

export type LockedTournament = LockedTable<"tournament">;

export function checkOrganiser(household: string, { owner }: TableRow): Refused | undefined {
  return household === owner ? undefined : refuseWith("not-owner", "tourney-not-organiser");
}
