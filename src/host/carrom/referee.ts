import {
  carrom,
  clockSeconds,
  keepsClock,
  resultOf,
  seatToMove,
  secondsOf,
  sideOf,
} from "../../carrom/index.ts";
import { ok, refuse, unwrap, type Refused, type Result, type Seat } from "../../core/index.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import type { GameResult } from "../api/views.ts";
import { CLOCK_GRACE_MS, COMPUTER_WIND_UP_MS, RECENT_ENTRIES } from "../limits.ts";
import type { ClockRow, Member, SeatRow, TableRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import {
  hasLeft,
  holds,
  isPresent,
  isShared,
  mayPlay,
  membersIn,
  seatOfPlayer,
} from "../tables/permissions.ts";
import type { AskedMove, MoveMaker, Newcomer, Referee } from "../tables/referee.ts";

export interface CarromFacts {
  readonly result: GameResult | null;
  /** The number of the latest entry that was more than a change of aim guide. */
  readonly lastChange?: number;
  /** In a rematch, the seats whose holders have never opened the table. */
  readonly unvisited?: readonly Seat[];
}

type LockedCarrom = LockedTable<"carrom">;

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
  undo: "host",
};

function seatOnTurn(table: LockedCarrom): SeatRow | undefined {
  const seat = seatToMove(table.state);
  return seat === null ? undefined : table.row.seats[seat];
}

function checkMove(table: LockedCarrom, asked: AskedMove<"carrom">): Refused | undefined {
  const { household, seat, move, after } = asked;
  if (move.type !== "abandon" && move.type !== "concede") {
    if (after >= (table.row.facts.lastChange ?? table.row.lastEntry)) return undefined;
    return refuse("stale", "The board has changed since you saw it. Look again.");
  }
  if (!isShared(household, table.row)) return undefined;
  if (move.type === "abandon") {
    return refuse("shared-table", "Others play here, so concede the game to end it.");
  }
  if (holds(household, table.row.seats[seat])) return undefined;
  return refuse("not-your-seat", "Only a person can concede.");
}

function fullClock(table: LockedCarrom, extraMs: number): ClockRow | null {
  const seconds = clockSeconds(table.state);
  if (seconds === null) return null;
  return { remaining: Math.round(seconds * 1000 + CLOCK_GRACE_MS + extraMs) };
}

async function afterEntry(
  table: LockedCarrom,
  { seat, move, outcome, number }: NumberedEntry<"carrom">,
): Promise<void> {
  const ended = resultOf(table.state);
  const result = ended && "claimed" in move ? { ...ended, claimed: true as const } : ended;
  table.setFacts({ result, ...(move.type !== "guide" && { lastChange: number }) });
  table.set({ finished: result !== null });
  if (move.type === "strike" || move.type === "concede") table.set({ played: true });
  if (keepsClock(move)) return;
  const windUp = table.row.seats[seat]?.kind === "computer" ? COMPUTER_WIND_UP_MS : 0;
  table.set({ clock: fullClock(table, windUp + secondsOf(outcome) * 1000) });
}

/** Whether the player on turn has come through another process, as after a server's crash. */
function changedProcess(table: LockedCarrom): boolean {
  const processes = ({ attendance }: LockedCarrom["row"]): string[] =>
    attendance
      .filter(({ household }) => mayPlay(household, table.row, seatOnTurn(table)))
      .map(({ process }) => process);
  const before = processes(table.saved);
  return before.length > 0 && processes(table.row).some((process) => !before.includes(process));
}

/** The clock runs only while every seat is taken, and the one on turn is connected. */
function clockNow(table: LockedCarrom): ClockRow | null {
  const { now } = table.work;
  const clock = (changedProcess(table) ? null : table.row.clock) ?? fullClock(table, 0);
  if (!clock) return null;
  const isFull = table.row.seats.every(({ kind }) => kind !== "open");
  if (isFull && isPresent(table.row, seatOnTurn(table))) {
    return "deadline" in clock ? clock : { deadline: now + clock.remaining };
  }
  if ("remaining" in clock) return clock;
  // Past the deadline here means that their process died, and they never saw it run out.
  return clock.deadline > now ? { remaining: clock.deadline - now } : fullClock(table, 0);
}

function beforeSave(table: LockedCarrom): void {
  table.set({ clock: clockNow(table) });
  const { facts, seats } = table.row;
  const unvisited = facts.unvisited?.filter((seat) => !isPresent(table.row, seats[seat]));
  if (unvisited?.length !== facts.unvisited?.length) table.setFacts({ unvisited });
}

/** Only the process that the player is connected to can vouch that they had their time. */
async function onDeadline(table: LockedCarrom): Promise<void> {
  const seat = seatToMove(table.state);
  const households = table.presentHouseholds();
  if (seat === null || !households.some((one) => mayPlay(one, table.row, seatOnTurn(table))))
    return;
  unwrap(await table.record(seat, { type: "timeout" }));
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
    return refuse("already-seated", `${player.name} can take only one seat.`);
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

/** Whoever set up a board keeps it, and a finished game is in the history of all who played. */
function otherMembers({ owner, finished, formerSitters }: TableRow): Member[] {
  const former = formerSitters.filter(({ until }) => finished && until > 0);
  return [
    { household: owner, playerId: null },
    ...former.flatMap(({ sitter }) => membersIn(sitter)),
  ];
}

/** A seat of the other side, if it came to the table, play has begun, and all of it has left. */
export function seatToClaimFrom(household: string, row: TableRow<"carrom">): Seat | undefined {
  const own = row.seats.findIndex((seat) => holds(household, seat));
  if (own < 0 || row.finished || !row.played) return undefined;
  const walkedOff = (at: Seat): boolean =>
    row.seats[at]?.kind === "open" &&
    !!row.formerSitters.findLast(({ seat }) => seat === at)?.walkedOff;
  const rivals = row.seats.flatMap(({ kind }, at) =>
    sideOf(at) !== sideOf(own) && (kind === "person" || walkedOff(at)) ? [at] : [],
  );
  const hasCome = rivals.some((at) => !row.facts.unvisited?.includes(at));
  return hasCome && rivals.every((at) => walkedOff(at) || hasLeft(row, at)) ? rivals[0] : undefined;
}

export const carromReferee: Referee<"carrom"> = {
  engine: carrom,
  snapshotVersion: 1,
  snapshotEvery: RECENT_ENTRIES,
  firstFacts: { result: null },
  makers: MAKERS,
  checkMove,
  afterEntry,
  beforeSave,
  deadlineOf: ({ clock }) => (clock && "deadline" in clock ? clock.deadline : null),
  onDeadline,
  expire: abandon,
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
  extrasFor: (household, row) => ({ mayClaim: seatToClaimFrom(household, row) !== undefined }),
};
