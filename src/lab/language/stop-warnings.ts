// Warnings of a stop that comes at once, too soon or never.
import { dollars } from "../../craps/index.ts";
import { constantValue } from "../play/situation.ts";
import type { ReadingTerms } from "./draft.ts";
import type { Actions } from "./stake-warnings.ts";
import {
  amountsOf,
  type Condition,
  countersIn,
  isConstant,
  type StrategyWarning,
  testsOf,
} from "./syntax.ts";
import { outcomeOf, required } from "./tree.ts";

/** A stop that holds before the first roll: "stop when the bankroll reaches $100", with $300. */
export function instantStops(
  actions: Actions,
  { rules, unit, bankroll }: ReadingTerms,
): StrategyWarning[] {
  return actions.flatMap(({ action, path }) => {
    if (action.is === "stop" && path.length === 0)
      return {
        line: action.at.line,
        message:
          'This stop has no condition, so the session ends before the first roll and nothing is played. Say when, as in "stop after 10 shooters" or "stop when up $100".',
      };
    const isAtOnce = (test: (typeof path)[number]): boolean =>
      test.is === "money" &&
      test.left === "money" &&
      isConstant(test.right) &&
      (test.by.includes(">")
        ? bankroll > constantValue(test.right, rules, unit)
        : test.by.includes("<") && bankroll < constantValue(test.right, rules, unit));
    const [only, ...more] = required(path);
    if (
      action.is !== "stop" ||
      !only ||
      more.length > 0 ||
      !(only.is === "any" ? only.of : [only]).some(isAtOnce)
    )
      return [];
    return {
      line: action.at.line,
      message: `With a bankroll of ${dollars(bankroll)}, this stops before the first roll.`,
    };
  });
}

/** The lab gives no credit, so no more than the bankroll can be lost. */
export function unreachableLosses(
  actions: Actions,
  { rules, unit, bankroll }: ReadingTerms,
): StrategyWarning[] {
  const isBeyond = (test: Condition): boolean => {
    if (test.is === "all" || test.is === "any") return test.of.some(isBeyond);
    if (test.is !== "money" || test.left !== "loss" || !isConstant(test.right)) return false;
    const limit = constantValue(test.right, rules, unit);
    return test.by === ">" ? limit >= bankroll : !test.by.includes("<") && limit > bankroll;
  };
  const message = `With a bankroll of ${dollars(bankroll)}, this loss limit can never be reached. Lower it, or raise the bankroll.`;
  return actions.flatMap(({ action, path }) =>
    action.is === "stop" && path.some(isBeyond) ? { line: action.at.line, message } : [],
  );
}

/** In "if field loses and the bet is 20: stop", the loss has already moved the stake. */
export function movedStakes(actions: Actions): StrategyWarning[] {
  const staked = actions.flatMap(({ action }) =>
    action.is === "bet" ? amountsOf(action).flatMap(countersIn) : [],
  );
  const message =
    'This tests the next stake, not the one just won or lost. For that one, count the bets, as in "after 4 losses in a row", or list the stakes and write "if the $20 bet loses, stop".';
  return actions.flatMap(({ action, path }, at) => {
    if (action.is !== "stop" || !outcomeOf(path)) return [];
    const tested = path.flatMap(testsOf).flatMap(amountsOf).flatMap(countersIn);
    const isMoved = actions
      .slice(0, at)
      .some(
        ({ action: earlier, path: when }) =>
          earlier.is === "assign" &&
          outcomeOf(when) &&
          [staked, tested].every((names) => names.includes(earlier.name)),
      );
    return isMoved ? { line: action.at.line, message } : [];
  });
}
