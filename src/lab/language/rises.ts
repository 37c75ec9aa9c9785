// Lines about stakes that would come too late, or find no bet, if they were played as they stand.
import { isOdds } from "../../craps/index.ts";
import {
  betsIn,
  type DraftAction,
  type DraftSteps,
  type Lowering,
  spotsIn,
  staysUp,
  THE_BET,
} from "./draft.ts";
import { isLadder, withLadder } from "./neighbours.ts";
import { amountIn } from "./stakes.ts";
import { type Amount, isConstant, literal } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  eventsIn,
  governed,
  isSame,
  isWinning,
  replaceActions,
  SEVEN_OUT,
  sum,
  under,
} from "./tree.ts";

/** "Never above $60" is a top for every press, wherever it is written. */
export function withPressesCapped(steps: DraftSteps): DraftSteps {
  const [upTo] = governed(steps).flatMap(({ action, path }) => {
    const right = action.is === "restake" && action.change.is === "to" && action.change.amount;
    return right && isSame(path, [{ is: "compare", left: THE_BET, by: ">", right }]) ? right : [];
  });
  if (!upTo) return steps;
  return replaceActions(steps, (action): DraftSteps => {
    const isRise =
      (action.is === "adjust" && action.verb === "press") ||
      (action.is === "restake" && /^(\+|times)$/.test(action.change.is));
    return [
      isRise && spotsIn(betsIn(steps)).some(staysUp)
        ? { ...action, upTo: action.upTo ?? upTo }
        : action,
    ];
  });
}

/** A bet that is handed back when it wins is down already, so "take it down" only ends its rise. */
export function withWinnersHandedBack(steps: DraftSteps): DraftSteps {
  if (spotsIn(betsIn(steps)).some(staysUp)) return steps;
  return replaceActions(steps, (action, path): DraftSteps => {
    const isTaken =
      action.is === "adjust" &&
      action.verb === "down" &&
      action.on === "it" &&
      !action.by &&
      !action.style;
    if (!isTaken || !eventsIn(path).some(isWinning)) return [action];
    const { at, lasts } = action;
    return [
      lasts ? { is: "sit-out", at } : { is: "restake", at, on: "it", change: { is: "reset" } },
    ];
  });
}

/** "Start over after finishing the sequence" is about a list of stakes on another line. */
export function withListsRestarted(steps: DraftSteps): DraftSteps {
  const actions = governed(steps).map(({ action }) => action);
  const said = actions.find(({ is }) => is === "restart-at-end");
  if (!said) return steps;
  if (!actions.some(isLadder)) {
    const suggestion = 'Give one, as in "pass 10, 30, 20, 60 on wins".';
    throw new ParseError(said.at, "There is no list of stakes to finish.", suggestion);
  }
  return replaceActions(steps, (action): DraftSteps => [withLadder(action, { atTop: "restart" })]);
}

const ODDS_STAKE = { is: "counter", name: "odds stake" } as const;

/** What a line that names the odds makes of their stake. */
function oddsStakeAfter(action: DraftAction, start: Amount): Amount | undefined {
  if (action.is !== "adjust" && action.is !== "restake") return undefined;
  if (typeof action.on === "string" || !isOdds(action.on[0]?.kind ?? "field")) return undefined;
  const capped = (stake: Amount): Amount => (action.upTo ? sum(stake, "min", action.upTo) : stake);
  if (action.is === "adjust")
    return action.verb === "press" && !action.style
      ? capped(sum(ODDS_STAKE, "+", action.by ?? ODDS_STAKE))
      : undefined;
  const { change } = action;
  if (change.is === "+") return capped(sum(ODDS_STAKE, "+", change.amount));
  if (change.is === "times")
    return capped(sum(ODDS_STAKE, "*", { is: "number", value: change.by }));
  return change.is === "reset" ? start : undefined;
}

/** No odds are up just after a point is made, so a rise then is for the next odds, until a seven-out. */
export function withOddsRising(steps: DraftSteps, { counters }: Lowering): DraftSteps {
  const bets = betsIn(steps);
  const odds = bets.filter(({ on }) => isOdds(on[0]?.kind ?? "field"));
  const [bet] = odds;
  if (!bet || !spotsIn(bets).every(({ kind }) => kind === "pass")) return steps;
  const flats = bets.filter(({ on }) => on[0]?.kind === "pass");
  const flat = flats.length === 1 ? amountIn(flats[0]?.size) : undefined;
  const start =
    bet.size?.is === "times" ? flat && sum(flat, "*", literal(bet.size.by)) : amountIn(bet.size);
  const changes = governed(steps).flatMap(({ action, path }) => {
    const value = oddsStakeAfter(action, start ?? ODDS_STAKE);
    const isDecided =
      value === start ||
      eventsIn(path).some((event) => event.is === "point-made" || isWinning(event));
    return value && isDecided ? { action, path, value } : [];
  });
  const at = changes[0]?.action.at;
  if (!at) return steps;
  if (!start || !isConstant(start) || odds.length > 1) {
    const suggestion = 'Write "odds $10", and then "when the point is made: add $10 to the odds".';
    throw new ParseError(at, "Odds can rise only from one stake in dollars.", suggestion);
  }
  const { name } = ODDS_STAKE;
  counters.set(name, start);
  return [
    ...changes.flatMap(({ action, path, value }) =>
      under<DraftAction>(path, [{ is: "assign", at: action.at, name, value }]),
    ),
    ...under<DraftAction>([SEVEN_OUT], [{ is: "assign", at, name, value: start }]),
    ...replaceActions(steps, (action): DraftSteps => {
      if (action === bet) return [{ ...bet, size: ODDS_STAKE }];
      return changes.some((each) => each.action === action) ? [] : [action];
    }),
  ];
}
