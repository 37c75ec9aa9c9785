import { z } from "zod";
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

export const MAX_TABLE_NAME = 40;
export const MAX_PAY = 10_000;
/** More than there are spots on any felt. */
const MAX_TARGETS = 128;
/** The number of hop 6-6. */
const HIGHEST_NUMBER = 66;

const amount = z.int().min(1).max(MAX_AMOUNT);
const pay = z.int().min(1).max(MAX_PAY);
const firePay = z.int().min(0).max(MAX_PAY);
const centrePay = z.number().multipleOf(0.5).min(LEAST_CENTRE_PAY).max(MAX_PAY);
const face = z.int().min(1).max(6);
const kind = z.enum([...BET_KINDS, ...SHORTHANDS]);
const number = z.int().min(0).max(HIGHEST_NUMBER).optional();

export const tableRulesSchema: z.ZodType<TableRules> = z
  .strictObject({
    name: z
      .string()
      .min(1)
      .max(MAX_TABLE_NAME)
      .refine((name) => printable(name) === name, "A table's name can't hold control codes."),
    layout: z.enum(LAYOUTS),
    minimum: amount,
    smallMinimum: amount,
    maximum: amount.nullable(),
    odds: z.literal(ODDS_LIMITS),
    field: z.strictObject({ two: pay, twelve: pay }),
    hardwaysOnComeOut: z.boolean(),
    commission: z.enum(COMMISSION_TIMES),
    layCommission: z.enum(COMMISSION_TIMES).optional(),
    commissionRounding: z.enum(COMMISSION_ROUNDINGS).optional(),
    pays: z.partialRecord(z.enum(PAY_NAMES), centrePay).optional(),
    bar: z.literal([2, 12]),
    fire: z.tuple([firePay, firePay, firePay, pay]),
    small: pay,
    tall: pay,
    all: pay,
  })
  .refine(
    ({ minimum, smallMinimum, maximum }) =>
      Math.max(minimum, smallMinimum) <= (maximum ?? Infinity),
    "The maximum can't be below a minimum.",
  );

const multiple = z.strictObject({ times: z.int().min(1).max(MAX_ODDS_MULTIPLE) });
const wager = z
  .strictObject({ kind, number, amount: z.union([amount, z.enum(["max", "all"]), multiple]) })
  .refine(
    (each) => typeof each.amount !== "object" || isOdds(each.kind),
    "Only odds are bet as a multiple.",
  );
const targets = z.array(z.strictObject({ kind: kind.optional(), number })).max(MAX_TARGETS);
const units = z.strictObject({ units: z.int().min(1).max(MAX_PRESS_UNITS) });
const press = z
  .strictObject({
    type: z.literal("press"),
    targets,
    winners: z.literal(true).optional(),
    size: z.union([z.enum(PRESS_NAMES), units]).optional(),
    amount: amount.optional(),
    to: amount.optional(),
  })
  .refine(
    (move) => [move.size, move.amount, move.to].filter(Boolean).length <= 1,
    "A press has one size.",
  );

/** The moves that a client may send. Sitting, leaving and passing the dice are the host's. */
export const crapsMoveSchema: z.ZodType<CrapsPlayerMove> = z.discriminatedUnion("type", [
  z.strictObject({ type: z.enum(["bet", "set"]), wagers: z.array(wager).min(1).max(MAX_TARGETS) }),
  press,
  z
    .strictObject({ type: z.literal("down"), targets, amount: amount.optional(), moveTo: number })
    .refine((move) => !(move.amount && move.moveTo), "A bet moves whole."),
  z.strictObject({ type: z.enum(["on", "off"]), targets }),
  z.strictObject({ type: z.enum(["undo", "fresh"]) }),
  z.strictObject({ type: z.literal("repeat"), same: z.literal(true).optional() }),
  z.strictObject({ type: z.literal("top-up"), amount }),
  z.strictObject({ type: z.literal("ready"), ready: z.boolean() }),
  z.strictObject({ type: z.literal("roll"), dice: z.tuple([face, face]).optional() }),
]);
