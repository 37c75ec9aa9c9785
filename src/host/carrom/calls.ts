import { rematchSetup, type CarromState } from "../../carrom/index.ts";
import { ok, refuse, type Result } from "../../core/index.ts";
import type { CallResult, CallArgument, SeatChoice } from "../api/connection.ts";
import type { Caller, Context } from "../context.ts";
import type { LockedTable } from "../tables/locked-table.ts";
import { replayTable, transact, type UnitOfWork } from "../tables/unit-of-work.ts";
import { ownPlayer } from "../players.ts";
import { holds, isSeated, isShared, owns } from "../tables/permissions.ts";
import type { SeatRow } from "../storage/store.ts";

/** The seat for a choice, beside those already taken. */
export async function carromSeat(
  work: UnitOfWork,
  household: string,
  choice: SeatChoice,
  taken: readonly SeatRow[],
): Promise<Result<SeatRow>> {
  if (choice.kind !== "person") return ok(choice);
  const { playerId } = choice;
  const seat = { kind: "person", holders: [household], playerId, name: null } as const;
  if (playerId === null) return ok(seat);
  const player = await ownPlayer(work.transaction, household, playerId);
  if (!player.ok) return player;
  const { name } = player.value;
  if (taken.some((other) => other.kind === "person" && other.playerId === playerId)) {
    return refuse("already-seated", `${name} can take only one seat.`);
  }
  return ok({ ...seat, name });
}

export function startCarrom(
  context: Context,
  { household }: Caller,
  { setup, seats: choices }: CallArgument<"startCarrom">,
): Promise<CallResult<"startCarrom">> {
  return transact(context, async (work) => {
    if (choices.length !== setup.players) {
      return refuse("bad-seats", `This game needs ${setup.players} seats.`);
    }
    if (setup.practice && !context.practice) {
      return refuse("practice-only", "A practice board isn't saved among the games.");
    }
    const full = await work.checkRoomForTable(household);
    if (full) return full;
    const seats: SeatRow[] = [];
    for (const choice of choices) {
      const seat = await carromSeat(work, household, choice, seats);
      if (!seat.ok) return seat;
      seats.push(seat.value);
    }
    return ok({ tableId: work.create("carrom", household, setup, seats).row.id });
  });
}

export function rematch(
  context: Context,
  { household }: Caller,
  { tableId }: CallArgument<"rematch">,
): Promise<CallResult<"rematch">> {
  return transact(context, async (work) => {
    const table = await work.openAs("carrom", tableId);
    if (!table.ok) return table;
    const { row } = table.value;
    if (!isSeated(household, row) && !owns(household, row)) {
      return refuse("not-your-seat", "Only those who played can ask for a rematch.");
    }
    if (row.nextTable !== null) return ok({ tableId: row.nextTable });
    if (!row.finished) return refuse("unfinished", "Finish this game first.");
    const full = await work.checkRoomForTable(household);
    if (full) return full;
    const next = work.create("carrom", row.owner, rematchSetup(row.setup), row.seats);
    table.value.set({ nextTable: next.row.id });
    return ok({ tableId: next.row.id });
  });
}

/** The household's latest stroke that has not been undone already, and the state before it. */
async function lastOwnStroke(
  { at, row }: LockedTable<"carrom">,
  household: string,
): Promise<{ seat: number; state: CarromState } | undefined> {
  const strokes: { seat: number; state: CarromState }[] = [];
  await replayTable(at.transaction, row, (state, { seat, move }) => {
    if (move.type === "undo") strokes.pop();
    if (move.type === "strike" && holds(household, row.seats[seat])) strokes.push({ seat, state });
  });
  return strokes.at(-1);
}

export function undoStroke(
  context: Context,
  { household }: Caller,
  { tableId }: CallArgument<"undoStroke">,
): Promise<CallResult<"undoStroke">> {
  return transact(context, async (work) => {
    const table = await work.openAs("carrom", tableId);
    if (!table.ok) return table;
    if (isShared(household, table.value.row)) {
      return refuse("shared-table", "There is no undo in a game with friends.");
    }
    const stroke = await lastOwnStroke(table.value, household);
    if (!stroke) return refuse("nothing-to-undo", "You have no stroke to take back.");
    const undone = await table.value.record(stroke.seat, { type: "undo", state: stroke.state });
    return undone.ok ? ok(null) : undone;
  });
}
