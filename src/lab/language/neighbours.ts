// What a clause takes from the one before it, or says about a list of stakes there.
import { type DraftBet, type DraftSteps, isBoxBet } from "./draft.ts";
import { ParseError, textOf, type Tokens, wordToken } from "./tokens.ts";
import { governed, isRule } from "./tree.ts";

type DraftStep = DraftSteps[number];

/** "place 5, 6 and 8 for $10, $12, $12" gives each number its own stake, and is no list to climb. */
export function oneEach(steps: DraftSteps): DraftSteps {
  const [bet, change] = steps;
  if (bet?.is !== "wager" || change?.is !== "restake" || change.change.is !== "ladder")
    return steps;
  const { stakes } = change.change.ladder;
  if (stakes.length !== bet.on.length) return steps;
  return [
    ...bet.on.map((spot, at) => ({ ...bet, on: [spot], size: stakes[at] })),
    ...steps.slice(2),
  ];
}

export function isLadder(step: DraftStep | undefined): step is DraftStep {
  return step?.is === "restake" && step.change.is === "ladder";
}

export function withLadder(
  step: DraftStep,
  more: { climbsOn: "won" | "lost" } | { atTop: "stay" | "restart" },
): DraftStep {
  if (step.is !== "restake" || step.change.is !== "ladder") return step;
  return { ...step, change: { is: "ladder", ladder: { ...step.change.ladder, ...more } } };
}

/** What "then stay there" or "then start again" says of the top of a list of stakes. */
export function topOf(step: DraftStep): "stay" | "restart" | undefined {
  if (step.is === "collect") return "stay";
  const isReset = step.is === "restake" && /reset|start-over/.test(step.change.is);
  return isReset || step.is === "repeat" ? "restart" : undefined;
}

/** In "lay the 4 for $40 and the 10 for $50", the 10 is laid too. */
export function withKindCarried(tokens: Tokens, before: DraftStep | undefined): Tokens {
  const [first] = tokens;
  if (!first || !before || isRule(before) || before.is !== "wager" || before.at.line !== first.line)
    return tokens;
  const kind = before.on[0]?.kind ?? "";
  const isBare = /^\d+ (?:(?:and|,) \d+ )*(?:for|at|\$)/.test(textOf(tokens));
  return isBare && /^(buy|lay|hard)$/.test(kind) ? [wordToken(kind, first), ...tokens] : tokens;
}

export function isParlay(step: DraftStep): boolean {
  return step.is === "adjust" && step.style === "parlay";
}

export function takesDown(step: DraftStep | undefined): boolean {
  return governed(step ? [step] : []).some(
    ({ action }) => action.is === "adjust" && action.verb === "down",
  );
}

/** In "place the 5 for $10 and the 6 for $12, skipping the point", the 5 is skipped too. */
export function withPointSkipped(step: DraftStep, later: DraftBet): DraftStep {
  const isBeside = step.is === "wager" && step.at.line === later.at.line && !step.only;
  return isBeside && step.on.every(isBoxBet) ? { ...step, only: "not-point" } : step;
}

/** "Keep alternating" repeats the lines on the first two hits. With none, it must say which comes first. */
export function withAlternationSettled(tokens: Tokens, hitsCounted: number): Tokens {
  const [word, next] = tokens;
  if (word?.text !== "keepalternating") return tokens;
  const first = /^(collect|press)$/.exec(next?.text ?? "")?.[0];
  const fresh = first === "press" ? "press after odd hits" : "press after every 2th hit";
  const words = hitsCounted === 2 ? "repeat" : first && hitsCounted === 0 ? fresh : undefined;
  if (!words) {
    const suggestion = 'Write "on every second hit: press it".';
    throw new ParseError(word, "This doesn't say which hits to press on.", suggestion);
  }
  return [...words.split(" ").map((each) => wordToken(each, word)), ...tokens.slice(first ? 2 : 1)];
}
