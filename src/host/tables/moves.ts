import { ok, refuse, type Result } from "../../core/index.ts";
import type { CallResult, CallArgument } from "../api/connection.ts";
import type { Caller, Context } from "../context.ts";
import type { LockedTable } from "./locked-table.ts";
import { withTable, readTable } from "./unit-of-work.ts";
import { ENTRIES_PAGE, MAX_MISSED_ENTRIES, TABLES_PAGE } from "../limits.ts";
import { checkMayPlay, isShared, summaryOf, viewOf } from "./permissions.ts";

/** The outer refusal undoes everything; the inner keeps a clock that the referee started. */
async function makeMove(
  table: LockedTable,
  { household, dice }: Caller,
  { tableId, seat, move, moveId, after }: CallArgument<"move">,
): Promise<Result<Result<LockedTable>>> {
  const { row, referee, at } = table;
  if (await at.transaction.hasMove(tableId, moveId)) return ok(ok(table));
  const notTheirs = checkMayPlay(household, row, seat);
  if (notTheirs) return notTheirs;
  if (referee.movers[move.type] !== "player") {
    return refuse("bad-move", `A player can't make that move at ${row.game}.`);
  }
  if (dice && move.type === "roll" && isShared(household, row)) {
    return refuse("shared-table", "Chosen dice can't be rolled at a table with friends.");
  }
  const refused = referee.checkMove(table, { household, seat, move, after });
  if (refused) return ok(refused);
  const made = await table.record(seat, move, moveId, dice);
  return made.ok ? ok(ok(table)) : made;
}

export async function move(
  context: Context,
  caller: Caller,
  asked: CallArgument<"move">,
): Promise<CallResult<"move">> {
  const saved = await withTable(context, asked.tableId, (table) => makeMove(table, caller, asked));
  const made = saved.ok ? saved.value : saved;
  return made.ok ? ok(made.value.change()) : made;
}

export async function view(
  { store, environment }: Context,
  { household }: Caller,
  { tableId, after }: CallArgument<"view">,
): Promise<CallResult<"view">> {
  const table = await readTable(store, tableId);
  if (!table.ok) return table;
  const behind = table.value.lastEntry - (after ?? Infinity);
  const isNear = after !== undefined && behind > 0 && behind <= MAX_MISSED_ENTRIES;
  const missed = isNear ? await store.entries(tableId, after, behind) : [];
  return ok({ view: viewOf(household, table.value, environment.now()), missed });
}

export async function entries(
  { store }: Context,
  _: Caller,
  { tableId, after }: CallArgument<"entries">,
): Promise<CallResult<"entries">> {
  return ok(await store.entries(tableId, after, ENTRIES_PAGE));
}

export async function tables(
  { store }: Context,
  { household }: Caller,
): Promise<CallResult<"tables">> {
  const rows = await store.tables({ member: { household }, finished: false, limit: TABLES_PAGE });
  return ok(rows.map((table) => summaryOf(household, table)));
}
