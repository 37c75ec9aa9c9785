// Systems as their players write them, with dice and the stakes that must be on the felt.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { unwrap } from "../../core/index.ts";
import released from "../fixtures/released-strategies.json" with { type: "json" };
import { readBack, traceStrategy } from "../index.ts";
import { actionsTaken, answerFor, replay } from "../lab.fixture.ts";
import { stakes } from "./stakes.fixture.ts";

const FOLDER = new URL("../fixtures/strategies/", import.meta.url);
const file = (name) => readFileSync(new URL(`${name}.txt`, FOLDER), "utf8");

const FILES = [
  ["1-3-2-6", "7 7 7 7 7 2", "pass", "5 15 10 30 5 15 5"],
  ["66-inside-regress", "4 6 6 6 6 2 7 4", "place 6", "0 18 6 6 6 0 0 0 18"],
  ["across-except-point", "6 6 4 4 6", "place 6", "0 0 0 12 12 0"],
  ["across-except-point", "6 6 4 4 6", "place 4", "0 10 10 0 0 10"],
  ["across-full-press", "4 6 6 8", "place 6", "0 6 12 24 24"],
  ["ats-every-shooter", "7 4 7", "tall", "5 0 0 5"],
  ["come-ladder", "4 5 6 8", "come", "0 10 15 20 0"],
  ["dice-doctor", "4 4 4 5 4", "field", "10 20 15 30 10 20"],
  ["dont-martingale", "7 7 7 7 7 7 2", "dont-pass", "10 20 40 80 160 320 500 10"],
  ["dont-place-the-point", "6 6 9", "place 6", "0 30 0 0"],
  ["dont-place-the-point", "6 6 9", "place 9", "0 0 0 30"],
  ["double-tap", "4 6 6 6 6", "place 6", "0 6 12 24 6 12"],
  ["every-2-hits", "4 6 8 6 8 6 8", "place 8", "0 12 12 24 24 48 48 96"],
  ["fibonacci", "2 2 2 2 7 7", "pass", "5 10 15 25 40 15 5"],
  ["field-after-3-misses", "5 6 8 6 4 5", "field", "0 0 0 5 10 0 0"],
  ["half-press-misread", "4 6 6 6", "place 6", "0 12 18 30 48"],
  ["half-press-misread", "4 6 6 6", "place 8", "0 12 12 12 12"],
  ["half-press", "4 6 6 8", "place 6", "0 12 18 30 30"],
  ["hit-and-run", "4 6 8 2 4 5 7 4", "place 6", "0 6 6 0 0 0 0 0 6"],
  ["hop-the-7s", "7 4", "hop 2-5", "1 1 0"],
  ["labouchere", "2 7 7 7", "pass", "25 30 30 15 25"],
  ["mid-press", "4 5 5 5 5", "place 5", "0 10 10 20 20 40"],
  ["oscars-grind", "2 2 7 7", "pass", "5 5 5 10 5"],
  ["parlay-hardway", "4 6h 6h 6 6h", "hard 6", "0 1 10 10 1 10"],
  ["pass-beats-the-house", "7 2", "pass", "5 5 5"],
  ["place-68-move", "6 2 5", "place 5", "0 5 5 5"],
  ["place-68-move", "6 2 5", "place 6", "0 0 0 0"],
  ["ten-percent", "7 2", "pass", "200 220 198"],
  ["title-becomes-bet", "4", "place 6", "0 12"],
  ["trailing-stop", "7 7 2 2 2 2 2 2 2 2 2 2", "pass", `${"10 ".repeat(12)}stop`],
  ["triple-lux", "4 6 6 6 6", "place 6", "0 6 18 42 96 96"],
  ["two-units-on-6-8", "4", "place 8", "0 12"],
  ["unit-press", "4 6 6", "place 6", "0 6 12 18"],
];

describe("a file of a well-known system", () => {
  it.each(FILES)("%s, on %s, has on %s: %s", (name, dice, bet, expected) => {
    expect(stakes(file(name), dice, bet)).toBe(expected);
  });

  it("is never left out", () => {
    expect(new Set(FILES.map(([name]) => `${name}.txt`))).toEqual(new Set(readdirSync(FOLDER)));
  });

  it("that takes two hits and runs costs 13/64 of a dollar a shooter", async () => {
    const { cost } = await answerFor(file("hit-and-run"), { shooters: 1 });
    expect(cost.value).toBeCloseTo(13 / 64, 9);
  });

  it("that meets the table's maximum says so", () => {
    const { notes } = unwrap(replay(file("dont-martingale"), "7 7 7 7 7 7 7", { bankroll: 2000 }));
    expect(notes).toEqual([
      "Line 5 asked for more than the table's maximum, and was capped there.",
    ]);
  });

  it("that moves a bet doesn't tell of it again on every roll", () => {
    expect(actionsTaken(file("place-68-move"), "6 2 2").at(-1)).toBe("");
  });
});

it.each([
  ["bet $10 on the pass line\ndouble after a loss", "2 2 7", "pass", "10 20 40 10"],
  [
    "pass $10\ndouble after each win\nafter 3 wins in a row go back to $10",
    "7 7 7 7 7 7 2",
    "pass",
    "10 20 40 10 20 40 10 10",
  ],
  [
    "don't pass $10\nafter a loss increase bet by 1 unit\nafter a win decrease by 1 unit",
    "7 7 2 2 2",
    "dont-pass",
    "10 15 20 15 10 10",
  ],
  ["$5 pass\nFibonacci after losses", "2 2 2 2 7", "pass", "5 5 10 15 25 10"],
  ["Bet 1-3-2-6 units on the pass line on wins", "7 7 7 7 2", "pass", "5 15 10 30 5 5"],
  [
    "Bet 1 unit on pass. If it wins, bet 3 units. If that wins, bet 2 units.",
    "7 7 2",
    "pass",
    "5 15 10 5",
  ],
  ["pass 10\nafter a win: pass 20 instead", "7 2", "pass", "10 20 10"],
  ["pass 10\nafter a win: pass 20\nafter a loss: back to $10", "7 2", "pass", "10 20 10"],
  [
    "Field $5\nDouble on a loss, up to $15\nBack to $5 on a win",
    "5 5 5 4",
    "field",
    "5 10 15 15 5",
  ],
  ["$10 field\nlet it ride twice", "4 4 4 4", "field", "10 20 40 10 20"],
  [
    "Wait for the point\nPlace the 5 for $10, 6 and 8 for $12 each\n$5 in the field every roll\nTake everything down after 2 hits",
    "4 5 6 2",
    "field",
    "0 5 5 0 0",
  ],
  [
    "After the point is set, place 5, 6 and 8 for $10, $12, $12 and bet $5 on the field",
    "4 5 2",
    "field",
    "0 5 5 5",
  ],
  ["After the point is set, place 5, 6 and 8 for $10, $12, $12", "4 5 5", "place 5", "0 10 10 10"],
  [
    "when there are fewer than 2 come bets: come 10 with double odds",
    "4 5 6",
    "come-odds 6",
    "0 0 0 20",
  ],
  ["$10 come bet with 3x odds until two come bets are established", "4 5 6", "come", "0 10 10 0"],
  ["place 6 and 8 for 12, if one is the point place the 5 instead", "8", "place 5", "0 10"],
  [
    "Bet $5 on the field\nAfter a win, parlay it\nAfter two wins in a row, go back to $5",
    "4 4 4",
    "field",
    "5 10 5 10",
  ],
  ["place all the numbers for $10 each ($12 on the 6 and 8)", "4", "place 6", "12 12"],
  [
    "wait until the shooter has rolled 2 times\nthen place the 6 for $18",
    "4 5",
    "place 6",
    "0 0 18",
  ],
  ["when the point is even, bet $5 on the matching hardway", "8", "hard 8", "0 5"],
  ["$5 on hard 6 and hard 8", "4", "hard 8", "5 5"],
  [
    "place 6 and 8 $12\non each win add 1 unit\non a seven out start over at $12",
    "4 6",
    "place 8",
    "12 12 12",
  ],
  ["lay the 10 for $50\nafter a win, take it down", "4 7 4", "lay 10", "50 50 0 50"],
  ["Make a $10 come bet every roll\nMaximum of 2 come bets", "4 5 6", "come", "0 10 10 0"],
  [
    "$220 inside after the point is set\nafter one hit regress to $44 inside\nthen press every other hit",
    "4 6 6 6 6",
    "place 6",
    "0 60 12 12 24 24",
  ],
  ["Place 6 & 8 for $12 each. Collect, then press.", "4 6 6 6 6", "place 6", "12 12 12 24 24 48"],
  ["$66 inside\ncollect 2 hits, then regress to $22 inside", "4 6 6 6", "place 6", "18 18 18 6 6"],
  [
    "place 6 and 8 for $6\npress the first two hits, collect the third, repeat",
    "4 6 6 6 6",
    "place 6",
    "6 6 12 24 24 48",
  ],
  ["place 6 and 8 for 12\nIf the 6 hits, press the 8 one unit", "4 6 8", "place 8", "12 12 18 18"],
  [
    "place 6 and 8 for 12\nwhen the 6 or 8 hits, press both by $6",
    "4 6 8",
    "place 8",
    "12 12 18 24",
  ],
  [
    "place 6 and 8 for 12\nwhen a number hits twice, take it down",
    "4 6 8 6 2",
    "place 6",
    "12 12 12 12 0 0",
  ],
  ["place 6 and 8 for 12\nafter any 2 hits, take them down", "4 6 8 2", "place 6", "12 12 12 0 0"],
  ["place 6 and 8 for $12, $18, $30 on wins", "4 6 8 6 6 7", "place 6", "12 12 18 18 30 30 12"],
  [
    "place 6 and 8 for 12\npress it by 1 unit on every hit, up to $24",
    "4 6 6 6",
    "place 6",
    "12 12 18 24 24",
  ],
  ["place 6 for 12, hard 6 for 1\nwhen hard 6 wins: press it", "4 6h", "place 6", "12 12 12"],
  [
    "place 6 and 8 for 12\nCome down after the 6 and 8 have both hit",
    "4 6 6 8 2",
    "place 6",
    "12 12 12 12 0 0",
  ],
  ["Lay the 4 for $40 and the 10 for $40\nIf a lay loses, double it", "4 7", "lay 10", "40 40 40"],
  ["1 unit = $10\nPlace 6 and 8 for 1 unit each", "4", "place 6", "12 12"],
  [
    "Play the pass line with a $10 unit.\nOn a loss move up the sequence 1, 1, 2, 3",
    "2 2 2",
    "pass",
    "10 10 20 30",
  ],
  [
    "Bet the pass line, $10 units.\nFollow 1-3-2-6 as long as I'm winning.",
    "7 7 7",
    "pass",
    "10 30 20 60",
  ],
  ["when the point is on: 2 units across", "4", "place 8", "0 12"],
  ["when the point is on: $26 across", "4", "place 8", "0 6"],
  ["field 50\nstop when down $100 from the peak", "4 5 5", "field", "50 50 50 stop"],
  ["pass 10\nafter a come-out 7: horn 4", "7 4 7", "horn", "0 4 0 0"],
])("%j, on %s, has on %s: %s", (text, dice, bet, expected) => {
  expect(stakes(text, dice, bet)).toBe(expected);
});

const PLACED = "Place the 6 and 8 for $12 each";
const PARLAYED =
  "pass 10\n$2 each on hard 6 and hard 8 when the point is on\nIf a hardway hits, parlay it once";
const ROUND = `${PLACED}\nCollect the first hit on each number, then full press the second hit`;

describe("everyday wording", () => {
  it.each([
    // Titles
    ["Pass line with full odds\nBet $10 on the pass line", "7", "pass", "10 10"],
    ["No 4, no 10\nLay the 4 and 10 for $40 each", "5", "lay 4", "40 40"],
    ["$44 Inside Press\nwhen the point is on: $44 inside", "4", "place 6", "0 12"],
    // "Again" goes on with the count of the line before
    [
      `${PARLAYED}\nIf it hits again, take the money and go back to $2`,
      "4 6h 6 6h 6h",
      "hard 6",
      "0 2 20 2 20 2",
    ],
    [
      `${PARLAYED}\nIf it hits again, take the money and go back to $2`,
      "4 6h 6h 6h 6h",
      "hard 6",
      "0 2 20 2 20 2",
    ],
    [`${PARLAYED}\nIf it wins again, go back to $2`, "4 6h 8h 6h 6h", "hard 6", "0 2 20 20 2 20"],
    [
      `${PLACED}\n${PARLAYED}\nOn the next hit, go back to $2`,
      "4 6h 6h 6h",
      "hard 6",
      "0 2 20 2 20",
    ],
    [
      `${PLACED}\n${PARLAYED}\nIf it hits again, go back to $2`,
      "4 6h 6h 6h",
      "place 6",
      "12 12 12 12 12",
    ],
    [
      `${PLACED}\nPress it twice\nIf it hits again, go back to $12`,
      "4 6 6 6 6",
      "place 6",
      "12 12 24 48 12 24",
    ],
    ["hard 6 and 8 for 2\nPress a hardway by $5 when it hits", "4 6h 8h", "hard 8", "2 2 2 7"],
    // Rounds of hits
    [
      `${ROUND}\nKeep alternating collect and press`,
      "4 6 8 6 6 6",
      "place 6",
      "12 12 12 12 24 24 48",
    ],
    [`${ROUND}\nRepeat`, "4 6 8 6 6 6", "place 6", "12 12 12 12 24 24 48"],
    [
      `${ROUND}\nthen on every second hit: press it`,
      "4 6 8 6 6 6",
      "place 6",
      "12 12 12 12 24 24 48",
    ],
    ["place 6 for 12\nKeep alternating press and collect", "4 6 6 6", "place 6", "12 12 24 24 48"],
    // Lists of stakes
    ...["sequence", "ladder", "progression", "series"].map((word) => [
      `field 5\nOn a loss move up the ${word} 5, 5, 10, 15, 25\nOn a win go back two steps`,
      "5 5 5 5 5 4",
      "field",
      "5 5 10 15 25 25 10",
    ]),
    [
      "pass 10, 30, 20\nAfter a win move up the ladder\nAny loss sends you back to $10, and so does finishing the sequence",
      "7 7 7 7 2",
      "pass",
      "10 30 20 10 30 10",
    ],
    [
      "pass 10, 30, 20\nAfter a win move up one step\nStart over after a loss or finishing the sequence",
      "7 7 7",
      "pass",
      "10 30 20 10",
    ],
    // Off for one shooter, and two ends to a session
    [
      `${PLACED}\nTurn the place bets off after 2 rolls for the rest of the shooter\nafter a hit: press it`,
      "4 5 6 7 4 6",
      "place 6",
      "12 12 12 12 12 12 24",
    ],
    [
      "pass 100\nLeave when the bankroll reaches $2,200 or drops to $1,900",
      "7 2 2",
      "pass",
      "100 100 100 stop",
    ],
    [
      "pass 100\nLeave if my bankroll falls to $1,800 or it climbs to $2,100",
      "2 7 7",
      "pass",
      "100 100 100 stop",
    ],
    ["field 100\nPlay for 100 rolls or until I'm up $200", "4 4", "field", "100 100 stop"],
    // Words in passing
    ["#\nWait for a point, then put $22 inside", "4", "place 6", "0 6"],
    [
      `${PLACED}\nWhen a number hits, press it by half and keep the rest`,
      "4 6",
      "place 6",
      "12 12 18",
    ],
    ["field 10\nDouble it until it wins", "5 5 4", "field", "10 20 40 10"],
    [
      "pass 15\nRaise it by $5 after a win\nLower it by $5 after each loss, down to a minimum of $10",
      "2 2 7",
      "pass",
      "15 10 10 15",
    ],
    [
      "pass 10, 20, 30, 50\nMove one step forward after a loss and two steps back after a win",
      "2 2 2 7",
      "pass",
      "10 20 30 50 20",
    ],
    [
      `${PLACED}\nOff after 2 rolls\nTurn them back on when a new point is set\nafter a hit: press it`,
      "4 5 6 4 5 6",
      "place 6",
      "12 12 12 12 12 12 24",
    ],
    // Stories and shorthand
    ["He always had fifteen dollars on the line and took double odds", "4", "pass-odds", "0 30"],
    ["# 6/8\n18 ea 6 & 8", "4", "place 8", "18 18"],
    ["$10 on the don't\nLose, double it. Win, back to $10.", "7 7 2", "dont-pass", "10 20 40 10"],
    // Odds
    ["$25 on the line\nBack up the line bet with $50 odds", "4", "pass-odds", "0 50"],
    ["pass 10\nTake 3x odds on the 4 and 10, 4x on the 5 and 9", "4 4 5", "pass-odds", "0 30 0 40"],
    [
      "pass 10\n$10 odds\nEach point won, add $10 to the odds",
      "6 6 6 7 6",
      "pass-odds",
      "0 10 0 20 0 10",
    ],
    // Lists of stakes and progressions
    [
      "Bet the field using 10, 20, 30, 50\nMove one step up after a loss\nMove two steps back after a win",
      "5 5 5 4",
      "field",
      "10 20 30 50 20",
    ],
    ["Bet the pass line 1, 3, 2, 6 units, moving up after each win", "7 7 2", "pass", "5 15 10 5"],
    ["field 5\ndouble on a loss, max 3 times", "5 5 5 5 5", "field", "5 10 20 40 5 10"],
    [
      "field 10\nGo up one unit after a win and down one unit after a loss",
      "4 4 5",
      "field",
      "10 15 20 15",
    ],
    ["field 10\nIf it loses bet $20, and if that loses bet $50", "5 5 4", "field", "10 20 50 10"],
    ["horn 4\nIf the horn hits, press it to $8 for the next roll", "5 5 2 5", "horn", "4 4 4 8 4"],
    // Presses
    [
      `${PLACED}\nCollect the first hit, full press the second, and keep alternating`,
      "4 6 6 6 6",
      "place 6",
      "12 12 12 24 24 48",
    ],
    [`${PLACED}\nNever press above $30\nPress every hit`, "4 6 6 6", "place 6", "12 12 24 30 30"],
    [
      `${PLACED}\nPress by $6 on each hit until the bet is $24, then collect`,
      "4 6 6 6",
      "place 6",
      "12 12 18 24 24",
    ],
    [`${PLACED}\nWhen one hits, press it $6`, "4 6 6", "place 6", "12 12 18 24"],
    [`${PLACED}\n1st hit go to 30\n2nd hit go to 42`, "4 6 8 8", "place 8", "12 12 12 30 42"],
    [
      "hard 6 for $2\nIf it hits, parlay it once, then take the money",
      "4 6h 6h 6h",
      "hard 6",
      "2 2 20 2 20",
    ],
    [
      "field 5\nlet it ride\nIf it wins twice in a row, take it down",
      "4 4 4",
      "field",
      "5 10 5 10",
    ],
    // Coming down, and staying down
    [
      "Lay the 4 and 10 for $40 each\nIf one gets knocked off, don't replace it until the next shooter",
      "5 4 6 7",
      "lay 4",
      "40 40 0 0 40",
    ],
    [
      "Lay the 4 and 10 for $40 each\nIf one gets knocked off, don't replace it until the next shooter",
      "5 4 6",
      "lay 10",
      "40 40 40 40",
    ],
    [
      "#\n$110 inside for one hit\n$44 inside for two hits",
      "4 6 6 6 7",
      "place 6",
      "30 30 12 12 0 30",
    ],
    [
      `${PLACED}\nLeave them up for 2 rolls after the point, then take them down`,
      "11 4 5 5",
      "place 6",
      "12 12 12 12 0",
    ],
    [
      `${PLACED}, field 5\nOne hit and take it all down.\nWait for the next shooter.`,
      "4 6 7",
      "field",
      "5 5 0 5",
    ],
    ["place the 5 for $10 and the 6 for $12, skipping the point", "5", "place 5", "10 0"],
    [`${PLACED} once the point is on, unless it's the point`, "6", "place 6", "0 0"],
    ["don't pass 10\nOne bet per shooter", "4 4 5 7 4 7", "dont-pass", "10 10 0 0 10 10 10"],
    ["don't pass 10\nIf I lose, wait for a new shooter", "7 4 7", "dont-pass", "10 0 0 10"],
    ["pass 10\nIf I lose, wait for a new shooter", "4 7 2", "pass", "10 10 10 0"],
    // Waiting, and changing sides
    [`Wait for the 5-count\n${PLACED}`, "7 4 2 3 11 12 5 7", "place 6", "0 0 0 0 0 0 0 12 0"],
    ["don't pass 10\nAfter two losses in a row, switch to pass", "7 7 7", "pass", "0 0 10 10"],
    ["pass 10\nAfter 2 losses in a row, switch sides", "2 2 7 7", "pass", "10 10 0 0 10"],
    ["pass 10\ndouble after a loss\nSwitch sides after every loss", "2 7 2", "pass", "10 0 40 0"],
    ["#\nHop the sevens for $3 on the come out whenever I'm ahead\npass 10", "7", "pass", "10 10"],
    [
      "pass 10\nAfter the first point, place the 6 for $12\nAfter the second, place the 5 for $10",
      "4 4 6 6",
      "place 5",
      "0 0 0 0 10",
    ],
    ["don't pass 20\nlay enough odds to win $20", "4 7 6", "dont-pass-odds", "0 40 0 24"],
    [
      "field 50\nOnce I'm up $100, I leave if I give back $50 from my high point",
      "5 4 4 4 5",
      "field",
      "50 50 50 50 50 stop",
    ],
  ])("%j, on %s, has on %s: %s", (text, dice, bet, expected) => {
    expect(stakes(text, dice, bet)).toBe(expected);
  });
});

describe("as release 0.1 documented it", () => {
  it.each([
    ["pass 10\nafter a win: pass 20", "7 2", "pass", "10 10 10", '"instead"'],
    ["pass 10; odds 1x\nwhen the point is 6: odds 5x", "6", "pass-odds", "0 10", '"instead"'],
    ["place 6 for 12\nafter a hit: place 6 for 30", "4 6", "place 6", "12 12 12", '"instead"'],
    ["place 5, 6 and 8 for 15, place 6 for 18", "4", "place 6", "15 15", "makes this bet first"],
    ["hard 6 for 5\nafter a hit: press it", "4 6h", "hard 6", "5 5 5", '"win"'],
  ])("%j, on %s, has on %s: %s, and advises %s", (text, dice, bet, expected, advice) => {
    expect(stakes(text, dice, bet)).toBe(expected);
    expect(
      readBack(text)
        .warnings.map(({ message }) => message)
        .join(),
    ).toContain(advice);
  });

  it.each([
    ["pass 10; odds 1x\nwhen the point is 6: odds 5x instead", "6", "pass-odds", "0 50"],
    ["place 6 for 12\nafter a hit: place 6 for 30 instead", "4 6", "place 6", "12 12 30"],
    ["hard 6 for 5\nafter a win: press it", "4 6h", "hard 6", "5 5 10"],
  ])("the advice works: %j, on %s, has on %s: %s", (text, dice, bet, expected) => {
    expect(stakes(text, dice, bet)).toBe(expected);
  });
});

const GRIND =
  "pass 5\nIf I lose, bet the same\nIf I win, add $5\nWhen I'm one unit ahead, start over";

describe("lines that lean on one another", () => {
  it.each([
    // Where pressing ends
    ...[
      "When a bet reaches $24, stop pressing and just collect",
      "Stop pressing once it gets to $24",
      "After 2 hits, stop pressing",
      "Max $24 on any number",
    ].map((end) => [
      `${PLACED}\nPress $6 per hit\n${end}`,
      "4 6 6 6 6",
      "place 6",
      "12 12 18 24 24 24",
    ]),
    ...[
      "Any loss sends me back to the start",
      "A loss resets the sequence",
      "Any loss puts me back at $10",
    ].map((back) => [`pass 10\nAdd $5 after a win\n${back}`, "7 7 2", "pass", "10 15 20 10"]),
    // Which bet
    [`${PLACED}\nPress the 6 or 8 when it hits`, "4 6 8", "place 8", "12 12 12 24"],
    [`${PLACED}\nPress $6 each on every hit`, "4 6", "place 8", "12 12 18"],
    ["$4 horn\nIf it hits, double it\n$10 pass", "11 7", "horn", "4 8 4"],
    ["$4 horn\nIf it hits, double it\n$10 pass", "11 7", "pass", "10 10 10"],
    ["dp 10\nlay 4 for 40\nDon't replace it if it loses", "7 7", "dont-pass", "10 10 10"],
    ["pass 10\nIf the point is 4 or 10, bet $5 on the hardway", "4", "hard 6", "0 0"],
    // Sisters
    ["pass 10\nPlace the sister number for 2 units", "4 4 6", "place 10", "0 10 10 0"],
    [
      "pass 10\nPlace the point's sister for $10 ($12 on the 6 and 8)",
      "4 4 6",
      "place 8",
      "0 0 0 12",
    ],
    ["#\n$32 across\nOn a hit, press it and its sister by 1 unit", "4 6 5", "place 8", "6 6 12 12"],
    ["#\n$32 across\nOn a hit, press the sister", "4 6 8", "place 6", "6 6 6 12"],
    // Exceptions
    ["place the point for $10 ($12 on the 6 and 8)", "4 4 6", "place 6", "0 0 0 12"],
    ["Place the 4, 6 and 10 for $10/$12", "5", "place 6", "12 12"],
    ["Place the 5, 6 and 8 for $34 total", "4", "place 6", "12 12"],
    [`${PLACED}\nDon't place the point`, "6", "place 6", "12 0"],
    ["dp 10, lay odds 2x\nNo odds on the 6 or 8", "6 7 4", "dont-pass-odds", "0 0 0 20"],
    [
      "pass 10\nMake a $10 come bet\nKeep making come bets until I have 3 numbers",
      "4 5 6",
      "come",
      "0 10 10 0",
    ],
    // One hit after another
    [
      `${PLACED}\nWhen either hits, reduce both to $6\nPress every hit after that`,
      "4 6 6 6",
      "place 6",
      "12 12 6 12 24",
    ],
    [
      `${PLACED}\n1st hit: press to $30\n2nd hit: go back to $12`,
      "4 6 8 6",
      "place 6",
      "12 12 30 30 12",
    ],
    [
      `${PLACED}\nFirst hit: regress to $6\nThen collect and press`,
      "4 6 6 6",
      "place 6",
      "12 12 6 6 12",
    ],
    [`${PLACED}\nCollect two hits\nThen take everything down`, "4 6 8", "place 6", "12 12 12 0"],
    [
      `${PLACED}\nLeave them up for two rolls\nThen take them down`,
      "4 5 5",
      "place 6",
      "12 12 12 0",
    ],
    ["#\n$44 inside for one hit\nRegress to $22 inside", "4 6 6", "place 6", "12 12 6 6"],
    // Stakes that rise and fall
    [GRIND, "7 2 2 7 7 2", "pass", "5 5 5 5 10 5 5"],
    [`${GRIND}\nNever bet more than needed to finish the series`, "2 7 7", "pass", "5 5 5 5"],
    ["pass 15\nSubtract $5 after a win\nMinimum bet $5", "7 7 7", "pass", "15 10 5 5"],
    [
      "pass 10\nWhen the point is made, raise the pass line bet by $5\nBack to $10 after a seven out",
      "4 4 5 5 6 7",
      "pass",
      "10 10 15 15 20 20 10",
    ],
    // Titles
    ["Outside\nBuy the 4 and 10 for $20", "6", "place 5", "0 0"],
    ["Five rolls\nplace 6 for 12", "4 4", "place 5", "0 0 0"],
  ])("%j, on %s, has on %s: %s", (text, dice, bet, expected) => {
    expect(stakes(text, dice, bet)).toBe(expected);
  });
});

describe("a first line", () => {
  const titles = [
    "66 inside regress",
    "Mid press: collect one, press one",
    "Risk 12",
    "5-Count",
    "1-3-2-6",
    "Trailing stop",
    "Lay 4 and 10 with hardway hedge",
    "Place 6 and 8, move to 5 or 9 when it's the point",
    "Across, press a unit each hit",
    "Parlay the hardways once",
    "Field martingale after three non-field rolls",
    "Don't pass, place the point",
    "Press and pull",
    "Three hits and out",
    "3 Point Molly",
  ];
  const isTitle = (first, rest) => readBack(`${first}\n${rest}`).lines[0]?.isTitle;

  it.each(titles)("%j is a title", (title) => {
    expect(isTitle(title, "pass 10")).toBe(true);
    expect(isTitle(title, "when the point is on: place 6 and 8 for 12")).toBe(true);
  });

  it.each(["Pass 10", "$44 inside", "Bet the field"])("%j is a bet", (first) => {
    expect(isTitle(first, "after a hit: press it")).toBe(false);
  });

  it.each(["Pass 10 with sprinkles", "Feild 5", "When the moon is full: pass 10"])(
    "%j is asked about",
    (first) => {
      expect(readBack(`${first}\ncome 5`).mistakes).toMatchObject([
        { line: 1, suggestion: expect.stringContaining('"#"') },
      ]);
    },
  );

  it("that could be a bet is never a title in silence", () => {
    expect(readBack(file("title-becomes-bet")).warnings).toMatchObject([{ line: 1 }]);
  });
});

it.each(released)("$text plays as it did in release 0.1", ({ text, sessions }) => {
  const played = [1, 2, 3].map((seed) => {
    const trace = unwrap(
      traceStrategy({ name: "old", text }, { seed, rolls: 250, bankroll: 1000 }),
    );
    return [trace.money, trace.wagered];
  });
  expect(played).toEqual(sessions);
});
