// The stroke clock and the game's time limit. Both run only while somebody can really play.
import {
  clockSeconds,
  keepsClock,
  seatToMove,
  secondsAllowed,
  secondsOf,
} from "../../carrom/index.ts";
import { unwrap } from "../../core/index.ts";
import type { NumberedEntry } from "../api/games.ts";
import type { ClockView } from "../api/views.ts";
import { CLOCK_GRACE_MS, COMPUTER_WIND_UP_MS, PROCESS_TIMEOUT_MS } from "../limits.ts";
import type { ClockRow, SeatRow, TableRow } from "../storage/store.ts";
import { isPresent, isShared, mayPlay } from "../tables/permissions.ts";
import { clockView } from "../tables/clock-view.ts";
import type { LockedCarrom, TimeLimitRow } from "./facts.ts";

type CarromRow = TableRow<"carrom">;

function seatOnTurn({ snapshot, seats }: CarromRow): SeatRow | undefined {
  const seat = seatToMove(snapshot.state);
  return seat === null ? undefined : seats[seat];
}

/** Every seat is taken, the one on turn is connected, and the board is on show. */
function isBeingPlayed(row: CarromRow): boolean {
  const isFull = row.seats.every(({ kind }) => kind !== "open");
  return isFull && !row.facts.paused && isPresent(row, seatOnTurn(row));
}

/** The processes through which a seat's players are connected. */
function processesOf(row: CarromRow, seat: SeatRow | undefined): string[] {
  return row.attendance
    .filter(({ household }) => mayPlay(household, row, seat))
    .map(({ process }) => process);
}

/** Whether a seat's player has come through another process, as after a server's crash. */
function changedProcess({ saved, row }: LockedCarrom, seat: SeatRow | undefined): boolean {
  const before = processesOf(saved, seat);
  return before.length > 0 && processesOf(row, seat).some((process) => !before.includes(process));
}

function fullClock(table: LockedCarrom, extraMs: number): ClockRow | null {
  const seconds = clockSeconds(table.state);
  if (seconds === null) return null;
  return { remaining: Math.round(seconds * 1000 + CLOCK_GRACE_MS + extraMs) };
}

/** A move ends any pause, and gives the next stroke its full time. */
export function restartClock(
  table: LockedCarrom,
  { seat, move, outcome }: NumberedEntry<"carrom">,
): void {
  if (keepsClock(move)) return;
  const isComputer = table.row.seats[seat]?.kind === "computer";
  // The computer may move while the board is covered.
  if (!isComputer) table.setFacts({ paused: undefined });
  const windUp = isComputer ? COMPUTER_WIND_UP_MS : 0;
  table.set({ clock: fullClock(table, windUp + secondsOf(outcome) * 1000) });
}

function strokeClockNow(table: LockedCarrom): ClockRow | null {
  const { row } = table;
  const { now } = table.work;
  const clock = (changedProcess(table, seatOnTurn(row)) ? null : row.clock) ?? fullClock(table, 0);
  if (!clock) return null;
  if (isBeingPlayed(row)) return "deadline" in clock ? clock : { deadline: now + clock.remaining };
  if ("remaining" in clock) return clock;
  // Past the deadline here means that their process died, and they never saw it run out.
  return clock.deadline > now ? { remaining: clock.deadline - now } : fullClock(table, 0);
}

function timeClock(limit: TimeLimitRow | undefined): ClockRow | null {
  if (!limit) return null;
  return limit.since === null ? { remaining: limit.left } : { deadline: limit.since + limit.left };
}

function deadlineIn(clock: ClockRow | null): number {
  return clock && "deadline" in clock ? clock.deadline : Infinity;
}

/** Whether the process of the player on turn has died or slept, at a time that nobody knows. */
function wasInterrupted(table: LockedCarrom, hasMoved: boolean): boolean {
  const { saved, row, work } = table;
  const self = work.context.process;
  const seat = seatOnTurn(saved);
  const [before, after] = [processesOf(saved, seat), processesOf(row, seat)];
  return (
    changedProcess(table, seat) ||
    before.some((process) => process !== self && !after.includes(process)) ||
    (hasMoved && !before.includes(self)) ||
    work.now > deadlineIn(timeClock(saved.facts.timeLimit)) + PROCESS_TIMEOUT_MS
  );
}

/** Time is charged at each move and each stop. An interruption gives back what wasn't yet charged. */
function timeLimitNow(table: LockedCarrom): TimeLimitRow | undefined {
  const { row, saved, state } = table;
  const { now } = table.work;
  const seconds = secondsAllowed(state);
  const limit = row.facts.timeLimit ?? (seconds && { left: seconds * 1000, since: null });
  if (!limit) return undefined;
  const isRunning = isBeingPlayed(row) && state.phase !== "rack" && seconds !== null;
  const since = isRunning ? now : null;
  if (limit.since === null) return isRunning ? { ...limit, since } : limit;
  const hasMoved = row.facts.lastChange !== saved.facts.lastChange;
  if (wasInterrupted(table, hasMoved)) return { ...limit, since };
  if (isRunning && !hasMoved) return limit;
  return { left: Math.max(0, limit.left - Math.max(0, now - limit.since)), since };
}

/** Starts and stops the clocks, as players come and go. */
export function runClocks(table: LockedCarrom): void {
  const { row } = table;
  const mayPause = row.attendance.some(({ household }) => !isShared(household, row));
  if (!mayPause) table.setFacts({ paused: undefined });
  table.set({ clock: strokeClockNow(table) });
  table.setFacts({ timeLimit: timeLimitNow(table) });
}

export function timeLeftOf({ facts }: CarromRow, now: number): ClockView | null {
  return clockView(timeClock(facts.timeLimit), now);
}

export function deadlineOf({ clock, facts }: CarromRow): number | null {
  const soonest = Math.min(deadlineIn(clock), deadlineIn(timeClock(facts.timeLimit)));
  return soonest === Infinity ? null : soonest;
}

/** Only the process that the player is connected to can vouch that they had their time. */
export async function onDeadline(table: LockedCarrom): Promise<void> {
  const { row, work } = table;
  const seat = seatToMove(table.state);
  const isHere = table.presentHouseholds().some((one) => mayPlay(one, row, seatOnTurn(row)));
  if (seat === null || !isHere) return;
  if (deadlineIn(timeClock(row.facts.timeLimit)) <= work.now && !wasInterrupted(table, true)) {
    unwrap(await table.record(seat, { type: "time-up" }));
  } else if (deadlineIn(row.clock) <= work.now) {
    unwrap(await table.record(seat, { type: "timeout" }));
  }
}
