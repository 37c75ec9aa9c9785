import { printable } from "../core/index.ts";
import {
  BET_KINDS,
  COMMISSION_ROUNDINGS,
  COMMISSION_TIMES,
  isOdds,
  LAYOUTS,
  LEAST_CENTRE_PAY,
  MAX_AMOUNT,
  MAX_ODDS_MULTIPLE,
  MAX_PRESS_UNITS,
  ODDS_LIMITS,
  PAY_NAMES,
  PRESS_NAMES,
  type CrapsPlayerMove,
  SHORTHANDS,
  type TableRules,
} from "../craps/index.ts";
import { wholeNumber, z } from "./zod.ts";

export const MAX_TABLE_NAME = 40;
export const MAX_PAY = 10_000;
/** More than there are spots on any felt. */
const MAX_TARGETS = 128;
/** The number of hop 6-6. */
const HIGHEST_NUMBER = 66;

const amount = wholeNumber(1, MAX_AMOUNT);
const pay = wholeNumber(1, MAX_PAY);
const firePay = wholeNumber(0, MAX_PAY);
const centrePay = z.number().check(z.multipleOf(0.5), z.gte(LEAST_CENTRE_PAY), z.lte(MAX_PAY));
const face = wholeNumber(1, 6);
const kind = z.enum([...BET_KINDS, ...SHORTHANDS]);
const number = z.optional(wholeNumber(0, HIGHEST_NUMBER));

export const tableRulesSchema: z.ZodMiniType<TableRules> = z
  .strictObject({
    name: z.string().check(
      z.minLength(1),
      z.maxLength(MAX_TABLE_NAME),
      z.refine((name) => printable(name) === name, "A table's name can't hold control codes."),
    ),
    layout: z.enum(LAYOUTS),
    minimum: amount,
    smallMinimum: amount,
    maximum: z.nullable(amount),
    odds: z.literal(ODDS_LIMITS),
    field: z.strictObject({ two: pay, twelve: pay }),
    hardwaysOnComeOut: z.boolean(),
    commission: z.enum(COMMISSION_TIMES),
    layCommission: z.optional(z.enum(COMMISSION_TIMES)),
    commissionRounding: z.optional(z.enum(COMMISSION_ROUNDINGS)),
    pays: z.optional(z.partialRecord(z.enum(PAY_NAMES), centrePay)),
    bar: z.literal([2, 12]),
    fire: z.tuple([firePay, firePay, firePay, pay]),
    small: pay,
    tall: pay,
    all: pay,
  })
  .check(
    z.refine(
      ({ minimum, smallMinimum, maximum }) =>
        Math.max(minimum, smallMinimum) <= (maximum ?? Infinity),
      "The maximum can't be below a minimum.",
    ),
  );

const multiple = z.strictObject({ times: wholeNumber(1, MAX_ODDS_MULTIPLE) });
const wager = z
  .strictObject({ kind, number, amount: z.union([amount, z.enum(["max", "all"]), multiple]) })
  .check(
    z.refine(
      (each) => typeof each.amount !== "object" || isOdds(each.kind),
      "Only odds are bet as a multiple.",
    ),
  );
const targets = z
  .array(z.strictObject({ kind: z.optional(kind), number }))
  .check(z.maxLength(MAX_TARGETS));
const units = z.strictObject({ units: wholeNumber(1, MAX_PRESS_UNITS) });
const press = z
  .strictObject({
    type: z.literal("press"),
    targets,
    winners: z.optional(z.literal(true)),
    size: z.optional(z.union([z.enum(PRESS_NAMES), units])),
    amount: z.optional(amount),
    to: z.optional(amount),
  })
  .check(
    z.refine(
      (move) => [move.size, move.amount, move.to].filter(Boolean).length <= 1,
      "A press has one size.",
    ),
  );

/** The moves that a client may send. Sitting, leaving and passing the dice are the host's. */
export const crapsMoveSchema: z.ZodMiniType<CrapsPlayerMove> = z.discriminatedUnion("type", [
  z.strictObject({
    type: z.enum(["bet", "set"]),
    wagers: z.array(wager).check(z.minLength(1), z.maxLength(MAX_TARGETS)),
  }),
  press,
  z
    .strictObject({ type: z.literal("down"), targets, amount: z.optional(amount), moveTo: number })
    .check(z.refine((move) => !(move.amount && move.moveTo), "A bet moves whole.")),
  z.strictObject({ type: z.enum(["on", "off"]), targets }),
  z.strictObject({ type: z.enum(["undo", "fresh"]) }),
  z.strictObject({ type: z.literal("repeat"), same: z.optional(z.literal(true)) }),
  z.strictObject({ type: z.literal("top-up"), amount }),
  z.strictObject({ type: z.literal("ready"), ready: z.boolean() }),
  z.strictObject({ type: z.literal("roll"), dice: z.optional(z.tuple([face, face])) }),
]);
