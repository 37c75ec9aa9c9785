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
  { line: "after 2 hits: regress to inside 22", meaning: "Once for each shooter." },
  { line: "after 4 hits: take down, sit out", meaning: "Wait for the next shooter." },
  { line: "when rolls is at least 8: off", meaning: "Call the bets off." },
  { line: "when the point is set: on", meaning: "Bets stay off until they are called on." },
  { line: "stake starts at 1 unit", meaning: "Keep a counter of your own." },
  { line: "when field loses: add 1 unit to stake", meaning: "Or double, reset or set it." },
  { line: "when stake is at most 50: field stake", meaning: "Bet the counter." },
  { line: "win goal 100", meaning: 'Stop when $100 ahead. Or "stop loss 150".' },
  { line: "risk at most 80 per shooter", meaning: "Skip any bet that could lose more." },
  { line: "for 10 shooters", meaning: 'The length of a session. Or "for 200 rolls".' },
  { line: "play out", meaning: "At the end, roll on until the bets are decided." },
];
