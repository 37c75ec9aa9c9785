// How long a session lasts, and stops that only say so again.
import { expect, it } from "vitest";
import { readBack, readStrategy } from "../index.ts";
import { answerFor } from "../lab.fixture.ts";
import { stakes } from "./stakes.fixture.ts";

it.each([
  ["Play for 10 shooters and then quit.", 10, "shooters"],
  ["Play 10 shooters, then walk away", 10, "shooters"],
  ["Play for 200 rolls and call it a night", 200, "rolls"],
  ["Play for 10 shooters. Then color up and go home.", 10, "shooters"],
  ["Play for 10 shooters\nThen stop", 10, "shooters"],
  ["Stop after 200 rolls and cash out", 200, "rolls"],
])("%j is a length, and no more", (line, count, of) => {
  const text = `pass 10\n${line}`;
  expect(readStrategy(text)).toMatchObject({ value: { length: { count, of } } });
  expect(readBack(text).warnings).toEqual([]);
  expect(stakes(text, "7 7", "pass")).toBe("10 10 10");
});

it.each([
  "Play for 10 shooters, and quit when up $20",
  "for 10 shooters\nwhen up $20:\n  stop",
  "Quit when up $20, and go home",
  "Win goal $20, then quit",
])("%j stops at its goal", (line) => {
  expect(stakes(`pass 10\n${line}`, "7 7", "pass")).toBe("10 10 stop");
});

it.each(["pass 10\nstop", "for 10 shooters\npass 10, then quit"])(
  "%j is said to play nothing, and no other line is blamed",
  async (text) => {
    const { notes } = await answerFor(text);
    expect(notes).toEqual([expect.stringMatching(/^Line 2: .*nothing is played/)]);
  },
);

it.each([
  ["Leave after 2 hours.", 200],
  ["for 2 hours", 200],
  ["Play for an hour and then quit", 100],
  ["Play for half an hour", 50],
  ["Quit after an hour and a half", 150],
  ["Play two and a half hours", 250],
  ["Stop after 1.5 hrs of play", 150],
  ["Walk away after 45 minutes", 75],
  ["Play for 1 hour and 10 minutes", 117],
  ["After 3 hours, go home", 300],
  ["A 2-hour session", 200],
  ["Session is 90 minutes", 150],
])("%j is %d rolls, and the reading says why", (line, count) => {
  const { lines, warnings } = readBack(`pass 10\n${line}`);
  expect(lines[1]?.reading).toMatch(new RegExp(`^A session is ${count} rolls.* 100 rolls an hour`));
  expect(warnings).toEqual([]);
});

it.each([
  "Quit when up $20 or after 2 hours",
  "Leave after 2 hours or when up $20, whichever comes first",
  "Play for 2 hours or until I'm up $20",
])("%j ends either way", (line) => {
  expect(readStrategy(`pass 10\n${line}`)).toMatchObject({ value: { length: { count: 200 } } });
  expect(stakes(`pass 10\n${line}`, "7 7", "pass")).toBe("10 10 stop");
});

it.each([
  "After 10 minutes, press it",
  "After a loss, stop for 10 minutes",
  "When up $50, take down and leave after 10 minutes",
  "Bet $5 on the field, for 10 minutes",
  "Leave after 2 hours if I'm ahead",
  "Play for a few hours",
  "Play for 2 or 3 hours",
  "Play for 0 minutes",
])("%j is not taken for the session's length", (line) => {
  expect(readBack(`pass 10\n${line}`).mistakes).toMatchObject([{ line: 2 }]);
});

it.each(["2 Hour Session", "Two hour session", "Play Two Hours"])(
  "%j, as the first line, is a title with a warning",
  (title) => {
    expect(readBack(`${title}\npass 10`)).toMatchObject({
      lines: [{ isTitle: true }, {}],
      warnings: [{ line: 1 }],
    });
  },
);
