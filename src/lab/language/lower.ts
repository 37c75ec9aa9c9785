// From a draft to a strategy: each pass settles one thing that a line leaves to the others.
import { STRATEGY_LIMITS } from "../request.ts";
import { withCallsShared } from "./antecedents.ts";
import {
  betsIn,
  type DraftAction,
  type DraftSteps,
  flatSpots,
  isBoxBet,
  type Lowering,
  spotsIn,
  staysUp,
} from "./draft.ts";
import {
  unrolled,
  withCountsShared,
  withEventsFitted,
  withHitsSettled,
  withParlaysLimited,
} from "./each-bet.ts";
import {
  withCallsEnded,
  withPointFollowed,
  withPressesStopped,
  withRestartsFirst,
  withStakesOverruled,
} from "./guards.ts";
import { withFloor, withLimits, withNumbersLeftOut } from "./limits.ts";
import { checkMisses } from "./misses.ts";
import {
  withLosersKeptDown,
  withPeaksReached,
  withSidesSwitched,
  withSittingOutFirst,
  withStepsDown,
} from "./phases.ts";
import { withPressesAsStakes, withProgressions } from "./progressions.ts";
import { isMomentary, lasting, oppositeOf } from "./read-event.ts";
import type { SessionSetting } from "./read-setting.ts";
import {
  withListsRestarted,
  withOddsRising,
  withPressesCapped,
  withWinnersHandedBack,
} from "./rises.ts";
import { withSeriesKept, withSeriesMeant } from "./series.ts";
import { withSistersNamed } from "./sisters.ts";
import { aboutBet, cyclesOf } from "./stake-counter.ts";
import { withStakes } from "./stakes.ts";
import {
  literal,
  NO_LINE,
  type Span,
  type StrategyAction,
  type StrategyStep,
  type Tally,
} from "./syntax.ts";
import { withBetsKeptDown } from "./take-downs.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  governed,
  type Governed,
  hasNode,
  HIT,
  isRule,
  isSame,
  isWinning,
  joined,
  replaceActions,
  required,
  rewritten,
  SEVEN_OUT,
  sum,
  under,
} from "./tree.ts";
import { ordersFor } from "./write-orders.ts";

/**
 * Takes out from under a single roll the bets that must go on being made: those for "every roll", odds,
 * and a field or come bet that is made with the place bets when the point is set.
 */
function withLastingBets(steps: DraftSteps): DraftSteps {
  return steps.flatMap((step) => {
    const isPlacing = governed([step]).some(
      ({ action }) => action.is === "wager" && flatSpots(action.on).some(isBoxBet),
    );
    const later: DraftSteps[] = [];
    const rest = replaceActions([step], (action, path): DraftSteps => {
      if (action.is !== "wager") return [action];
      if (action.followsFlat && required(path).some(isMomentary)) {
        later.push(
          under(
            required(path.map(lasting)).filter((test) => !isMomentary(test)),
            [action],
          ),
        );
        return [];
      }
      if (isSame(path, path.map(lasting))) return [action];
      const isBeside =
        isPlacing &&
        action.on[0]?.kind === "field" &&
        eventsIn(path).every(({ is }) => is === "point-set") &&
        eventsIn(path).length > 0;
      if (!action.isLasting && !isBeside) return [action];
      later.push(under(path.map(lasting), [action]));
      return [];
    });
    return [...rest, ...later.flat()];
  });
}

function placeInRound({ action, path }: Governed<DraftAction>): unknown {
  return [action.at, countsIn(path).map(({ count }) => count)];
}

/** "Start over" starts the counts again too, as "repeat" does after a round of presses. It comes last. */
function restarts(steps: DraftSteps, own: Lowering["counters"]): DraftSteps {
  const all = governed(steps);
  const counted = all.filter(
    ({ path }) =>
      eventsIn(path).some(isWinning) &&
      countsIn(path).some(({ by, of }) => (by === "=" || by === "<=") && !of.tally?.cycle),
  );
  // A line about each number has been written out once for each. The hits of one idiom share a place.
  const [placeOfLast] = counted.slice(-1).map(placeInRound);
  const lasts = counted
    .filter((each) => isSame(placeInRound(each), placeOfLast))
    .map(({ path }) => path);
  const isRound =
    counted.length > 1 &&
    !counted.some(
      ({ action }) => action.is === "sit-out" || (action.is === "adjust" && action.verb === "down"),
    );
  const moments = all.flatMap(({ action, path }) => {
    const { at } = action;
    if (action.is === "restake" && action.change.is === "start-over")
      return [{ when: path, at, isOver: true }];
    const ends = action.is === "repeat" && isRound ? lasts : [];
    return ends
      .filter((last) => path.length === 0 || isSame(path, last))
      .map((when) => ({ when, at, isOver: false }));
  });
  return moments.flatMap(({ when, at, isOver }): DraftSteps => {
    const counts = countsIn(when).filter(
      ({ of }) =>
        of.name === "hits" ||
        (of.tally && (!isOver || isSame(of.tally.restarts, SEVEN_OUT)) && !of.tally.cycle),
    );
    const isOfPoint =
      eventsIn(when).some(({ is }) => is === "point-made") &&
      hasNode(steps, (node) => isSame(node, HIT));
    const names = [...counts.map(({ of }) => of), ...(isOfPoint ? [{ name: "hits" }] : [])];
    const zeros = names.map((counter): DraftAction => ({
      ...counter,
      is: "assign",
      at,
      value: literal(0),
    }));
    const starts = [...(isOver ? own : [])].map(([name, value]): DraftAction => ({
      is: "assign",
      at,
      name,
      value,
    }));
    return zeros.length + starts.length > 0 ? under(when, [...zeros, ...starts]) : [];
  });
}

/** With a parlay of a bet that is handed back, "after 3 wins: start again" ends each run of three. */
function withRunsCycled(steps: DraftSteps): DraftSteps {
  const spots = spotsIn(betsIn(steps));
  if (spots.some(staysUp)) return steps;
  return steps.map((step) => {
    const isEnd =
      isRule(step) && step.steps.every((each) => each.is === "collect" || each.is === "restake");
    const cycles = isEnd ? cyclesOf([[step.when]]) : {};
    return isEnd && cycles.won
      ? { ...step, when: joined("all", aboutBet([step.when], spots, cycles)) }
      : step;
  });
}

/** Wins and losses are counted over the session for a stop, by the shooter for bets that stay up, and otherwise in a row. */
function withCountsStarted(steps: DraftSteps): DraftSteps {
  const hasStaying = spotsIn(betsIn(steps)).some(isBoxBet);
  return steps.map((step) => {
    if (governed([step]).some(({ action }) => action.is === "stop")) return step;
    return rewritten(step, (node) => {
      const { counts, restarts: given, cycle } = (node.is === "counter" && node.tally) || {};
      if (!counts || given || isSame(counts, SEVEN_OUT) || node.is !== "counter") return undefined;
      const isByShooter = hasStaying && eventsIn([counts]).some(isWinning);
      if (cycle && !isByShooter) return undefined;
      return {
        ...node,
        tally: { ...node.tally, restarts: isByShooter ? SEVEN_OUT : oppositeOf(counts) },
      };
    });
  });
}

/** A list that is all crossed off is written out again, unless a line says what to do then. */
function withListRenewed(steps: DraftSteps, at: Span): DraftSteps {
  const isEmpty = compared({ is: "list", part: "length" }, "=", 0);
  if (hasNode(steps, (node) => isSame(node, isEmpty))) return steps;
  const last = steps.findLastIndex((step) =>
    governed([step]).some(({ action }) => action.is === "cross-off"),
  );
  return steps.toSpliced(
    last + 1,
    0,
    ...under<DraftAction>([isEmpty], [{ is: "restart-list", at }]),
  );
}

/** Names the tallies, and puts the steps that keep them before all the others. */
function withTalliesKept(steps: readonly StrategyStep[], { counters }: Lowering): LoweredSteps {
  const names = new Map<string, string>();
  const keeping: StrategyStep[] = [];
  const at = NO_LINE;
  const nameOf = (tally: Tally): string => {
    const { counts, restarts: ends, cycle, down } = tally;
    const key = JSON.stringify([counts, ends, cycle, down]);
    const known = names.get(key);
    if (known) return known;
    const name = `tally ${names.size + 1}`;
    const next = sum({ is: "counter", name }, "+", literal(1));
    const assign = (value: typeof next): StrategyAction[] => [
      { is: "assign", at, name, value, tally },
    ];
    names.set(key, name);
    counters.set(name, literal(0));
    if (counts)
      keeping.push(...under([counts], assign(cycle ? sum(next, "%", literal(cycle)) : next)));
    if (ends) keeping.push(...under([ends], assign(literal(0))));
    return name;
  };
  const named = rewritten(steps, (node) =>
    "tally" in node && node.tally ? { ...node, name: nameOf(node.tally) } : undefined,
  );
  if (counters.size > STRATEGY_LIMITS.allCounters) {
    const message = `This strategy has more than ${STRATEGY_LIMITS.allCounters} things to keep count of.`;
    throw new ParseError({ ...at, line: 1 }, message, "Count fewer things, or for fewer numbers.");
  }
  return { steps: [...keeping, ...named], bookkeeping: keeping.length };
}

export interface LoweredSteps {
  readonly steps: readonly StrategyStep[];
  readonly bookkeeping: number;
}

/** It may throw `ParseError`. */
export function lower(
  written: DraftSteps,
  settings: SessionSetting,
  settingLines: ReadonlyMap<string, number>,
  lowering: Lowering,
): LoweredSteps {
  const listLine = settingLines.get("list");
  const own = new Map(lowering.counters);
  const user = governed(written).find(({ action, path }) =>
    hasNode([action, path], ({ is }) => is === "list"),
  );
  if (user && !listLine) {
    throw new ParseError(
      user.action.at,
      "There is no list.",
      'Add a line such as "list starts at 1, 2, 3, 4".',
    );
  }
  checkMisses(written, lowering);
  let draft = withNumbersLeftOut(withLimits(withCallsShared(written, lowering)));
  draft = withStakes(draft, lowering, settings.base, listLine !== undefined);
  draft = withFloor(withSeriesMeant(draft), settings.minimum, settingLines.get("minimum"));
  draft = withSistersNamed(draft);
  draft = withOddsRising(
    withWinnersHandedBack(withPressesCapped(withListsRestarted(draft))),
    lowering,
  );
  draft = withHitsSettled(withStepsDown(withPeaksReached(draft)), lowering);
  draft = withCountsShared(withParlaysLimited(withEventsFitted(draft, lowering), lowering));
  draft = unrolled(draft, spotsIn(betsIn(draft)));
  draft = withProgressions(
    withPressesAsStakes([...draft, ...restarts(draft, own)], lowering),
    lowering,
  );
  draft = withCountsStarted(withRunsCycled(withLastingBets(withSeriesKept(draft, lowering))));
  draft = withSidesSwitched(withLosersKeptDown(draft, lowering), lowering);
  draft = withSittingOutFirst(draft, lowering);
  if (listLine) draft = withListRenewed(draft, { line: listLine, column: 1, length: 1 });
  const orders = ordersFor(draft, lowering);
  let steps = withBetsKeptDown(
    withStakesOverruled(orders.steps, written),
    orders.lasting,
    lowering,
  );
  steps = withRestartsFirst(withCallsEnded(withPointFollowed(withPressesStopped(steps, lowering))));
  return withTalliesKept(steps, lowering);
}
