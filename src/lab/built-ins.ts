import type { StrategyText } from "./request.ts";

export interface BuiltIn extends StrategyText {
  readonly summary: string;
}

function define(name: string, summary: string, ...lines: string[]): BuiltIn {
  return { name, summary, text: [`# ${summary}`, ...lines, ""].join("\n") };
}

export const BUILT_INS: readonly BuiltIn[] = [
  define("pass", "One unit on the pass line at every come-out.", "pass 1 unit"),
  define("dont-pass", "One unit against the shooter at every come-out.", "don't pass 1 unit"),
  define("pass-odds", "The pass line, backed with full odds.", "pass 1 unit", "odds max"),
  define("dont-pass-odds", "Don't pass, with full odds laid.", "don't pass 1 unit", "lay odds max"),
  define(
    "iron-cross",
    "The 5, 6, 8 and field, so that every roll but a 7 pays.",
    "when the point is on:",
    "  place 5 for 2 units",
    "  place 6 and 8 for 2.4 units",
    "  field 1 unit",
    "otherwise: take down the place bets",
  ),
  define(
    "three-point-molly",
    "The pass line and two come bets, all with full odds.",
    "pass 1 unit",
    "odds max",
    "when there are fewer than 2 come bets: come 1 unit",
  ),
  define(
    "three-point-dolly",
    "Don't pass and two don't come bets, all with full odds.",
    "don't pass 1 unit",
    "lay odds max",
    "when there are fewer than 2 don't come bets: don't come 1 unit",
  ),
  define(
    "place-6-8",
    "The two cheapest place bets, once there is a point.",
    "when the point is on: place 6 and 8 for 1.2 units",
  ),
  define(
    "inside-press-regress",
    "The inside numbers: press on one hit, regress on the next.",
    "when the point is on: inside 8.8 units",
    "after 1 hit in all: press it",
    "after 2 hits: regress to inside 4.4 units",
  ),
  define(
    "martingale",
    "The pass line, doubled after every loss.",
    "stake starts at 1 unit",
    "after a loss: double stake",
    "after a win: reset stake",
    "on the come-out:",
    "  if stake is over the table maximum or I can't afford stake: reset stake",
    "  pass stake",
  ),
  define(
    "paroli",
    "The pass line, doubled after a win, for up to three wins.",
    "stake starts at 1 unit",
    "after a win: double stake",
    "after a loss: reset stake",
    "if stake is over 4 units: reset stake",
    "pass stake",
  ),
  define(
    "dalembert",
    "The pass line, up a unit on a loss and down on a win.",
    "stake starts at 1 unit",
    "after a loss: add 1 unit to stake",
    "if I won and stake is over 1 unit: subtract 1 unit from stake",
    "if stake is over the table maximum: reset stake",
    "pass stake",
  ),
  define(
    "hedged-pass",
    "The pass line, with any craps to cover the come-out.",
    "pass 2 units",
    "on the come-out: any craps 0.4 units",
  ),
  define(
    "hedged-dont",
    "Don't pass, with the 6 and 8 placed behind it.",
    "don't pass 3 units",
    "when the point is on: place 6 and 8 for 1.2 units",
  ),
  define(
    "across-press",
    "Every number, with a unit more on each one that hits.",
    "when the point is on: 1 unit each across",
    "after a hit: press it by 1 unit",
  ),
  define(
    "mid-press",
    "The inside numbers: collect one hit, press the next.",
    "when the point is on: 2 units each inside",
    "on every second hit in all: press it",
  ),
  define(
    "double-tap",
    "Every number, doubled twice and then back to one unit.",
    "when the point is on: 1 unit each across",
    "press each number twice, then regress it",
  ),
  define(
    "triple-lux",
    "Every number, with its whole win added three times.",
    "when the point is on: 1 unit each across",
    "power press each number 3 times, then collect",
  ),
  define(
    "hit-and-run",
    "The 6 and 8 for two hits, then down for that shooter.",
    "when the point is on: place 6 and 8 for 1 unit",
    "after 2 hits: take down",
  ),
  define(
    "inside-regress",
    "Big on the inside for one hit, small for three, then down.",
    "when the point is on: 3 units each inside",
    "after 1 hit: regress to 1 unit",
    "after 4 hits: take down",
  ),
  define(
    "one-three-two-six",
    "The pass line at 1, 3, 2 and 6 units while it wins.",
    "pass 1, 3, 2, 6 units on wins",
  ),
  define(
    "dice-doctor",
    "The field, up a list of stakes while it wins.",
    "field 2, 4, 3, 6, 5, 10, 7, 14, 10, 20, 15, 30 units on wins",
  ),
  define(
    "fibonacci",
    "The pass line: a step up on a loss, two back on a win.",
    "pass 1, 1, 2, 3, 5, 8, 13, 21 units",
    "after a loss: move up one step",
    "after a win: move back two steps",
  ),
  define(
    "labouchere",
    "The pass line, for the ends of a list that wins cross off.",
    "list starts at 1, 2, 3, 4",
    "pass first + last units",
    "after a win: cross off first and last",
    "after a loss: add the bet to the list",
  ),
  define(
    "oscars-grind",
    "The pass line, raised on wins until it is a unit up.",
    "stake starts at 1 unit",
    "series starts at 0",
    "when pass loses: subtract stake from series",
    "when pass wins: add stake to series, add 1 unit to stake",
    "when series is at least 1 unit: reset series, reset stake",
    "when series + stake is over 1 unit: set stake to 1 unit - series",
    "pass stake",
  ),
];

/** The built-in strategy of that name, however it is spaced or capitalised. */
export function builtIn(name: string): BuiltIn | undefined {
  const squeezed = (text: string): string =>
    text
      .toLowerCase()
      .replace(/^1\W?3\W?2\W?6$/, "one-three-two-six")
      .replace("3", "three")
      .replace(/[\s_'’-]/g, "");
  return BUILT_INS.find((strategy) => squeezed(strategy.name) === squeezed(name));
}

export interface Example {
  readonly line: string;
  readonly meaning: string;
}

/** The language at a glance. Together, the lines make a strategy. */
export const EXAMPLES: readonly Example[] = [
  { line: "pass 10", meaning: "Make this bet whenever it isn't up." },
  { line: "odds 2x", meaning: 'Back every line and come bet. Or "odds max".' },
  { line: "when the point is on: place 6 and 8 for 12", meaning: "Bet on a condition." },
  { line: "when place 6 wins: press 6 by 6", meaning: "Answer the last roll." },
  { line: "on every third hit: half press it", meaning: 'Or "power press it", or "parlay it".' },
  { line: "after 2 hits: regress to inside 22", meaning: "Once for each shooter." },
  { line: "after 4 hits: take down", meaning: "Come down until the next shooter." },
  { line: "buy the point for 20", meaning: 'Or "$32 across except the point".' },
  { line: "don't come 5, 10, 20 on losses", meaning: 'Step along a list. Or "on wins".' },
  { line: "when rolls is at least 8: off", meaning: "Call the bets off." },
  { line: "when the point is set: on", meaning: "Bets stay off until they are called on." },
  { line: "stake starts at 1 unit", meaning: "Keep a counter of your own." },
  { line: "when field loses: add 1 unit to stake", meaning: "Or double, reset or set it." },
  { line: "when stake is at most 50: field stake", meaning: "Bet the counter." },
  { line: "win goal 100", meaning: 'Stop when $100 ahead. Or "stop loss 150".' },
  { line: "trailing stop 80", meaning: "Stop when $80 below your best." },
  { line: "risk at most 80 per shooter", meaning: "Skip any bet that could lose more." },
  { line: "for 10 shooters", meaning: 'The length of a session. Or "for 200 rolls".' },
  { line: "play out", meaning: "At the end, roll on until the bets are decided." },
];
