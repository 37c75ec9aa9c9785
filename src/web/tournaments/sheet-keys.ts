// Where the browser keeps the score sheets of a tournament's matches.
import { forgetAll } from "../shell/remembered.ts";

const keysOf = (tournamentId: string): string => `scorer.match.${tournamentId}.`;

export function matchSheetKey(tournamentId: string, match: number): string {
  return keysOf(tournamentId) + match;
}

export function forgetMatchSheets(tournamentId: string): void {
  forgetAll(keysOf(tournamentId));
}
