// Who is at a table, and how long the others have waited for whoever isn't.
import { ABSENT_PLAYER_MS } from "../limits.ts";
import type { Attendance, ClockRow } from "../storage/store.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { isPresent, isSeated } from "../tables/permissions.ts";

function sameAttendance(a: readonly Attendance[], b: readonly Attendance[]): boolean {
  const isInB = (one: Attendance): boolean =>
    b.some(({ household, process }) => one.household === household && one.process === process);
  return a.length === b.length && a.every(isInB);
}

/** Each process answers for its own connections. Watchers without a seat aren't listed. */
export function takeAttendance(table: LockedTable): void {
  const { row } = table;
  const { process } = table.work.context;
  const own = table
    .presentHouseholds()
    .filter((household) => household === row.owner || isSeated(household, row))
    .map((household) => ({ household, process }));
  const attendance = [...row.attendance.filter((one) => one.process !== process), ...own];
  if (!sameAttendance(attendance, row.attendance)) table.set({ attendance });
}

/** A wait that is over stays at `{ remaining: 0 }`. */
function runWait(wait: ClockRow, isRunning: boolean, now: number): ClockRow {
  if ("remaining" in wait) {
    return isRunning && wait.remaining > 0 ? { deadline: now + wait.remaining } : wait;
  }
  return isRunning && wait.deadline > now ? wait : { remaining: Math.max(0, wait.deadline - now) };
}

/** A wait runs only while somebody is there, so a game that all have left overnight is safe. */
export function timeAbsences(table: LockedTable): void {
  const { row, work } = table;
  const absences = row.seats.map((seat, at) => {
    if (seat.kind !== "person" || row.finished || isPresent(row, seat)) return null;
    const wait = row.absences[at] ?? { remaining: ABSENT_PLAYER_MS };
    return runWait(wait, row.attendance.length > 0, work.now);
  });
  if (absences.some((wait, at) => wait !== (row.absences[at] ?? null))) table.set({ absences });
}
