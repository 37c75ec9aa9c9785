// "If the $105 bet loses, stop" is a stop at one step of a list of stakes.
import { constantValue } from "../play/situation.ts";
import {
  type DraftBet,
  type DraftSteps,
  DECIDED_BET,
  flatSpots,
  type ReadingTerms,
} from "./draft.ts";
import { result } from "./read-event.ts";
import { type Progression, stays } from "./stake-counter.ts";
import { amountIn } from "./stakes.ts";
import { type Amount, type Condition, isConstant, NO_LINE } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  governed,
  hasNode,
  isRule,
  isSame,
  joined,
  outcomeOf,
  required,
} from "./tree.ts";

export function namesStake(step: DraftSteps[number]): boolean {
  return hasNode(step, (node) => isSame(node, DECIDED_BET));
}

/** The stop, as a test of the list's step. It must be taken before the roll has moved that step. */
export function stopAtStake(
  step: DraftSteps[number],
  progressions: readonly Progression[],
  bets: readonly DraftBet[],
  { rules, unit }: ReadingTerms,
): DraftSteps[number] {
  const actions = governed([step]).map(({ action }) => action);
  const refusal = new ParseError(
    actions[0]?.at ?? NO_LINE,
    "A bet can be named by its stake only to stop, at a step of one bet's list of stakes.",
    'Write lines such as "field 5, 10, 20 on losses" and "if the $20 bet loses, stop", or count the bets, as in "after 4 losses in a row".',
  );
  if (!isRule(step) || step.otherwise.length > 0 || step.steps.some(({ is }) => is !== "stop"))
    throw refusal;
  const [event, test, ...more] = required([step.when]);
  const outcome = event?.is === "happened" && outcomeOf([event]);
  if (!outcome || test?.is !== "compare" || more.length > 0) throw refusal;
  const isNamed = (stake: Amount | undefined): boolean =>
    stake !== undefined &&
    isConstant(stake) &&
    constantValue(stake, rules, unit) === constantValue(test.right, rules, unit);
  const [own, ...others] = progressions.filter(({ stakes }) => stakes.some(isNamed));
  const isShared = bets.some((bet) => bet !== own?.bet && isNamed(amountIn(bet.size)));
  // A place bet's stake is fitted to its number, and so may not be the one in its list.
  if (!own || others.length > 0 || isShared || stays(own.bet)) throw refusal;
  const places = own.stakes.flatMap((stake, at): Condition[] =>
    isNamed(stake) ? [compared(own.counter, "=", at + 1)] : [],
  );
  const decided = result(flatSpots(own.bet.on), outcome);
  return { ...step, when: joined("all", [decided, joined("any", places)]) };
}
