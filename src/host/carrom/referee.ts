import { carrom, type CarromMove, resultOf, seatsOf, sideOf, sidesOf } from "../../carrom/index.ts";
import { ok, refuse, unwrap, type Refused, type Result, type Seat } from "../../core/index.ts";
import { refuseWith } from "../../words/index.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import type { CarromNews } from "../api/carrom.ts";
import { RECENT_ENTRIES } from "../limits.ts";
import type { Member, TableRow } from "../storage/store.ts";
import {
  hasLeft,
  holds,
  isPresent,
  isShared,
  membersIn,
  seatOfPlayer,
} from "../tables/permissions.ts";
import type { AskedMove, MoveMaker, Newcomer, Referee } from "../tables/referee.ts";
import { deadlineOf, onDeadline, restartClock, runClocks, timeLeftOf } from "./clocks.ts";
import {
  entryAt,
  FIRST_FACTS,
  lastChangeOf,
  type LockedCarrom,
  noteEntry,
  notesOf,
  undoReachOf,
} from "./facts.ts";

const MAKERS: Record<MoveOf<"carrom">["type"], MoveMaker> = {
  rack: "player",
  "turn-flower": "player",
  strike: "player",
  place: "player",
  replay: "player",
  guide: "player",
  arrange: "player",
  concede: "player",
  abandon: "player",
  timeout: "host",
  "time-up": "host",
  undo: "host",
};

/** A second tap on "Next board" or on a due's place, or two players racking at once. */
async function isDoneAlready(
  { row, state, work }: LockedCarrom,
  { seat, move, after }: AskedMove<"carrom">,
): Promise<boolean> {
  if (move.type === "rack") {
    const rack = row.facts.boards?.at(-1)?.rack ?? 0;
    return rack > after || (rack > 0 && state.phase === "stroke" && state.board.flowerTurns);
  }
  if (move.type !== "place") return false;
  const last = await entryAt(work.transaction, row, lastChangeOf(row));
  if (last?.seat !== seat || last.move.type !== "place") return false;
  return last.move.x === move.x && last.move.y === move.y;
}

export function notInAMatch(): Refused {
  return refuseWith("tournament-match", "tourney-match-only");
}

function needsAResult(): Refused {
  return refuseWith("tournament-match", "tourney-match-quit");
}

function checkMove(table: LockedCarrom, asked: AskedMove<"carrom">): Refused | undefined {
  const { household, seat, move, after } = asked;
  if (table.row.facts.tournament) {
    if (move.type === "abandon") return needsAResult();
    if (move.type === "guide" && move.on && !table.row.setup.guides[seat]) return notInAMatch();
  }
  if (move.type !== "abandon" && move.type !== "concede") {
    if (after >= lastChangeOf(table.row)) return undefined;
    return refuseWith("stale", "refused-board-changed");
  }
  if (!isShared(household, table.row)) return undefined;
  if (move.type === "abandon") {
    return refuseWith("shared-table", "refused-shared-quit");
  }
  if (holds(household, table.row.seats[seat])) return undefined;
  return refuse("not-your-seat", "Only a person can concede.");
}

async function afterEntry(table: LockedCarrom, entry: NumberedEntry<"carrom">): Promise<void> {
  const { move, number } = entry;
  const ended = resultOf(table.state);
  const result = ended && "claimed" in move ? { ...ended, claimed: true as const } : ended;
  const changesBoard = move.type !== "guide" && move.type !== "time-up";
  table.setFacts({ result, ...(changesBoard && { lastChange: number }) });
  table.set({ finished: result !== null });
  if (move.type === "strike" || move.type === "concede") table.set({ played: true });
  await noteEntry(table, entry);
  restartClock(table, entry);
  const { id, facts } = table.row;
  if (!result || !facts.tournament) return;
  const playedFor = await table.work.openAs("tournament", facts.tournament.tournamentId);
  if (playedFor.ok) await playedFor.value.referee.onGameEnded?.(playedFor.value, id, result);
}

function beforeSave(table: LockedCarrom): void {
  runClocks(table);
  const { facts, seats } = table.row;
  const unvisited = facts.unvisited?.filter((seat) => !isPresent(table.row, seats[seat]));
  if (unvisited?.length !== facts.unvisited?.length) table.setFacts({ unvisited });
}

async function abandon(table: LockedCarrom): Promise<void> {
  unwrap(await table.record(0, { type: "abandon" }));
}

async function takeSeat(
  table: LockedCarrom,
  seat: Seat,
  { household, player }: Newcomer,
): Promise<Result<null>> {
  if (player && seatOfPlayer(table.row, player.id) >= 0) {
    return refuseWith("already-seated", "refused-second-seat", { name: player.name });
  }
  const named = { playerId: player?.id ?? null, name: player?.name ?? null };
  table.setSeat(seat, { kind: "person", holders: [household], ...named });
  return ok(null);
}

/** A game of one household's own ends. Friends are left open seats, and play on. */
async function leave(table: LockedCarrom, household: string): Promise<void> {
  const { seats, owner } = table.row;
  const heir = seats.flatMap((seat) => (holds(household, seat) ? [] : membersIn(seat)))[0];
  if (!heir) return abandon(table);
  for (const [at, seat] of seats.entries()) {
    if (holds(household, seat)) table.vacate(at, { kind: "open" }, { walkedOff: true });
  }
  if (owner === household) table.set({ owner: heir.household });
}

/**
 * Whoever set up a board keeps it, and a finished game is in the history of all who played. A
 * tournament's boards would swamp its organiser's lists, and use up a guest's tables.
 */
function otherMembers({ owner, finished, formerSitters, facts }: TableRow<"carrom">): Member[] {
  if (facts.tournament) return [];
  const former = formerSitters.filter(({ until }) => finished && until > 0);
  return [
    { household: owner, playerId: null },
    ...former.flatMap(({ sitter }) => membersIn(sitter)),
  ];
}

/**
 * The concession that wins the game for a household, once play has begun and every side against it
 * has come to the table and left. With a third side still there, the empty seat is given away instead.
 */
export function claimOf(
  household: string,
  row: TableRow<"carrom">,
): { seat: Seat; move: CarromMove } | undefined {
  const { setup, seats, facts } = row;
  const own = seats.flatMap((seat, at) => (holds(household, seat) ? at : []));
  if (own.length === 0 || row.finished || !row.played) return undefined;
  const walkedOff = (at: Seat): boolean =>
    seats[at]?.kind === "open" &&
    !!row.formerSitters.findLast(({ seat }) => seat === at)?.walkedOff;
  const rivalSides = sidesOf(setup)
    .filter((side) => !own.some((at) => sideOf(setup, at) === side))
    .map((side) =>
      seatsOf(setup, side).filter((at) => seats[at]?.kind === "person" || walkedOff(at)),
    );
  const hasGone = (people: readonly Seat[]): boolean =>
    people.some((at) => !facts.unvisited?.includes(at)) &&
    people.every((at) => walkedOff(at) || hasLeft(row, at));
  const seat = rivalSides[0]?.[0];
  if (seat === undefined || !rivalSides.every(hasGone)) return undefined;
  const claimant = rivalSides.length > 1 && { claimant: own[0] };
  return { seat, move: { type: "concede", claimed: true, ...claimant } };
}

function newsOf(row: TableRow<"carrom">, now: number): CarromNews {
  const undoable = row.seats.map((_, seat) => undoReachOf(row, seat));
  return { timeLeft: timeLeftOf(row, now), undoable };
}

export const carromReferee: Referee<"carrom"> = {
  engine: carrom,
  snapshotVersion: 2,
  snapshotEvery: RECENT_ENTRIES,
  firstFacts: FIRST_FACTS,
  makers: MAKERS,
  isDoneAlready,
  checkMove,
  afterEntry,
  beforeSave,
  deadlineOf,
  onDeadline,
  expire: abandon,
  checkSeatsFree: ({ facts }) => facts.tournament && needsAResult(),
  takeSeat,
  async giveSeat(table, seat, to) {
    table.vacate(seat, to);
    return ok(null);
  },
  leave,
  // The seat plays on under the name that it had.
  removePlayer: async () => {},
  otherMembers,
  resultOf: ({ facts }) => facts.result,
  notesOf,
  newsOf,
  extrasFor: (household, row, now) => ({
    mayClaim: claimOf(household, row) !== undefined,
    unvisited: row.facts.unvisited ?? [],
    ...newsOf(row, now),
  }),
};
