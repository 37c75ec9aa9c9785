import fc from "fast-check";
import { expect, it } from "vitest";
import { craps, spotsOf, TABLES } from "../../craps/index.ts";
import { createStyle, widthOf } from "../style.ts";
import { pictureOf } from "./picture.ts";

it.each(["casino", "crapless"])(
  "keeps any %s table square, within 80 columns and whole",
  (name) => {
    const rules = TABLES[name];
    const amount = fc.oneof(fc.integer({ min: 1, max: 500 }), fc.integer({ min: 1, max: 1e9 }));
    const bets = fc
      .subarray(spotsOf(rules))
      .chain((spots) =>
        fc.tuple(...spots.map((spot) => amount.map((each) => ({ ...spot, amount: each })))),
      );
    fc.assert(
      fc.property(bets, fc.constantFrom(null, 4, 10), amount, (held, point, rack) => {
        const state = {
          ...craps.start({ rules, practice: true }),
          point,
          players: [{ seat: 0, rack, bets: held }],
        };
        const lines = pictureOf(
          { style: createStyle(true), plain: false },
          { state, seats: [] },
          0,
        );
        expect(new Set(lines.map(widthOf))).toEqual(new Set([80]));
        expect(lines.slice(0, -1).join().match(/\$/g) ?? []).toHaveLength(held.length);
      }),
      { numRuns: 40 },
    );
  },
);
