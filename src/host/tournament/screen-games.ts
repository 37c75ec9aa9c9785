// Matches played on screen: making their games, stopping them, and taking their results.
import type { CarromSetup } from "../../carrom/index.ts";
import { ok, type Result, unwrap } from "../../core/index.ts";
import {
  awaitsScore,
  findMatch,
  MAX_MATCH_SCORE,
  needsWinner,
  type TournamentMatch,
  type TournamentState,
  type Verdict,
} from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { ScreenGame } from "../api/tournament.ts";
import type { GameResult } from "../api/views.ts";
import { SHORTEST_MATCH_MINUTES } from "../limits.ts";
import type { PersonSeat, TableRow } from "../storage/store.ts";
import { clockView } from "../tables/clock-view.ts";
import type { LockedTournament } from "./facts.ts";

export function liveGames({ facts }: TableRow<"tournament">): ScreenGame[] {
  return facts.games.filter(({ status }) => status === "live");
}

/** Whether a game's match is still there to be played. */
export function isWanted(state: TournamentState, { match }: ScreenGame): boolean {
  const found = findMatch(state, match);
  return !state.ended && !!found && awaitsScore(found.match);
}

function setGame(table: LockedTournament, match: number, game?: ScreenGame): void {
  const others = table.row.facts.games.filter((each) => each.match !== match);
  table.setFacts({ games: game ? [...others, game] : others });
}

/** By seat. Partners face each other, so the sides alternate. */
function seatNames({ entrants, teamSize }: TournamentState, { sides }: TournamentMatch): string[] {
  return Array.from(
    { length: teamSize * 2 },
    (_, seat) => entrants[sides[seat % 2]!]!.names[Math.floor(seat / 2)]!,
  );
}

/** What is left of the round becomes the game's time limit. A best of three can't have one. */
function setupNow({ row, work }: LockedTournament): CarromSetup {
  const game = { ...row.setup.game, hints: false };
  const clock = clockView(row.clock, work.now);
  if (!clock || game.rules.games > 1) return game;
  const left = Math.max(SHORTEST_MATCH_MINUTES, Math.ceil(clock.remaining / 60_000));
  const minutes = Math.min(left, game.rules.minutes ?? Infinity);
  return { ...game, rules: { ...game.rules, minutes } };
}

/** The id of a match's game in play. It is made, with nobody yet in its seats, if there is none. */
export function gameFor(table: LockedTournament, match: number): Result<string> {
  const { row, state, work } = table;
  const live = liveGames(row).find((each) => each.match === match);
  if (live) return ok(live.tableId);
  const found = findMatch(state, match);
  if (found?.match.verdict) return refuseWith("has-score", "tourney-has-result");
  if (state.ended) return refuseWith("finished", "tourney-over");
  if (!found || !awaitsScore(found.match)) return refuseWith("stale", "tourney-changed");
  const seats = seatNames(state, found.match).map((name): PersonSeat => ({
    kind: "person",
    holders: [],
    playerId: null,
    name,
  }));
  const game = work.create("carrom", row.owner, setupNow(table), seats);
  game.setFacts({
    tournament: { tournamentId: row.id, match, round: found.round },
    unvisited: [...seats.keys()],
  });
  setGame(table, match, { match, tableId: game.row.id, status: "live" });
  return ok(game.row.id);
}

export async function stopGame(table: LockedTournament, game: ScreenGame): Promise<void> {
  setGame(table, game.match);
  const board = await table.work.openAs("carrom", game.tableId);
  if (board.ok && !board.value.row.finished) {
    unwrap(await board.value.record(0, { type: "abandon" }));
  }
}

/** Puts the names of today on the seats of a game in play. */
export async function renameSitters(table: LockedTournament, game: ScreenGame): Promise<void> {
  const board = await table.work.openAs("carrom", game.tableId);
  if (!board.ok) return;
  const names = seatNames(table.state, findMatch(table.state, game.match)!.match);
  for (const [at, seat] of board.value.row.seats.entries()) {
    const name = names[at]!;
    if (seat.kind === "person" && seat.name !== name) board.value.setSeat(at, { ...seat, name });
  }
}

/** The game's own score: points, or games won in a best of three. A concession is a forfeit. */
function verdictFrom({ winner, scores, conceded }: GameResult): Verdict {
  if (conceded) return { forfeit: winner === 0 ? 1 : 0 };
  return { scores: [Math.min(scores[0], MAX_MATCH_SCORE), Math.min(scores[1], MAX_MATCH_SCORE)] };
}

/** Runs in the transaction that ends the game, so that both are saved or neither is. */
export async function takeResult(
  table: LockedTournament,
  tableId: string,
  result: GameResult,
): Promise<void> {
  const game = liveGames(table.row).find((each) => each.tableId === tableId);
  if (!game) return;
  const { match } = game;
  if (result.abandoned) return setGame(table, match);
  if (result.winner === null && needsWinner(table.state, findMatch(table.state, match)!.round)) {
    return setGame(table, match, { ...game, status: "drawn" });
  }
  setGame(table, match, { ...game, status: "played" });
  unwrap(await table.record(0, { type: "screen-result", match, verdict: verdictFrom(result) }));
}
