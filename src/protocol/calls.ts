import { z } from "zod";
import { LEVELS } from "../carrom/index.ts";
import { ok, printable, quoted, refuse, type Result } from "../core/index.ts";
import { carromMoveSchema, carromSetupSchema } from "./carrom.ts";
import { crapsMoveSchema, tableRulesSchema } from "./craps.ts";

const id = z.string().regex(/^[\w-]{1,64}$/);
const count = z.int().min(0).max(1_000_000_000);
const seat = z.int().min(0).max(7);
const name = z.string().max(1000);
const millimetres = z.number().min(-400).max(400);

const nothing = z.strictObject({});
const atTable = z.strictObject({ tableId: id });
const atSeat = atTable.extend({ seat });

const vacantSeats = [
  z.strictObject({
    kind: z.literal("computer"),
    level: z.enum(LEVELS),
  }),
  z.strictObject({ kind: z.literal("open") }),
] as const;
const personSeat = z.strictObject({ kind: z.literal("person"), playerId: id.nullable() });

const signal = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.literal("reaction"),
    reaction: z.enum(["hello", "nice", "unlucky", "wow", "thanks", "good-game"]),
  }),
  z.strictObject({
    type: z.literal("aim"),
    x: millimetres,
    y: millimetres,
    angle: z.number().nullable(),
    power: z.number().min(0).max(1),
  }),
]);

const ARGUMENTS = {
  players: nothing,
  addPlayer: z.strictObject({ name }),
  renamePlayer: z.strictObject({ playerId: id, name }),
  removePlayer: z.strictObject({ playerId: id }),
  playerGames: z.strictObject({ playerId: id, offset: count }),
  tables: nothing,
  startCarrom: z.strictObject({
    setup: carromSetupSchema,
    seats: z.array(z.discriminatedUnion("kind", [personSeat, ...vacantSeats])).max(4),
  }),
  rematch: atTable,
  undoStroke: atTable,
  sitAtCraps: z.strictObject({ playerId: id, rules: tableRulesSchema.optional() }),
  takeSeat: atTable.extend({ seat: seat.optional(), playerId: id.nullable() }),
  giveSeat: atSeat.extend({ to: z.discriminatedUnion("kind", vacantSeats) }),
  rejoinKey: atTable,
  rejoin: atTable.extend({ key: id }),
  watch: atTable,
  unwatch: atTable,
  view: atTable.extend({ after: count.optional() }),
  entries: atTable.extend({ after: count }),
  move: atSeat.extend({
    move: z.union([carromMoveSchema, crapsMoveSchema]),
    moveId: id,
    after: count,
  }),
  signal: atSeat.extend({ signal }),
};

type Name = keyof typeof ARGUMENTS;

export interface Call {
  readonly name: Name;
  readonly argument: z.infer<(typeof ARGUMENTS)[Name]>;
}

function isName(name: unknown): name is Name {
  return typeof name === "string" && Object.hasOwn(ARGUMENTS, name);
}

/** Checks a call that came from outside, before the host sees it. */
export function parseCall(name: unknown, argument: unknown): Result<Call> {
  if (!isName(name)) {
    return refuse(
      "bad-message",
      `There is no call ${quoted(typeof name === "string" ? name : "")}.`,
    );
  }
  const parsed = ARGUMENTS[name].safeParse(argument);
  if (parsed.success) return ok({ name, argument: parsed.data });
  const [{ path, message } = { path: [], message: "" }] = parsed.error.issues;
  if (path[0] === "tableId") return refuse("no-table", "There is no such table. Check the link.");
  const cause = `${[name, ...path].join(".")}: ${message}`.slice(0, 200);
  return refuse("bad-message", `Parlour can't read that request (${printable(cause)}).`);
}
