import { expect, test } from "vitest";
import { builtIn } from "../../lab/index.ts";
import { draftOf, hashOf, nameAfterEdit, OWN_NAME, requestOf } from "./draft.ts";
import { highlight } from "./setup/highlight.ts";

import fc from "fast-check";

test("a link of built-ins is short, and holds only what differs from the defaults", () => {
  const hash = "strategy=pass&strategy=martingale&bankroll=500";
  expect(hashOf(draftOf(`${hash}&seed=1&junk=1`))).toBe(hash);
});

test("any text and settings come back from the link", () => {
  const text = fc.string({ unit: "grapheme" });
  fc.assert(
    fc.property(text, text, text, (name, lines, table) => {
      const { strategies, settings } = draftOf("");
      const own = { name: `${name}!`, text: `#${lines}` };
      const draft = { strategies: [...strategies, own], settings: { ...settings, table } };
      expect(draftOf(hashOf(draft))).toEqual(draft);
    }),
  );
});

test("settings are read as people type them", () => {
  const draft = draftOf("bankroll=$1,000&length=1,200&risk=2,5%25&table=minimum: 15");
  expect(requestOf(draft).value).toMatchObject({
    bankroll: 1000,
    unit: 15,
    rolls: 1200,
    risk: 0.025,
  });
  expect(requestOf(draftOf("")).value.rolls).toBeUndefined();
  expect(requestOf(draftOf("of=shooters")).value.shooters).toBe(10);
});

test.each([
  ["bankroll=lots", /^Bankroll: "lots" is not an amount/],
  ["length=1e3", /^Length: "1e3" is not a whole number/],
  ["risk=low", /^Risk: /],
  ["table=odds: 7", /"odds" takes/],
  ["strategy=pas 5", /line 1 of "My system"/],
])("%s is refused with its cause", (hash, cause) => {
  expect(requestOf(draftOf(hash)).error.message).toMatch(cause);
});

test("the editor's coloured copy has the very letters that were typed", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.nat(9), (line, column) => {
      expect(
        highlight(line, [{ column, length: 2 }])
          .map(({ text }) => text)
          .join(""),
      ).toBe(line);
    }),
  );
});

test("an edited built-in keeps a share of its name only while it keeps a line", () => {
  const { name, text } = builtIn("pass-odds")!;
  expect(nameAfterEdit({ name, text }, `${text}win goal 50`)).toBe("my pass-odds");
  expect(nameAfterEdit({ name: "my pass-odds", text }, "field 5")).toBe(OWN_NAME);
  expect(nameAfterEdit({ name: "Ann's", text }, "field 5")).toBe("Ann's");
});

test("a new question plays out its bets, and a link that never said so still doesn't", () => {
  expect(requestOf(draftOf(hashOf(draftOf("")))).value.playOut).toBe(true);
  expect(
    requestOf(draftOf("strategy=iron-cross&strategy=pass-odds")).value.playOut,
  ).toBeUndefined();
});
