// A household's ratings and results, from its own list of games alone. A backup holds that list, so
// a restore gives the same ratings anywhere.
import { type Level, sideOf } from "../../carrom/index.ts";
import type { OpponentRecord } from "../api/academy.ts";
import { nameKey } from "../api/names.ts";
import { notesOf } from "../carrom/facts.ts";
import { soleSitter } from "../carrom/rated.ts";
import type { PlayerRow, SeatRow, TableRow } from "../storage/store.ts";
import { holds } from "../tables/permissions.ts";
import { LEVEL_RATINGS } from "./anchors.ts";
import { RatingHistory, type Rival } from "./glicko.ts";

type CarromRow = TableRow<"carrom">;

/** Whoever sits in a seat, known again from game to game by `key`. */
export interface Contestant {
  readonly key: string;
  readonly name: string | null;
  readonly level: Level | null;
}

export type Identify = (sitter: SeatRow | undefined) => Contestant | undefined;

export const playerKey = (playerId: string): string => `player ${playerId}`;

/** Friends of other households, and players who were removed, are known by name, as in a backup. */
export function identifierFor(household: string, players: readonly PlayerRow[]): Identify {
  const own = new Map(players.map((player) => [player.id, player]));
  return (sitter) => {
    if (!sitter || sitter.kind === "open") return undefined;
    if (sitter.kind === "computer") return { key: sitter.level, name: null, level: sitter.level };
    const player = holds(household, sitter) && own.get(sitter.playerId ?? "");
    if (player) return { key: playerKey(player.id), name: player.name, level: null };
    const { name } = sitter;
    return { key: name === null ? "no name" : `name ${nameKey(name)}`, name, level: null };
  };
}

/** By `key`, for each person who has a rated game. `games` are in the order that they ended. */
export function rateGames(
  games: readonly CarromRow[],
  identify: Identify,
): Map<string, RatingHistory> {
  const histories = new Map<string, RatingHistory>();
  function historyOf({ key }: Contestant): RatingHistory {
    const history = histories.get(key) ?? new RatingHistory();
    histories.set(key, history);
    return history;
  }
  const asRival = (one: Contestant): Rival =>
    one.level ? { rating: LEVEL_RATINGS[one.level], deviation: 0 } : historyOf(one).now;
  for (const game of games) {
    if (notesOf(game).rating !== "rated") continue;
    const pair = [0, 1].map((seat) => identify(soleSitter(game, seat))!);
    const before = pair.map(asRival);
    const winner = game.facts.result?.winner ?? null;
    for (const [seat, one] of pair.entries()) {
      const score = winner === null ? 0.5 : Number(winner === seat);
      if (!one.level) historyOf(one).add(game.updatedAt, before[1 - seat]!, score);
    }
  }
  return histories;
}

type GameOutcome = "won" | "drawn" | "lost";

/** How a game went against each opponent. Only those who had a seat throughout are counted. */
function outcomesIn(game: CarromRow, key: string, identify: Identify): [Contestant, GameOutcome][] {
  const { setup, seats, facts } = game;
  const all = seats.map((_, seat) => identify(soleSitter(game, seat)));
  const own = all.findIndex((one) => one?.key === key);
  if (own < 0 || !facts.result || facts.result.abandoned) return [];
  const { winner, scores, concededBy } = facts.result;
  const ownSide = sideOf(setup, own);
  // Of three sides, two may share first place above the third.
  const best = Math.max(...scores.filter((_, side) => side !== concededBy));
  const isFirst = (side: number): boolean =>
    winner === null
      ? setup.players !== 3 || (side !== concededBy && scores[side] === best)
      : side === winner;
  const outcomes = new Map<string, [Contestant, GameOutcome]>();
  for (const [seat, one] of all.entries()) {
    const side = sideOf(setup, seat);
    if (!one || side === ownSide || !(isFirst(side) || isFirst(ownSide))) continue;
    outcomes.set(one.key, [one, isFirst(side) ? (isFirst(ownSide) ? "drawn" : "lost") : "won"]);
  }
  return [...outcomes.values()];
}

/** Rated or not. The most played come first. */
export function opponentsOf(
  games: readonly CarromRow[],
  key: string,
  identify: Identify,
): OpponentRecord[] {
  const records = new Map<string, OpponentRecord>();
  for (const game of games) {
    for (const [{ key: their, name, level }, outcome] of outcomesIn(game, key, identify)) {
      const before = records.get(their) ?? { won: 0, drawn: 0, lost: 0 };
      const rating = level && LEVEL_RATINGS[level];
      records.set(their, { ...before, name, level, rating, [outcome]: before[outcome] + 1 });
    }
  }
  const played = ({ won, drawn, lost }: OpponentRecord): number => won + drawn + lost;
  return [...records.values()].sort((a, b) => played(b) - played(a));
}
