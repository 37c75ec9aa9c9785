// Warnings of a stake that is paid short, or is never bet.
import {
  betName,
  dollars,
  isProperStake,
  OPENING_PUCK,
  roundUp,
  type Spot,
  unitOf,
} from "../../craps/index.ts";
import { constantValue } from "../play/situation.ts";
import { stakesOf } from "./describe-action.ts";
import { flatSpots, isAmong, isBoxBet, type ReadingTerms } from "./draft.ts";
import { amountIn, writtenStakes } from "./stakes.ts";
import {
  type Amount,
  type Condition,
  isConstant,
  type Strategy,
  type StrategyAction,
  type StrategyWarning,
  testsOf,
} from "./syntax.ts";
import { eventsIn, type Governed, hasNode, isSame, required } from "./tree.ts";

export type Actions = readonly Governed<StrategyAction>[];

export function spotsBetIn(actions: Actions): Spot[] {
  return actions.flatMap(({ action }) =>
    "size" in action ? flatSpots(action.on) : action.is === "move" ? action.to : [],
  );
}

/** A place bet that isn't in its proper step is paid short. */
export function improperStakes(
  actions: Actions,
  strategy: Strategy,
  terms: ReadingTerms,
): StrategyWarning[] {
  const { rules, unit } = terms;
  const value = (amount: Amount): number => constantValue(amount, rules, unit);
  const isImproper = (stake: Spot & { amount: number }): boolean =>
    stake.kind === "place" && !isProperStake({ rules, puck: OPENING_PUCK }, stake, stake.amount);
  return actions.flatMap(({ action, path }) => {
    const points = path
      .flatMap(testsOf)
      .flatMap((test) =>
        test.is === "compare" && test.left.is === "point" ? value(test.right) : [],
      );
    const canBeMade = ({ number = 0 }: Spot): boolean =>
      !("only" in action) || points.length === 0 || points.includes(number);
    const bet =
      "size" in action
        ? writtenStakes(amountIn(action.size), strategy, terms)
            .flatMap((amount) => stakesOf(action, amount, terms))
            .filter(canBeMade)
            .find(isImproper)
        : undefined;
    const { line } = action.at;
    if (bet) {
      const proper = dollars(roundUp(bet.amount, unitOf(rules, bet)));
      return {
        line,
        message: `${dollars(bet.amount)} on ${betName(bet)} is paid short. ${proper} is paid in full.`,
      };
    }
    if (
      (action.is !== "press" && action.is !== "down") ||
      !action.by ||
      action.fit ||
      !isConstant(action.by)
    )
      return [];
    const [amount, targets] = [value(action.by), action.on === "winners" ? [] : action.on];
    const spot = spotsBetIn(actions).find(
      (each) => isAmong(targets, each) && isImproper({ ...each, amount }),
    );
    return spot
      ? {
          line,
          message: `A change of ${dollars(amount)} leaves ${betName(spot)} paid short. "1 unit" is a proper step on every number.`,
        }
      : [];
  });
}

/** A bet is made only where there is none, so a second stake for it at the same moments is never bet. */
export function shadowedBets(actions: Actions): StrategyWarning[] {
  const bets = actions.flatMap(({ action, path }) =>
    action.is === "bet" ? { ...action, tests: required(path) } : [],
  );
  const isLimited = (tests: readonly Condition[]): boolean =>
    hasNode(tests, ({ is }) => is === "bets");
  return bets.flatMap((bet, at) => {
    const isOfOdds = flatSpots(bet.on).length === 0;
    const spots = isOfOdds ? bet.on : flatSpots(bet.on);
    const earlier = bets
      .slice(0, at)
      .find(
        ({ on, size, only, tests }) =>
          (!isSame(size, bet.size) || (isLimited(bet.tests) && !isLimited(tests))) &&
          (!only || only === bet.only) &&
          tests.every((test) => bet.tests.some((other) => isSame(test, other))) &&
          spots.every((spot) =>
            isOfOdds
              ? on.some(
                  ({ kind, number }) =>
                    (kind === "odds" || kind === spot.kind) &&
                    (number ?? spot.number) === spot.number,
                )
              : flatSpots(on).some((each) => isAmong([each], spot)),
          ),
      );
    if (!earlier) return [];
    const advice =
      !isSame(bet.size, earlier.size) &&
      bet.tests.length > earlier.tests.length &&
      (!spots.every(isBoxBet) || eventsIn(bet.tests).length > 0)
        ? 'To bet this one in its place, write "instead" after it.'
        : `Take one of them out, or put "#" before line ${earlier.at.line} if it is a title.`;
    const message = `Line ${earlier.at.line} makes this bet first, so the stake here isn't used. ${advice}`;
    return { line: bet.at.line, message };
  });
}
