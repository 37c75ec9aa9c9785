// What is behind calls.ts.
import { ok, printable, refuse, type Result, unwrap } from "../../core/index.ts";
import { tournamentSetupSchema } from "../../protocol/tournament.ts";
import {
  checkTournamentSetup,
  isRoundInPlay,
  listedEntrants,
  type MatchSide,
  MAX_ROUND_MINUTES,
  type TournamentSetup,
  winnersOf,
} from "../../tournament/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { TournamentSummary } from "../api/tournament.ts";
import type { LockedCarrom } from "../carrom/facts.ts";
import type { Caller } from "../context.ts";
import type { Watcher } from "../presence/watchers.ts";
import type { PersonSeat, Reader, TableRow } from "../storage/store.ts";
import { isSeated, withoutKeys } from "../tables/permissions.ts";
import { loadReferee } from "../tables/referee.ts";
import { withHolder, withKey } from "../tables/seats.ts";
import { transact, withFreshSnapshot, withTableAs } from "../tables/unit-of-work.ts";
import { checkOrganiser, type LockedTournament } from "./facts.ts";
import { runRoundClock } from "./round-clock.ts";
import { gameFor, liveGames, stopGame } from "./screen-games.ts";

interface AtMatch {
  readonly tableId: string;
  readonly match: number;
}

const partsSent = new WeakMap<Watcher, string>();

export function keepPart({ watcher }: Caller, at: number, text: string): Result<null> {
  const before = partsSent.get(watcher) ?? "";
  if (at > before.length) return refuseWith("cut-off", "tourney-cut-off");
  partsSent.set(watcher, before.slice(0, at) + text);
  return ok(null);
}

function takeParts({ watcher }: Caller): Result<unknown> {
  const text = partsSent.get(watcher) ?? "";
  partsSent.delete(watcher);
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuseWith("cut-off", "tourney-cut-off");
  }
}

function readSetup(sent: unknown): Result<TournamentSetup> {
  const parsed = tournamentSetupSchema.safeParse(sent);
  if (parsed.success) return checkTournamentSetup(parsed.data);
  const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
  const cause = printable(`${["setup", ...path].join(".")}: ${message}`.slice(0, 200));
  return refuse("bad-message", `Parlour can't read that request (${cause}).`);
}

export async function start(
  caller: Caller,
  given: TournamentSetup | undefined,
): Promise<Result<{ tableId: string }>> {
  const sent = given === undefined ? takeParts(caller) : ok(given);
  const setup = sent.ok ? readSetup(sent.value) : sent;
  if (!setup.ok) return setup;
  await loadReferee("tournament");
  return transact(caller, async (work) => {
    const full = await work.checkRoomForTable(caller.household);
    if (full) return full;
    const table = work.create("tournament", caller.household, setup.value, []);
    table.set({ played: true });
    if (table.state.rounds.length === 0) {
      unwrap(await table.record(0, { type: "pair-round", round: 1 }));
    }
    return ok({ tableId: table.row.id });
  });
}

function summarise(row: TableRow<"tournament">): TournamentSummary {
  const { id, finished, createdAt, updatedAt } = row;
  const { state } = row.snapshot;
  const { title, format, teamSize, entrants, rounds } = state;
  const winners = finished ? winnersOf(state).map((entrant) => entrants[entrant]!.names) : [];
  const counts = { entrants: listedEntrants(state).length, rounds: rounds.length };
  return { id, title, format, teamSize, ...counts, finished, winners, createdAt, updatedAt };
}

export async function summariesOf(
  reader: Reader,
  rows: readonly TableRow[],
): Promise<TournamentSummary[]> {
  const fresh = await Promise.all(rows.map((row) => withFreshSnapshot(reader, row)));
  return (fresh as TableRow<"tournament">[]).map(summarise);
}

function asOrganiser<Value>(
  caller: Caller,
  tableId: string,
  task: (table: LockedTournament) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return withTableAs(
    "tournament",
    caller,
    tableId,
    async (table) => checkOrganiser(caller.household, table.row) ?? task(table),
  );
}

export async function remove(caller: Caller, tableId: string): Promise<Result<null>> {
  const removed = await asOrganiser(caller, tableId, async (table) => {
    for (const game of liveGames(table.row)) await stopGame(table, game);
    await table.work.delete(table);
    return ok(null);
  });
  return !removed.ok && removed.error.code === "no-table" ? ok(null) : removed;
}

export function setClock(
  caller: Caller,
  asked: { tableId: string; round: number; running: boolean; minutes?: number },
): Promise<Result<null>> {
  const { tableId, round, running, minutes } = asked;
  return asOrganiser(caller, tableId, async (table) => {
    const { row, state } = table;
    if (round !== state.rounds.length) return refuseWith("stale", "tourney-changed");
    if (!row.clock || row.finished || !isRoundInPlay(state)) {
      return refuseWith("no-clock", "tourney-no-clock");
    }
    if (minutes !== undefined) {
      if (!(minutes > 0 && minutes <= MAX_ROUND_MINUTES)) {
        return refuseWith("bad-clock", "tourney-bad-clock", { most: MAX_ROUND_MINUTES });
      }
      table.set({ clock: { remaining: Math.round(minutes * 60_000) } });
    }
    runRoundClock(table, running);
    return ok(null);
  });
}

/** Two transactions, since a game's last move locks the game first and then its tournament. */
async function withGameOf<Value>(
  caller: Caller,
  { tableId, match }: AtMatch,
  task: (game: LockedCarrom) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const made = await asOrganiser(caller, tableId, async (table) => gameFor(table, match));
  return made.ok ? withTableAs("carrom", caller, made.value, task) : made;
}

function changeSide(
  game: LockedCarrom,
  side: MatchSide,
  to: (seat: PersonSeat) => PersonSeat,
): void {
  const seats = game.row.seats.map((seat, at) =>
    at % 2 === side && seat.kind === "person" ? to(seat) : seat,
  );
  game.set({ seats });
}

export function playMatch(
  caller: Caller,
  asked: AtMatch & { here: readonly MatchSide[] },
): Promise<Result<{ tableId: string }>> {
  const { household } = caller;
  return withGameOf(caller, asked, async (game) => {
    const isSittingDown = asked.here.length > 0 && !isSeated(household, game.row);
    const full = isSittingDown && (await game.work.checkRoomForTable(household));
    if (full) return full;
    for (const side of asked.here) {
      changeSide(game, side, (seat) =>
        seat.holders.includes(household) ? seat : withHolder(seat, household),
      );
    }
    return ok({ tableId: game.row.id });
  });
}

export function matchKey(
  caller: Caller,
  asked: AtMatch & { side: MatchSide; renew?: boolean },
): Promise<Result<{ tableId: string; key: string }>> {
  const key = caller.environment.newId();
  const digest = caller.environment.digest(key);
  return withGameOf(caller, asked, async (game) => {
    changeSide(game, asked.side, (seat) =>
      withKey(asked.renew ? { ...withoutKeys(seat), holders: [] } : seat, digest),
    );
    return ok({ tableId: game.row.id, key });
  });
}

export function stopMatch(caller: Caller, { tableId, match }: AtMatch): Promise<Result<null>> {
  return asOrganiser(caller, tableId, async (table) => {
    const game = liveGames(table.row).find((each) => each.match === match);
    if (game) await stopGame(table, game);
    return ok(null);
  });
}
