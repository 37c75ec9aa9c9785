import { z } from "zod";
import {
  type CarromMove,
  earlyEndOf,
  type Level,
  LEVELS,
  rematchSetup,
  seatToMove,
  sideOf,
  undoMove,
} from "../../carrom/index.ts";
import { ok, refuse, type Result, type Seat } from "../../core/index.ts";
import { carromSetupSchema } from "../../protocol/carrom.ts";
import { refuseWith } from "../../words/index.ts";
import type { NumberedEntry } from "../api/games.ts";
import { atSeat, atTable, count, defineCall, id, vacantSeats } from "../define-call.ts";
import { RECENT_ENTRIES } from "../limits.ts";
import { newcomerOf } from "../players.ts";
import type { Reader, SeatRow, TableRow } from "../storage/store.ts";
import { replayTable } from "../tables/history.ts";
import { holds, isSeated, isShared, owns } from "../tables/permissions.ts";
import { readTableAs, transact, withTableAs } from "../tables/unit-of-work.ts";
import { entryAt, type LockedCarrom, noteHint } from "./facts.ts";
import { claimOf, notInAMatch } from "./referee.ts";

const personSeat = z.strictObject({ kind: z.literal("person"), playerId: id.nullable() });
const seatChoice = z.discriminatedUnion("kind", [personSeat, ...vacantSeats]);

/** The household's latest stroke that still stands, found by walking back over what was undone. */
async function lastOwnStroke(
  reader: Reader,
  row: TableRow,
  household: string,
): Promise<NumberedEntry<"carrom"> | undefined> {
  // An undo from version 0.1 doesn't say where it goes, so it takes back one stroke.
  let toSkip = 0;
  let entry = await entryAt(reader, row, row.lastEntry);
  while (entry) {
    const { move, seat, number } = entry;
    const isOwnStroke = move.type === "strike" && holds(household, row.seats[seat]);
    if (isOwnStroke && toSkip-- === 0) return entry;
    if (move.type === "undo" && move.to === undefined) toSkip += 1;
    entry = await entryAt(reader, row, (move.type === "undo" ? move.to : undefined) ?? number - 1);
  }
  return undefined;
}

async function undoOf(
  reader: Reader,
  row: TableRow<"carrom">,
  household: string,
): Promise<Result<{ seat: Seat; move: CarromMove }>> {
  if (row.facts.tournament) return notInAMatch();
  if (isShared(household, row)) return refuseWith("shared-table", "refused-shared-undo");
  if (!isSeated(household, row)) return refuseWith("nothing-to-undo", "refused-no-undo");
  const undone = earlyEndOf(row.snapshot.state)
    ? await entryAt(reader, row, row.lastEntry)
    : await lastOwnStroke(reader, row, household);
  if (!undone) return refuseWith("nothing-to-undo", "refused-no-undo");
  const before = undone.number - 1;
  const { state } = await replayTable(reader, row, before);
  // It never points at another undo, so the walk back stays short however many there are.
  const previous = (await entryAt(reader, row, before))?.move;
  const to = (previous?.type === "undo" ? previous.to : undefined) ?? before;
  const isOwn = holds(household, row.seats[undone.seat]);
  const seat = isOwn ? undone.seat : row.seats.findIndex((each) => holds(household, each));
  return ok({ seat, move: undoMove(state, to) });
}

/** A seat for the rematch, under its player's name of today. */
async function renewed(reader: Reader, seat: SeatRow): Promise<SeatRow> {
  // A friend in a restored game is only a name.
  if (seat.kind === "person" && seat.holders.length === 0) return { kind: "open" };
  if (seat.kind !== "person" || seat.playerId === null) return seat;
  const player = await reader.player(seat.playerId);
  return player ? { ...seat, name: player.name } : { ...seat, playerId: null };
}

/** The seats, with the computers that oppose the household at another level. A partner stays. */
function atLevel(
  { seats, setup }: TableRow<"carrom">,
  household: string,
  level: Level | undefined,
): SeatRow[] {
  const sides = new Set(
    seats.flatMap((seat, at) => (holds(household, seat) ? sideOf(setup, at) : [])),
  );
  const isPartner = (at: Seat): boolean => sides.size === 1 && sides.has(sideOf(setup, at));
  return seats.map((seat, at) =>
    level && seat.kind === "computer" && seat.level !== level && !isPartner(at)
      ? { ...seat, level }
      : seat,
  );
}

/** A rematch that somebody has already asked for. Its level can change until play begins. */
function sameRematch(
  next: LockedCarrom,
  household: string,
  level: Level | undefined,
): Result<{ tableId: string }> {
  const { row } = next;
  const seats = atLevel(row, household, level);
  if (seats.some((seat, at) => seat !== row.seats[at])) {
    if (row.played || row.finished) {
      return refuseWith("rematch-begun", "refused-rematch-begun");
    }
    next.set({ seats });
  }
  return ok({ tableId: row.id });
}

export const carromCalls = {
  startCarrom: defineCall({
    schema: z.strictObject({ setup: carromSetupSchema, seats: z.array(seatChoice).max(4) }),
    repeatable: false,
    handle: (caller, { setup, seats }) =>
      transact(caller, async (work) => {
        const { household } = caller;
        if (seats.length !== setup.players) {
          return refuse("bad-seats", `This game needs ${setup.players} seats.`);
        }
        if (setup.practice && !caller.practice) {
          return refuse("practice-only", "A practice board isn't saved among the games.");
        }
        const full = await work.checkRoomForTable(household);
        if (full) return full;
        const vacant = seats.map((seat): SeatRow =>
          seat.kind === "person" ? { kind: "open" } : seat,
        );
        const table = work.create("carrom", household, setup, vacant);
        for (const [seat, choice] of seats.entries()) {
          if (choice.kind !== "person") continue;
          const newcomer = await newcomerOf(work.transaction, household, choice.playerId);
          const sat = newcomer.ok
            ? await table.referee.takeSeat(table, seat, newcomer.value)
            : newcomer;
          if (!sat.ok) return sat;
        }
        return ok({ tableId: table.row.id });
      }),
  }),

  /** The same seats at a new table, with the guides as they were left. All who ask get the same one. */
  rematch: defineCall({
    schema: atTable.extend({ level: z.enum(LEVELS).optional() }),
    repeatable: true,
    handle: (caller, { tableId, level }) =>
      withTableAs("carrom", caller, tableId, async (table) => {
        const { household } = caller;
        const { row, work } = table;
        if (row.facts.tournament) return notInAMatch();
        if (!isSeated(household, row) && !owns(household, row)) {
          return refuseWith("not-your-seat", "refused-rematch");
        }
        if (level && isShared(household, row) && !owns(household, row)) {
          return refuseWith("not-owner", "refused-level");
        }
        // A rematch that was never played may have been cleared away.
        const earlier = row.nextTable !== null && (await work.openAs("carrom", row.nextTable));
        if (earlier && earlier.ok) return sameRematch(earlier.value, household, level);
        if (!row.finished) return refuseWith("unfinished", "refused-unfinished");
        const full = await work.checkRoomForTable(household);
        if (full) return full;
        const seats: SeatRow[] = [];
        for (const seat of atLevel(row, household, level)) {
          seats.push(await renewed(work.transaction, seat));
        }
        const setup = { ...rematchSetup(row.setup), guides: table.state.guides };
        const next = work.create("carrom", row.owner, setup, seats);
        next.setFacts({ unvisited: seats.map((_, seat) => seat) });
        table.set({ nextTable: next.row.id });
        return ok({ tableId: next.row.id });
      }),
  }),

  /** Takes back an early end, or else the household's last stroke, where no other household plays. */
  undoStroke: defineCall({
    schema: atTable,
    repeatable: false,
    async handle(caller, { tableId }) {
      // Entries never change, so they are read before the table is locked.
      const seen = await readTableAs("carrom", caller.store, tableId);
      if (!seen.ok) return seen;
      const undo = await undoOf(caller.store, seen.value, caller.household);
      if (!undo.ok) return undo;
      return withTableAs("carrom", caller, tableId, async (table) => {
        const { row } = table;
        if (row.lastEntry === seen.value.lastEntry && !isShared(caller.household, row)) {
          return table.record(undo.value.seat, undo.value.move);
        }
        const again = await undoOf(table.work.transaction, row, caller.household);
        return again.ok ? table.record(again.value.seat, again.value.move) : again;
      });
    },
  }),

  /** Records that a seat is to see a hint. A screen shows one only once this has succeeded. */
  hint: defineCall({
    schema: atSeat,
    repeatable: true,
    handle: (caller, { tableId, seat }) =>
      withTableAs("carrom", caller, tableId, async (table) => {
        const { row, state } = table;
        if (!holds(caller.household, row.seats[seat])) {
          return refuseWith("not-your-seat", "refused-not-your-seat");
        }
        if (!row.setup.hints) return refuseWith("no-hints", "refused-no-hints");
        if (state.phase !== "stroke" || seatToMove(state) !== seat) {
          return refuseWith("not-now", "refused-hint-turn");
        }
        noteHint(table, seat);
        return ok(null);
      }),
  }),

  /** Stops the clocks while the board is covered, until it is uncovered, played on or left. */
  pauseClocks: defineCall({
    schema: atTable.extend({ paused: z.boolean() }),
    repeatable: true,
    handle: (caller, { tableId, paused }) =>
      withTableAs("carrom", caller, tableId, async (table) => {
        const { household } = caller;
        const { row } = table;
        if (!isSeated(household, row) && !owns(household, row)) {
          return refuseWith("not-your-seat", "refused-not-seated");
        }
        if (paused && isShared(household, row)) {
          return refuseWith("shared-table", "refused-shared-pause");
        }
        const hasClock = row.setup.rules.clock !== null || row.facts.timeLimit !== undefined;
        if (hasClock) table.setFacts({ paused: paused || undefined });
        return ok(null);
      }),
  }),

  /** Ends the game as a win, once the other side has been away for `ABSENT_PLAYER_MS`. */
  claimWin: defineCall({
    schema: atTable,
    repeatable: false,
    handle: (caller, { tableId }) =>
      withTableAs("carrom", caller, tableId, async (table) => {
        const claim = claimOf(caller.household, table.row);
        if (claim) return table.record(claim.seat, claim.move);
        return refuseWith("not-now", "refused-claim");
      }),
  }),

  /** The events of the last few entries up to number `upTo`, for a screen that has just opened. */
  recentEvents: defineCall({
    schema: atTable.extend({ upTo: count }),
    repeatable: true,
    async handle({ store }, { tableId, upTo }) {
      const table = await readTableAs("carrom", store, tableId);
      if (!table.ok) return table;
      const to = Math.min(upTo, table.value.lastEntry);
      const { steps } = await replayTable(store, table.value, to, Math.max(0, to - RECENT_ENTRIES));
      return ok(steps.map(({ entry, events }) => ({ number: entry.number, events })));
    },
  }),
};
