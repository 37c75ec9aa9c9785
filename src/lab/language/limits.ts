// Lines that narrow the bets which other lines make: how many, on which numbers, and how low.
import { isOdds, SPREADS } from "../../craps/index.ts";
import { betsIn, type DraftSteps, flatSpots, isBoxBet, THE_BET } from "./draft.ts";
import { type Condition, literal, not, testsOf } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import { compared, governed, hasNode, isSame, joined, replaceActions, under } from "./tree.ts";

const countsBets = (path: readonly Condition[]): boolean =>
  hasNode(path, ({ is }) => is === "bets");

/** After "come 10", "keep making come bets until there are 3" only says how many. */
function withLimitsMeant(steps: DraftSteps): DraftSteps {
  const endless = governed(steps).flatMap(({ action, path }) =>
    action.is === "wager" && action.size && !countsBets(path) ? action.on : [],
  );
  return replaceActions(steps, (action, path): DraftSteps => {
    const isLimit =
      action.is === "wager" &&
      !action.size &&
      countsBets(path) &&
      endless.some((spot) => spot.kind.endsWith("come") && isSame([spot], action.on));
    return [isLimit ? { is: "limit", at: action.at } : action];
  });
}

/** Puts the condition of a line such as "at most 2 come bets" on the bets that it counts. */
export function withLimits(written: DraftSteps): DraftSteps {
  const steps = withLimitsMeant(written);
  const limits = governed(steps)
    .filter(({ action }) => action.is === "limit")
    .map(({ action, path }) => {
      const test = path.flatMap(testsOf).find((each) => countsBets([each]));
      if (test?.is === "compare" && test.left.is === "bets")
        return { path, kind: test.left.targets.at(-1)?.kind };
      throw new ParseError(
        action.at,
        "This doesn't say what to bet.",
        'Name the bet, as in "field 5 every roll".',
      );
    });
  return replaceActions(steps, (action): DraftSteps => {
    const own = limits.filter(({ kind }) => action.is === "wager" && action.on[0]?.kind === kind);
    return under(
      own.flatMap(({ path }) => path),
      [action.is === "wager" && own.length > 0 ? { ...action, isLasting: true } : action],
    );
  });
}

/** "Skip the point" and "no odds on the 6 or 8", on lines of their own. */
export function withNumbersLeftOut(steps: DraftSteps): DraftSteps {
  const all = governed(steps);
  const skip = all.find(({ action }) => action.is === "skip-point");
  const loose = all.find(
    ({ action, path }) =>
      path.length > 0 &&
      (action.is === "skip-point" || (action.is === "no-odds" && action.numbers)),
  );
  if (loose) {
    const suggestion = "Give it a line of its own, with no condition.";
    throw new ParseError(loose.action.at, "This holds for the whole session.", suggestion);
  }
  const bare = all.flatMap(({ action }) => (action.is === "no-odds" && action.numbers) || []);
  const isBare = joined(
    "any",
    bare.map((number) => compared({ is: "point" }, "=", number)),
  );
  const backed = SPREADS.across.filter((number) => !bare.includes(number));
  return replaceActions(steps, (action): DraftSteps => {
    if (action.is !== "wager") return [action];
    if (skip && flatSpots(action.on).some(isBoxBet))
      return [{ ...action, only: action.only ?? "not-point" }];
    const { kind, number } = action.on[0] ?? { kind: "pass" };
    if (bare.length === 0 || !isOdds(kind) || number) return [action];
    const hasCome = betsIn(steps).some(({ on }) => on[0]?.kind.endsWith("come"));
    return kind.includes("pass") || !hasCome
      ? under([not(isBare)], [action])
      : [{ ...action, on: backed.map((each) => ({ kind, number: each })) }];
  });
}

/** "Minimum bet $5" is how low a falling stake goes, unless a line gives a floor of its own. */
export function withFloor(steps: DraftSteps, minimum: number | undefined, line = 1): DraftSteps {
  const falls = governed(steps).some(
    ({ action }) => action.is === "restake" && action.change.is === "-",
  );
  const isOfLine = betsIn(steps).every(({ on }) => !flatSpots(on).some(isBoxBet));
  if (!minimum || !falls || !isOfLine || hasNode(steps, (node) => isSame(node, THE_BET)))
    return steps;
  const change = { is: "to", amount: literal(minimum) } as const;
  const floor = { is: "restake", at: { line, column: 1, length: 1 }, on: [], change } as const;
  return [...steps, ...under([compared(THE_BET, "<", minimum)], [floor])];
}
