import {
  carrom,
  clockSeconds,
  keepsClock,
  resultOf,
  seatToMove,
  secondsOf,
} from "../../carrom/index.ts";
import { refuse, unwrap, type Refused } from "../../core/index.ts";
import type { AskedMove, LockedTable, Mover, Referee } from "../tables/locked-table.ts";
import type { MoveOf, NumberedEntry } from "../api/games.ts";
import { CLOCK_GRACE_MS, COMPUTER_WIND_UP_MS } from "../limits.ts";
import { holds, isPresent, isShared, mayPlay } from "../tables/permissions.ts";
import type { ClockRow, SeatRow } from "../storage/store.ts";

type Table = LockedTable<"carrom">;

const MOVERS: Record<MoveOf<"carrom">["type"], Mover> = {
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

function seatOnTurn(table: Table): SeatRow | undefined {
  const seat = seatToMove(table.state);
  return seat === null ? undefined : table.row.seats[seat];
}

function checkMove(table: Table, asked: AskedMove<"carrom">): Refused | undefined {
  const { household, seat, move, after } = asked;
  if (move.type !== "abandon" && move.type !== "concede") {
    if (after === table.row.lastEntry) return undefined;
    return refuse("stale", "The board has changed since you saw it. Look again.");
  }
  if (!isShared(household, table.row)) return undefined;
  if (move.type === "abandon") {
    return refuse("shared-table", "Others play here, so concede the game to end it.");
  }
  if (holds(household, table.row.seats[seat])) return undefined;
  return refuse("not-your-seat", "Only a person can concede.");
}

function fullClock(table: Table, extraMs: number): ClockRow | null {
  const seconds = clockSeconds(table.state);
  if (seconds === null) return null;
  return { remaining: Math.round(seconds * 1000 + CLOCK_GRACE_MS + extraMs) };
}

async function afterEntry(
  table: Table,
  { seat, move, outcome }: NumberedEntry<"carrom">,
): Promise<void> {
  if (keepsClock(move)) return;
  const windUp = table.row.seats[seat]?.kind === "computer" ? COMPUTER_WIND_UP_MS : 0;
  table.set({ clock: fullClock(table, windUp + secondsOf(outcome) * 1000) });
}

/** Whether the player on turn has come through another process, as after a server's crash. */
function changedProcess(table: Table): boolean {
  const processes = ({ attendance }: Table["row"]): string[] =>
    attendance
      .filter(({ household }) => mayPlay(household, table.row, seatOnTurn(table)))
      .map(({ process }) => process);
  const before = processes(table.saved);
  return before.length > 0 && processes(table.row).some((process) => !before.includes(process));
}

/** The clock runs only while every seat is taken, and the one on turn is connected. */
function clockNow(table: Table): ClockRow | null {
  const { now } = table.at;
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

function beforeSave(table: Table): void {
  if (table.state !== table.saved.snapshot.state) {
    const result = resultOf(table.state);
    table.set({ result, finished: result !== null });
  }
  const clock = clockNow(table);
  table.set({ clock, dueAt: clock && "deadline" in clock ? clock.deadline : null });
}

/** Only the process that the player is connected to can vouch that they had their time. */
async function onDeadline(table: Table): Promise<void> {
  const seat = seatToMove(table.state);
  const households = table.at.context.watching(table.row.id);
  if (seat === null || !households.some((one) => mayPlay(one, table.row, seatOnTurn(table))))
    return;
  unwrap(await table.record(seat, { type: "timeout" }));
}

async function expire(table: Table): Promise<void> {
  unwrap(await table.record(0, { type: "abandon" }));
}

export const carromReferee: Referee<"carrom"> = {
  engine: carrom,
  snapshotVersion: 1,
  movers: MOVERS,
  checkMove,
  afterEntry,
  beforeSave,
  onDeadline,
  expire,
};
