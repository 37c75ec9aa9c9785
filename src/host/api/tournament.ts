// What the host tells a screen about a tournament, beyond its state, and how one is started.
import type { Result } from "../../core/index.ts";
import type { Team, TournamentFormat, TournamentSetup } from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import { MAX_TOURNAMENT_TEXT, TOURNAMENT_PART } from "../limits.ts";
import type { Connection } from "./connection.ts";

/** The latest game of carrom that was made for a match. It is stored. */
export interface ScreenGame {
  readonly match: number;
  readonly tableId: string;
  /** "drawn" is a draw in a match that needs a winner, which waits for another game or a score. */
  readonly status: "live" | "played" | "drawn";
}

/** Which match a game of carrom is. It is stored. */
export interface MatchOfTournament {
  readonly tournamentId: string;
  readonly match: number;
  /** Counted from 1. */
  readonly round: number;
}

export interface TournamentSummary {
  readonly id: string;
  readonly title: string;
  readonly format: TournamentFormat;
  readonly teamSize: 1 | 2;
  readonly entrants: number;
  /** How many are paired, a final included. */
  readonly rounds: number;
  readonly finished: boolean;
  /** Once it is finished, those in first place. None if nothing was won. */
  readonly winners: readonly Team[];
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** Starts a tournament of any size. A socket's messages are short, so a long setup goes in parts. */
export async function startTournament(
  connection: Connection,
  setup: TournamentSetup,
): Promise<Result<{ tableId: string }>> {
  const text = JSON.stringify(setup);
  if (text.length <= TOURNAMENT_PART) return connection.call("startTournament", { setup });
  if (text.length > MAX_TOURNAMENT_TEXT) {
    return refuseWith("too-large", "tourney-too-large", { megabytes: MAX_TOURNAMENT_TEXT / 1e6 });
  }
  for (let at = 0; at < text.length; at += TOURNAMENT_PART) {
    const part = { at, text: text.slice(at, at + TOURNAMENT_PART) };
    const sent = await connection.call("sendTournamentPart", part);
    if (!sent.ok) return sent;
  }
  return connection.call("startTournament", {});
}
