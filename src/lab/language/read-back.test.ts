import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BUILT_INS, readBack, readStrategy, traceStrategy } from "../index.ts";
import { anyStrategyText } from "./strategies.fixture.ts";
import { SUGGESTED_LINES } from "./suggestions.ts";

const lastReading = (text, conditions) => readBack(text, conditions).lines.at(-1)?.reading;

it.each([
  ["inside 22\nafter every 2 hits: press it", "On every second hit: double the bet that won."],
  ["place 6 and 8 for 2 units", "Bet $12 each on place 6 and 8."],
  ["$44 inside", "Bet $10 each on place 5 and 9, and $12 each on place 6 and 8."],
  ["on the come-out: hop the 7s for $3", "On the come-out: bet $1 each on hop 1-6, 2-5 and 3-4."],
  [
    "inside 22\nafter a hit: press it by a unit",
    "When a place or buy bet wins: add $5 ($6 on place 6 and 8) to the bet that won.",
  ],
  [
    "pass 10\ndouble after a loss",
    "When the pass line loses: double the pass line stake. When the pass line wins: put the pass line stake back to $10.",
  ],
  [
    "place the point for 30",
    "Place the point for $30. It comes down when there is a different point.",
  ],
  [
    "after 2 hits: take down\nhard 6 and 8 for 1, place 6 for 6",
    "Bet $1 each on hard 6 and 8; bet $6 on place 6. Once taken down by line 1, it waits for the next shooter.",
  ],
  [
    "inside 22\nwhen a bet reaches $30: collect\nafter a hit: press it",
    "When a place or buy bet wins, except when place 5, 6, 8 or 9 wins and the stake on it is at least $30: double the bet that won.",
  ],
  ["pass 5\nstop when up 20%", "When your profit is at least $60: stop playing."],
])("%j is read back as %j", (text, reading) => {
  expect(lastReading(text)).toEqual(reading);
});

it("a reading is in the session's own dollars", () => {
  expect(lastReading("place 6 for 2 units", { unit: 25 })).toBe("Bet $60 on place 6.");
});

it.each([
  ["place 6 for 10", "$10 on place 6 is paid short. $12 is paid in full."],
  ["inside 22\nafter a hit: press it by 6", "leaves place 5 paid short"],
  ["stake starts at 5\npass stake\nafter a loss: double stake", "move this above line 2"],
  ["pass 5\nodds max\npass 10", "Line 1 makes this bet first"],
  ["place 6 and 8 for 12\non the first hit, press it", '"on each number"'],
  ["$5 any seven and $3 yo on the come-out", "isn't for any seven"],
  ["don't pass 10\nafter a loss: sit out", "may bet once more"],
  ["place 6 and 8 for 18 except the point\nafter 6 rolls: place bets off", "stays off"],
  ["place 6 for 18, hard 8 for 1\nafter 6 rolls: off\nnew shooter: hard 8 on", "stays off"],
  ["place 6 for 12\non the second hit: press it\non every second hit: press it", "pressed twice"],
  ["Sprinkle a few dollars on the hardways\npass 5", "isn't played"],
  ["bet the pass line", "No stake is given"],
  ["pass 5\nBankroll: $500", "--bankroll"],
  ["pass 5\nstop when the bankroll reaches 100", "stops before the first roll"],
  ["when the point is set: field 5", "for one roll"],
  ["come 10\ntwo $10 come bets", "makes this bet first"],
  ["when the point is on: inside 22\nafter 3 rolls: take down", "3 rolls after the point"],
  ["place 8 for 12\nwhen it gets to $60: take it down", "may put back"],
])("%j is warned of, in a trace too", (text, warning) => {
  expect(readBack(text).warnings).toMatchObject([{ message: expect.stringContaining(warning) }]);
  expect(traceStrategy({ name: "test", text }).value.notes.join()).toContain(warning);
});

it.each([
  "Hardway parlay\nhard 6 for 2",
  "Lay the 4 and 10\nLay the 4 and 10 for $40 each",
  "Bet $25 on both the pass and the don't pass",
  "$110 inside regression\nwhen the point is on: $110 inside",
  "#\nBet the field every roll, starting at $5\nfield 5, 5, 10, 15 on losses",
  "#\nBet the pass line\nOn wins bet 1, 3, 2, then 6 units",
  "place 6 for 18\nafter 6 rolls: off for the rest of the shooter",
  "place 6 for 12\non the second hit: press it\nthen on every second hit: press it",
])("%j has no warning", (text) => {
  expect(readBack(text)).toMatchObject({ warnings: [], mistakes: [] });
});

it("no built-in is warned of", () => {
  expect(BUILT_INS.flatMap(({ text }) => readBack(text).warnings)).toEqual([]);
});

it("any strategy is read back line by line, and can be played", { tags: "slow" }, () => {
  const property = fc.property(anyStrategyText, (text) => {
    const { lines, mistakes } = readBack(text);
    expect(mistakes).toEqual([]);
    expect(lines.map((line) => line.text)).toEqual(text.split("\n"));
    for (const { reading } of lines) expect(reading).not.toMatch(/undefined|NaN|tally|\[object|  /);
    expect(traceStrategy({ name: "any", text }, { rolls: 40 }).error).toBeUndefined();
  });
  fc.assert(property, { numRuns: 100 });
});

describe("no word is dropped", () => {
  const folder = new URL("../fixtures/strategies/", import.meta.url);
  const files = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));
  const texts = [...files, ...BUILT_INS.map(({ text }) => text)].map(
    (text) => `#\n${text.replace(/^(#.*|110 Inside)\n/, "")}`,
  );
  const words =
    "not never unless except without half twice second other last next before until lose off down less more 3 $7 hard dont".split(
      " ",
    );
  const meaningOf = (text) => {
    const { value } = readStrategy(text);
    const parts = value && [value.steps, [...value.counters], value.length, value.list];
    return JSON.stringify(parts, (key, part) => (key === "at" ? undefined : part));
  };

  it("one that is put in changes what is played, or is refused", { tags: "slow" }, () => {
    const property = fc.property(
      fc.constantFrom(...texts),
      fc.nat(),
      fc.constantFrom(...words),
      (text, place, word) => {
        const gaps = [...text.matchAll(/ |(?<=[^#])\n/g)].map(({ index }) => index);
        const at = gaps[place % gaps.length];
        const changed = `${text.slice(0, at)} ${word}${text.slice(at)}`;
        // In these the word only says again what is so without it.
        fc.pre(
          !/last (roll|bet)|next (bet|one|1)|more (unit|hit|win)|(regress|down) down|down regress|6 hard|8 hard/.test(
            changed,
          ),
        );
        expect(meaningOf(changed), changed).not.toBe(meaningOf(text));
      },
    );
    fc.assert(property, { numRuns: 600 });
  });
});

describe("a suggestion works if it is followed", () => {
  /** «» marks what is to be replaced by each thing that the suggestion quotes. */
  it.each([
    "when «pont» is on: come 5",
    "«feild» 5",
    "when «pigs fly»: big 6 5",
    "«dance a jig»",
    "«take odds»",
    "«for some hours»",
    "«when 2 hits»: press it",
    "«if 7 rolls»: press it",
    "«stop soon»",
    "«double it»",
    "«take the sister down»",
    "«place 5 and 6 for $10/$18»",
    "field 5, 10, 20«»",
    "on the come-out: hop the 7s for «$4»",
    "when the roll is «13»: field 5",
    "stop when profit is at least «lots»",
    "«field» starts at 5",
    "field 10 / «0»",
    "«when the point is on:»",
    "«field 5 until a loss»",
    "field first + last units\n«»",
  ])("%j", (marked) => {
    const textWith = (words) => `pass 5\n${marked.replace(/«(.*)»/, words)}`;
    const [{ suggestion }] = readBack(textWith("$1")).mistakes;
    const offers = [...suggestion.matchAll(/"(.+?)"/g)]
      .map(([, offer]) => offer)
      .filter((offer) => !["#", "each"].includes(offer));
    expect(offers).not.toEqual([]);
    for (const offer of offers)
      expect(readBack(textWith(() => ` ${offer}`)).mistakes, offer).toEqual([]);
  });

  it.each(SUGGESTED_LINES)("%j can be read beside other bets", (line) => {
    expect(readBack(`#\n${line}\npass 10\nplace 6 and 8 for 12`).mistakes).toEqual([]);
  });

  it.each([
    ["Shovel odds behind it", "take 2x odds"],
    ["Press like mad", "press it"],
    ["Quit whenever it feels right", "stop when"],
  ])("for %j is on its subject, and never hides the line", (line, offer) => {
    const [{ suggestion }] = readBack(`pass 10\n${line}`).mistakes;
    expect(suggestion).toContain(offer);
    expect(suggestion).not.toContain("#");
  });

  it("a guess at a slip is offered only if the line can then be read", { tags: "slow" }, () => {
    const lines = BUILT_INS.flatMap(({ text }) =>
      text.includes("starts") ? [] : text.split("\n").slice(1, -1),
    );
    let guesses = 0;
    for (const line of new Set(lines.filter((each) => readStrategy(`pass 5\n${each}`).ok))) {
      for (const { 0: word, index } of line.matchAll(/[a-z]{5,}/g)) {
        const textWith = (other) =>
          `pass 5\n${line.slice(0, index)}${other}${line.slice(index + word.length)}`;
        const guess = /mean "(.+)"/.exec(
          readBack(textWith(word.slice(0, 2) + word.slice(3))).mistakes[0]?.suggestion,
        )?.[1];
        if (!guess) continue;
        guesses++;
        expect(readBack(textWith(guess)).mistakes, textWith(guess)).toEqual([]);
      }
    }
    expect(guesses).toBeGreaterThan(20);
  });
});
