// Random strategies that use every part of the language, and that the casino table always accepts.
import fc from "fast-check";

const BETS = [
  "pass 10",
  "pass 10% of bankroll",
  "don't pass 2 units",
  "pass 5 with double odds",
  "odds max",
  "lay odds 2x",
  "two $5 come bets",
  "don't come 5",
  "field stake",
  "when the point is on: place 6 and 8 for 2 units",
  "when the point is on: $44 inside",
  "when the point is on: $32 across except the point",
  "when the point is on: place the point for 30",
  "$26 across",
  "place 6 for 10% of rack",
  "buy 4 and 10 for 20",
  "on the come-out: no 4 40",
  "hard 6 and 8 for 1",
  "on the come-out: hop the 7s for $3",
  "new shooter: ats 1",
  "horn 4 after 3 rolls without a field number",
  "place 5 and 9 for 5, 10, 15, 25 on wins",
  "any craps 1, 2, 4, 8 on losses",
  "yo 1; when yo loses: add $1 to it",
  "big 6 5; when big 6 loses: double it",
  "list starts at 1, 2, 3; big 8 first + last units; when big 8 wins: cross off first and last; when big 8 loses: add the bet to the list",
];

const MOMENTS = [
  "after a hit",
  "after 2 hits",
  "on every second hit",
  "on the second hit on each number",
  "when place 6 wins",
  "after a win",
  "after 2 losses in a row",
  "when the point is made",
  "when the point is 6 or 8",
  "after 5 rolls",
  "when the roll is a pair",
  "when up 30",
  "when down 40 from the peak",
  "when place 8 is at least 24",
  "when stake is over 10 or I can't afford 50",
];

const CHANGES = [
  "press 6 and 8",
  "press the place bets by 1 unit",
  "half press the place bets",
  "power press the place bets",
  "parlay it",
  "press 8 by place 8 / 2 up to 60",
  "press 6 by the winnings / 2",
  "cut the place bets by half",
  "regress to $22 inside",
  "take down",
  "take down 6",
  "take down for the rest of the shooter",
  "move place 6 to 5 or 9",
  "same bet",
  "off",
  "on",
  "sit out",
  "double stake",
  "reset stake",
  "reset hits",
];

const SETTINGS = [
  "win goal 60",
  "stop loss 80",
  "trailing stop 50",
  "risk at most 60 per shooter",
  "play out",
];

const rule = fc
  .tuple(fc.constantFrom(...MOMENTS), fc.constantFrom(...CHANGES))
  .map(([moment, change]) => `${moment}: ${change}`);

export const anyStrategyText: fc.Arbitrary<string> = fc
  .tuple(
    fc.shuffledSubarray(BETS, { minLength: 1, maxLength: 4 }),
    fc.array(rule, { maxLength: 4 }),
    fc.subarray(SETTINGS, { maxLength: 2 }),
  )
  .map((parts) => ["stake starts at 1 unit", ...parts.flat()].join("\n"));
