// Warnings of odds that are paid short. Wins are paid in whole dollars, so such odds have a cost.
import { listed } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import type { ReadingTerms } from "./draft.ts";
import { type Backing, backingsOf, oddsBehind } from "./odds-stakes.ts";
import type { Actions } from "./stake-warnings.ts";
import {
  type Condition,
  literal,
  type Size,
  type Strategy,
  type StrategyWarning,
} from "./syntax.ts";
import { isSame } from "./tree.ts";

/** Whether a condition holds with some point. It is undefined if that depends on anything else. */
function holdsOnPoint(test: Condition, point: number | undefined): boolean | undefined {
  if (point === undefined) return undefined;
  if (test.is === "point-on") return true;
  if ("of" in test) {
    const parts = [test.of].flat().map((each) => holdsOnPoint(each, point));
    const settling = test.is === "any";
    const whole = parts.includes(settling)
      ? settling
      : parts.includes(undefined)
        ? undefined
        : !settling;
    return test.is === "not" && whole !== undefined ? !whole : whole;
  }
  if (test.is !== "compare" || test.left.is !== "point" || test.right.is !== "number")
    return undefined;
  const gap = point - test.right.value;
  return test.by.includes(gap < 0 ? "<" : gap > 0 ? ">" : "=");
}

function holdsFor(path: readonly Condition[], { odds, number }: Backing): boolean | undefined {
  if (path.length === 0) return true;
  return holdsOnPoint({ is: "all", of: path }, odds.number === undefined ? number : undefined);
}

function isPaidInFull(backings: readonly Backing[], size: Size, terms: ReadingTerms): boolean {
  return backings.every((backing) => {
    // A stake that changes is likely to do so by a unit.
    const stakes = backing.isFixed ? backing.stakes : [...backing.stakes, terms.unit];
    return stakes.every((stake) => {
      const odds = oddsBehind(backing, stake, size, terms);
      return odds && odds.amount <= odds.most && odds.amount % odds.step === 0;
    });
  });
}

/** How far from a short stake, and from a short multiple, a proper one is looked for. */
const DOLLARS_OFF = Array.from({ length: 30 }, (_, at) => at + 1);
const TIMES_OFF = DOLLARS_OFF.slice(0, 10);

/** The nearest odds that are paid in full on every number: above if the table takes them, or else below. */
function adviceOn(
  backings: readonly Backing[],
  size: Size,
  amount: number,
  terms: ReadingTerms,
): string {
  const isOneStake = backings.every(
    ({ isFixed, stakes }) => isFixed && stakes.every((stake) => stake === backings[0]?.stakes[0]),
  );
  if (size.is === "times" && !isOneStake) {
    const by = TIMES_OFF.map((more) => Math.floor(size.by) + more).find((each) =>
      isPaidInFull(backings, { is: "times", by: each }, terms),
    );
    return by ? ` To be paid in full, write "${by}x odds".` : "";
  }
  const written = backings.map((backing) => ({ ...backing, isFixed: true }));
  const proper = [1, -1]
    .flatMap((sign) => DOLLARS_OFF.map((gap) => amount + sign * gap))
    .find(
      (each) => each >= terms.rules.smallMinimum && isPaidInFull(written, literal(each), terms),
    );
  return proper ? ` ${dollars(proper)} is paid in full: write "$${proper} odds".` : "";
}

export function improperOdds(
  actions: Actions,
  strategy: Strategy,
  terms: ReadingTerms,
): StrategyWarning[] {
  /** Odds go only where there are none, so the first order that is sure of a spot has it. */
  const taken = new Set<string>();
  const keyOf = ({ odds, number }: Backing): string => `${odds.kind} ${number}`;
  return actions.flatMap(({ action, path }) => {
    if (!("size" in action)) return [];
    const backings = backingsOf(action.on, strategy, terms).filter(
      (each) => holdsFor(path, each) !== false && (action.is === "set" || !taken.has(keyOf(each))),
    );
    for (const each of backings) if (holdsFor(path, each)) taken.add(keyOf(each));
    const short = backings.flatMap((backing) =>
      backing.stakes.flatMap((stake) => {
        const odds = oddsBehind(backing, stake, action.size, terms);
        return odds && odds.amount % odds.step !== 0 ? { ...backing, amount: odds.amount } : [];
      }),
    );
    const [first] = short;
    if (!first) return [];
    const { amount, isLaid } = first;
    const alike = short.filter((each) => each.amount === amount && each.isLaid === isLaid);
    const numbers = listed([...new Set(alike.map(({ number }) => String(number)))], "or");
    // With "switch sides", the same words are the odds of both sides.
    const otherSide = actions.flatMap(({ action: other }) =>
      other !== action &&
      "size" in other &&
      isSame([other.at, other.size], [action.at, action.size])
        ? backingsOf(other.on, strategy, terms)
        : [],
    );
    const advice = adviceOn([...backings, ...otherSide], action.size, amount, terms);
    const message = `${dollars(amount)} in odds ${isLaid ? "against" : "on"} the ${numbers} is paid short.${advice}`;
    return { line: action.at.line, message };
  });
}
