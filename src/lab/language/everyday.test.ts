// Sentences that could be taken for something else, with dice and the stakes that must be on the felt.
import { expect, it } from "vitest";
import { readBack } from "../index.ts";
import { stakes } from "./stakes.fixture.ts";

const PLACED = "Place the 6 and 8 for $12 each.";

it.each([
  // Words that are also the names of bets
  ["#\nIf there hasn't been a 7 in 2 rolls, bet $5 on any seven", "4 5", "any-seven", "0 0 5"],
  ["#\nLay the 4 for $40. If it loses, double the lay.", "4", "lay 4", "40 80"],
  [
    "pass 5, odds 1x. After each point made, double the odds.",
    "4 4 5 5 6",
    "pass-odds",
    "0 5 0 10 0 20",
  ],
  [
    "#\nIf the shooter makes a point, bet $25 on the don't pass. Otherwise don't bet.",
    "4 4",
    "dont-pass",
    "0 0 25",
  ],
  ["#\nPut a quarter on the 5 and the 9", "4", "place 5", "25 25"],
  [
    "#\nBet $5 on the hard 8 when the point is 8, and on the hard 6 when the point is 6",
    "6",
    "hard 6",
    "0 5",
  ],
  // Which bets, and which of their wins
  [
    "#\nPlace the 4 for $10 and the 6 for $12, working on the come-out. Press on every hit.",
    "4",
    "place 4",
    "10 20",
  ],
  [
    `${PLACED} Press it on every hit. When either bet gets to $48, take it back to $12.`,
    "4 6 8",
    "place 8",
    "12 12 12 24",
  ],
  [
    `${PLACED} Take the first two hits, then double the number that hits each time.`,
    "4 6 6 6",
    "place 6",
    "12 12 12 12 24",
  ],
  [
    `${PLACED} Take the first win on each number and press the second.`,
    "4 6 8 8",
    "place 8",
    "12 12 12 12 24",
  ],
  [`${PLACED} The second time it hits, press it to $30.`, "4 6 8 6", "place 6", "12 12 12 12 30"],
  [`${PLACED} Press the 6 or 8 when it hits, by $6.`, "4 6", "place 6", "12 12 18"],
  [
    "#\n$64 across. Take down the 4 after one hit, and the 5 and 9 after two.",
    "4 6 6",
    "place 5",
    "10 10 10 0",
  ],
  ["#\n$44 inside. After a hit, take it down to $22.", "4 6", "place 5", "10 10 5"],
  ["dp 25, yo 1. If it wins, parlay it once.", "11", "eleven", "1 16"],
  [
    "pass 10\n$12 on the 6. If it hits, press it. If it loses, go back to $12.",
    "4 6 4 2",
    "place 6",
    "12 12 24 24 24",
  ],
  // When
  [
    "pass 10\nIf the point is 6, place the 8 for $12. If the point is 8, place the 6 for $12.\nFor any other point, place the 5 for $10.",
    "6 6 4",
    "place 5",
    "0 0 0 10",
  ],
  [
    "pass 10. Take 1x odds on the first point, and 3x on every point after that.",
    "4 4 5",
    "pass-odds",
    "0 10 0 30",
  ],
  [
    "#\nPut $10 on the pass line and wait for a point.\nThen bet $5 on the field.",
    "4",
    "field",
    "0 5",
  ],
  [
    "#\nWait for the 5-count on every shooter. Then bet $10 on the come with single odds, up to one come bet.",
    "4 5 5 5 5 6",
    "come",
    "0 0 0 0 0 10 0",
  ],
  [
    "field 5. Double after every loss. After a win or after two straight losses, return to $5.",
    "5 5 5 5",
    "field",
    "5 10 5 10 5",
  ],
  [
    "field 5. Double after every second loss. Reset after any win.",
    "5 4 5 5",
    "field",
    "5 5 5 5 10",
  ],
  [
    "pass 10. After a loss, move to the don't pass. After a loss there, move back to the pass line.",
    "2 7",
    "pass",
    "10 0 10",
  ],
  ["pass 5, and let it ride for two wins.\nThen take the money.", "7 7 7", "pass", "5 10 5 10"],
  [
    "pass 10\nQuit when you are $200 ahead or have lost your $20 bankroll",
    "2 2",
    "pass",
    "10 10 stop",
  ],
  [
    "dp 10\nMake $10 don't come bets, laying 2x odds on each, until I have two numbers",
    "4 5",
    "dont-come",
    "0 10 0",
  ],
  [
    "#\n$66 inside. After a hit, regress to $22 inside and leave it there.",
    "4 6",
    "place 6",
    "18 18 6",
  ],
  [
    "#\nOn the pass line, bet 1 unit, then 3, then 2, moving up after a win.",
    "7 7",
    "pass",
    "5 15 10",
  ],
  [
    "#\nOn the come out, lay the 10 for $60, and take it down after the point is set.",
    "4",
    "lay 10",
    "60 0",
  ],
  ["#\nAfter the point is set, wait one roll, then bet $44 inside.", "4 3", "place 5", "0 0 10"],
  [
    "pass 5\nMake come bets of $15 until two come points are up, and take full odds on each.",
    "4 5 6",
    "come",
    "0 15 15 0",
  ],
  [
    "#\nBet the field in the sequence 1-3-2 units. Advance on a win.",
    "4 4 4",
    "field",
    "5 15 10 5",
  ],
  // Padding
  [
    "pass 10\nIf it loses, double it on the next come-out to recover your losses.\nIf it wins, go back to the original $10 bet.",
    "2 7",
    "pass",
    "10 20 10",
  ],
  // Titles
  [
    "Off After Three\nplace 6 for 12\nafter 3 hits: off\non a hit: press it",
    "4 3 6",
    "place 6",
    "12 12 12 24",
  ],
  ["Two shooters\npass 10", "4", "two", "0 0"],
  ["Walk Away\npass 10", "7", "pass", "10 10"],
  ["Hit and quit\nplace 6 for 12\nstop when up 100", "4 6", "place 6", "12 12 12"],
  ["Double after loss\npass 5\nAfter each loss, double the bet", "2", "pass", "5 10"],
  // As release 0.1 played them
  ["place 6 for 30\nwhen place 6 is at least 30: press it", "4 5 6", "place 6", "30 30 30 60"],
  ["field 10\nwhen the point is made: press it", "4 4", "field", "10 10 10"],
  ["pass 10; odds 1x\nafter a win: take down", "7 2 4", "pass-odds", "0 0 0 10"],
  [
    "when the point is set: place 6 for 12\nafter a hit: take down",
    "4 6 4 5",
    "place 6",
    "0 12 0 0 12",
  ],
  ["don't come 10\nafter 2 rolls: take down", "4 5 6", "dont-come", "0 10 0 10"],
  ["stake starts at 5\nafter a loss: press it\nfield stake", "5", "field", "5 5"],
])("%j, on %s, has on %s: %s", (text, dice, bet, expected) => {
  expect(stakes(text, dice, bet)).toBe(expected);
});

it.each([
  "Don't bet after a loss",
  "After a loss, wait 3 rolls, then bet $5 on the field",
  "If the shooter sevens out before either hits, double both",
  "If a come bet lands on the 6, take it down",
])("%j is refused, with lines that can be read", (line) => {
  const [{ suggestion }] = readBack(`${PLACED}\n${line}`).mistakes;
  const lines = [...suggestion.matchAll(/"(.+?)"/g)].map(([, each]) => each);
  expect(lines).toHaveLength(2);
  expect(readBack([PLACED, ...lines].join("\n")).mistakes).toEqual([]);
});

it("a stop after some rolls is the session's, wherever its sentence stands", () => {
  const [{ reading }] = readBack("pass 10. Stop when up $75 or after 60 rolls.").lines;
  expect(reading).toContain("A session is 60 rolls");
});

it.each(["$5 Bettor", "Wait and bet", "Come Back", "6 and 8"])(
  "%j is a title, with no note",
  (title) => {
    const { lines, warnings } = readBack(`${title}\n${PLACED}`);
    expect([lines[0].isTitle, warnings]).toEqual([true, []]);
  },
);
