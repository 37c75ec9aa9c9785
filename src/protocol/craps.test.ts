import { expect, test } from "vitest";
import { TABLES } from "../craps/index.ts";
import { crapsMoveSchema, tableRulesSchema } from "./craps.ts";

test.each(Object.values(TABLES))("the $name table is a valid setup", (rules) => {
  expect(tableRulesSchema.parse(rules)).toEqual(rules);
});

test.each([
  { minimum: 0 },
  { minimum: 600 },
  { odds: 7 },
  { name: "\u001b[2J" },
  { all: 1e9 },
  { extra: 1 },
])("a table with %j is refused", (change) =>
  expect(tableRulesSchema.safeParse({ ...TABLES.casino, ...change }).success).toBe(false),
);

test.each([
  { type: "sit", rack: 1e6 },
  { type: "leave", force: true },
  { type: "pass-dice", to: 0 },
  { type: "roll", dice: [0, 9] },
  { type: "top-up", amount: 1e12 },
  { type: "bet", wagers: [] },
  { type: "bet", wagers: [{ kind: "constructor", amount: 5 }] },
  { type: "bet", wagers: [{ kind: "pass", amount: -5 }] },
  { type: "bet", wagers: [{ kind: "small", amount: 5, marks: [2, 3, 4, 5] }] },
  { type: "down", targets: Array.from({ length: 129 }, () => ({})) },
])("a client can't send $type move %#", (move) => {
  expect(crapsMoveSchema.safeParse(move).success).toBe(false);
});
