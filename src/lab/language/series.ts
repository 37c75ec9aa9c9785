// Oscar's Grind and its like, which start over each time that a series of bets is far enough ahead.
import {
  betsIn,
  type DraftAction,
  type DraftSteps,
  flatSpots,
  type Lowering,
  SERIES_PROFIT,
} from "./draft.ts";
import { UNIT } from "./read-amount.ts";
import { result } from "./read-event.ts";
import { amountIn } from "./stakes.ts";
import { type Amount, type Condition, literal, NO_LINE, type Span } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  governed,
  hasNode,
  isSame,
  replaceActions,
  required,
  rewritten,
  sum,
  under,
} from "./tree.ts";

const isSeries = (node: unknown): boolean => isSame(node, SERIES_PROFIT);

function goalIn(path: readonly Condition[]): Amount | undefined {
  const test = required(path).find((each) => each.is === "compare" && isSeries(each.left));
  return test?.is === "compare" && test.by === ">=" ? test.right : undefined;
}

/** "When one unit ahead, start over" is ahead of the last start, or it would hold on every roll after. */
export function withSeriesMeant(steps: DraftSteps): DraftSteps {
  const units = [sum(literal(1), "*", UNIT), ...betsIn(steps).map(({ size }) => size)];
  const startsOver = ({ action }: { action: DraftAction }): boolean =>
    action.is === "restake" && /reset|start-over|to/.test(action.change.is);
  return steps.map((step) =>
    rewritten(step, (node) => {
      const isGoal = node.is === "money" && node.left === "profit" && node.by === ">=";
      return isGoal &&
        units.some((unit) => isSame(unit, node.right)) &&
        governed([step]).every(startsOver)
        ? { ...node, is: "compare", left: SERIES_PROFIT }
        : undefined;
    }),
  );
}

/** Keeps the series' profit, once the line bet's stake has become a counter. */
export function withSeriesKept(steps: DraftSteps, { counters }: Lowering): DraftSteps {
  const all = governed(steps);
  const cap = all.find(({ action }) => action.is === "series-cap")?.action;
  const user = all.find((each) => hasNode(each, isSeries))?.action ?? cap;
  if (!user) return steps;
  const bet = betsIn(steps).find(({ size }) => size?.is === "counter");
  const [stake, spots] = [amountIn(bet?.size), flatSpots(bet?.on ?? [])];
  const end = all.find(({ action, path }) => action.is === "assign" && goalIn(path));
  const goal = end && goalIn(end.path);
  if (!goal || stake?.is !== "counter" || !spots.every(({ kind }) => kind.endsWith("pass"))) {
    const suggestion =
      'Write "pass 10", "after a win: add $10" and "when the series is $10 ahead: start over".';
    throw new ParseError(user.at, "A series needs a line bet that rises, and an end.", suggestion);
  }
  const assign = (name: string, value: Amount, at: Span = NO_LINE): DraftSteps => [
    { is: "assign", at, name, value },
  ];
  const { name } = SERIES_PROFIT;
  const needed = sum(goal, "-", SERIES_PROFIT);
  const isTooMuch: Condition = { is: "compare", left: stake, by: ">", right: needed };
  counters.set(name, literal(0));
  const rest = replaceActions(steps, (action): DraftSteps =>
    action === end.action ? [action, ...assign(name, literal(0), action.at)] : [action],
  );
  return [
    ...under([result(spots, "won")], assign(name, sum(SERIES_PROFIT, "+", stake))),
    ...under([result(spots, "lost")], assign(name, sum(SERIES_PROFIT, "-", stake))),
    ...rest.toSpliced(
      rest.findIndex((step) => betsIn([step]).some((each) => each === bet)),
      0,
      ...(cap
        ? under([isTooMuch], assign(stake.name, sum(needed, "max", { is: "minimum" }), cap.at))
        : []),
    ),
  ];
}
