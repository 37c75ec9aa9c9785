import fc from "fast-check";
import { expect, test } from "vitest";
import { PAY_NAMES, TABLES } from "../craps/index.ts";
import { readTableFile } from "./craps-table-file.ts";
import { tableRulesSchema } from "./craps.ts";

const DOWNTOWN = {
  ...TABLES.casino,
  name: "Joe's",
  minimum: 10,
  maximum: 2000,
  odds: 10,
  field: { two: 2, twelve: 2 },
};

test.each([
  "name: Joe's\nminimum: 10\nmaximum: 2000\nodds: 10x\nfield 12: 2",
  '{"name":"Joe\'s","minimum":10,"maximum":2000,"odds":10,"field":{"twelve":2}}',
  "{\n\t“name”: “Joe’s”,\n\t“min”: 10, “max”: 2000, “odds”: “10×”, “field”: {“12”: 2},\n}",
  "\ufeffMy table\r\n\r\nName = Joe’s;\r\nMinimum:$10\r\nMAX = $2,000.00\r\nOdds: 10 times\r\nField:\r\n\t12: double\r\n",
  '```json\n// from the sign\n{"name":"Joe\'s\\n","min":10.0,"max":2000,"odds":10.0,"field 12":2.0}\n```',
  "# downtown\nname: Joe's\nlimits:\n  min: 10\n  max: 2000\nodds: 10\nfield_twelve: 2:1 # not triple",
])("reads %j", (text) => {
  expect(readTableFile(text)).toEqual({ ok: true, value: DOWNTOWN });
});

test.each([
  ["based on: Crapless", { layout: "crapless" }],
  ["odds: none", { odds: 0 }],
  ["odds: 3x-4x-5x", { odds: "3-4-5" }],
  ["maximum: none", { maximum: null }],
  ["hardways on come-out: yes", { hardwaysOnComeOut: true }],
  ["commission: up front", { commission: "up-front" }],
  ["odds: 3x", { odds: 3 }],
  ["odds: 4×", { odds: 4 }],
  ["odds: 50 times", { odds: 50 }],
  ["odds: Full double odds", { odds: "full-double" }],
  ["odds: double", { odds: 2 }],
  ["commission rounding: up", { commissionRounding: "up" }],
  ["lay commission: up front", { layCommission: "up-front" }],
  ["buy commission: up front", { commission: "up-front", layCommission: "on-win" }],
  ["buy vig: on win\nvig: up front", { layCommission: "up-front" }],
  ["commission:\n  buy: up front\n  lay: up front\n  rounding: down", { commission: "up-front" }],
  ["twelve: 33\n2 and 12: 30 for 1", { pays: { two: 29, twelve: 33 } }],
  ["any 7: 9:2\nany craps: 7½ to 1", { pays: { "any-seven": 4.5, "any-craps": 7.5 } }],
  ["hard 6/8:9.5\nhard 4 & 10: 8 for 1", { pays: { "hard-6": 9.5, "hard-8": 9.5 } }],
  ["hardways:\n  4: 7,5\nhop:\n  easy: 16", { pays: { "easy-hop": 16, "hard-4": 7.5 } }],
  ["Hard Rock\nyo pays: 15", {}],
  ["bar: 2", { bar: 2 }],
  ["fire: 39, 199, 499", { fire: [0, 39, 199, 499] }],
  ["fire: 6/29/149/299", { fire: [6, 29, 149, 299] }],
  ["fire: 10, 200, 2,000", { fire: [0, 10, 200, 2000] }],
  ["fire: {4: 10, 5: 200, 6: 2000}", { fire: [0, 10, 200, 2000] }],
  ["small: 34 to 1\ntall: 35 for 1\nall: 175:1", { small: 34, tall: 34, all: 175 }],
])("reads %j", (text, change) => {
  expect(readTableFile(text, "mine").value).toEqual({ ...TABLES.casino, name: "mine", ...change });
});

const HOUSE = {
  ...TABLES.casino,
  name: "house",
  odds: "full-double",
  layCommission: "up-front",
  commissionRounding: "nearest",
  pays: Object.fromEntries(PAY_NAMES.map((name, at) => [name, 40 + at / 2])),
};

test.each([...Object.values(TABLES), HOUSE])("reads the $name table's own JSON", (rules) => {
  expect(readTableFile(JSON.stringify(rules)).value).toEqual(rules);
});

test.each([
  ["minimun: 10", /"minimun" is not a table setting. Did you mean "minimum"\?/],
  ["__proto__: 1", /not a table setting/],
  ["minimum: ten", /"minimum" takes whole dollars, such as 10, not "ten"/],
  ["odds: 7x", /takes none, 1x/],
  ["any seven: 3", /"any seven" takes a pay from 4/],
  ["hard 8: 9.25", /"hard 8" takes a pay/],
  ["any seven 5\nodds: 10", /Line 1/],
  ["odds: 1.00", /takes none, 1x/],
  ["minimum: 1000", /maximum can't be below/],
  ["based on: vegas", /classic, casino or crapless/],
  ["min: 5\nmin: 10", /Line 2 .* repeats/],
  ["min: 5\nminimum: 10", /"minimum" twice/],
  ["min: 5\nodds 10", /Line 2/],
  ["minimum 10\nodds: 10", /Line 1/],
  ["", /one setting to a line/],
  ["a: &x 1\nb: *x", /aliases/],
  ["[".repeat(5000), /nested too deeply/],
  ["- ".repeat(4000), /nested too deeply/],
  ["#".repeat(10_001), /at most 10000/],
])("bad file %# gets its cause", (text, cause) => {
  expect(readTableFile(text).error.message).toMatch(cause);
});

test("no text crashes the reader, and whatever it accepts is a valid table", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "minimum",
      "odds",
      "fire",
      "field",
      "name",
      ": ",
      ": ",
      "\n",
      "\n  ",
      "10",
      "{",
      "}",
      "[",
      "]",
      ",",
      "- ",
      "&a ",
      "*a",
      "!!x ",
      "? ",
      '"',
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const read = readTableFile(pieces.join(""));
      if (read.ok) expect(tableRulesSchema.parse(read.value)).toEqual(read.value);
      else expect(read.error.message).toMatch(/^[^\p{Cc}]+[.?]$/u);
    }),
    { numRuns: 2000 },
  );
});
