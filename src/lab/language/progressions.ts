// Turns "double after a loss", lists of stakes and their like into counters. The rules that change a
// stake go before every bet, so that the order of the lines can't make a bet a roll late.
import { isSpread } from "../../craps/index.ts";
import { carriedOver } from "./antecedents.ts";
import {
  betsIn,
  betsNamedIn,
  type DraftAction,
  type DraftBet,
  type DraftSteps,
  flatSpots,
  isAmong,
  type Lowering,
  spotsIn,
  staysUp,
  type StakeChange,
} from "./draft.ts";
import { result } from "./read-event.ts";
import {
  isAbout,
  isReset,
  isTheBet,
  nameOf,
  Progression,
  type Restaking,
  stays,
} from "./stake-counter.ts";
import { namesStake, stopAtStake } from "./stake-stops.ts";
import { amountIn, isSmallBet } from "./stakes.ts";
import { literal } from "./syntax.ts";
import {
  eventsIn,
  governed,
  hasNode,
  isRule,
  isSame,
  LOSS,
  outcomeOf,
  replaceActions,
  rewritten,
} from "./tree.ts";

/** The bets whose stakes a change is for. With none named, it is the bet last spoken of. */
function subjectsOf(
  restaking: Restaking,
  steps: DraftSteps,
  bets: readonly DraftBet[],
  lines: readonly string[],
  sets: readonly DraftBet[] = [],
  warn?: Lowering["warn"],
): DraftBet[] {
  const { action, path } = restaking;
  const named = typeof action.on === "string" ? betsNamedIn(path) : action.on;
  const own = bets.filter(({ at }) => isSame(at, action.at));
  if (own.length > 0) return own;
  if (named) return bets.filter((bet) => isAbout(named, bet));
  const { line, column } = action.at;
  const isOfHits = eventsIn(path).some(({ is }) => is === "hit");
  if (isOfHits) return bets.filter(stays);
  if (isReset(action.change)) {
    const carried = carriedOver(restaking, [], bets, steps, lines);
    const isOfAll = /\b(them|both)\b/i.test(lines[line - 1] ?? "");
    const isOfOne = action.change.is === "reset" && !isOfAll && !carried?.isDoubtful;
    return carried && isOfOne && !carried.bets.some(stays) ? carried.bets : [...bets];
  }
  // "Back to $5" is for the $5 bet that another line has raised.
  const { change } = action;
  const raised = bets.filter(
    (bet) =>
      change.is === "to" &&
      isSame(bet.size, change.amount) &&
      sets.some(({ on }) => isSame(on, bet.on)),
  );
  if (raised.length > 0) return raised;
  const beside = bets.findLast(({ at }) => at.line === line && at.column <= column);
  const main = bets.filter(({ on }) => !flatSpots(on).every(isSmallBet));
  // "If it wins" speaks of the line before, even where that is a small bet.
  const last = bets.filter(({ at }) => at.line === line - 1);
  const isOfSmall = last.length > 0 && !last.some((bet) => main.includes(bet));
  const isMeant =
    isOfSmall && (main.every(({ at }) => at.line > line) || /\bit\b/i.test(lines[line - 1] ?? ""));
  const choices = isMeant ? last : main.length > 0 ? main : bets;
  const nearest = beside ?? choices.findLast(({ at }) => at.line < line) ?? choices[0];
  if (!nearest) return [];
  const together = bets.filter(
    (bet) =>
      bet === nearest ||
      (bet.at.line === nearest.at.line &&
        ((stays(bet) && stays(nearest)) || (!beside && (isMeant || main.length === 0)))),
  );
  const carried = carriedOver(restaking, together, bets, steps, lines);
  if (carried && !carried.isDoubtful) return carried.bets;
  const isDoubtful =
    carried !== undefined ||
    (isOfSmall ? bets : choices).some((bet) => !together.includes(bet) && bet.at.line < line);
  if (!beside && (isDoubtful || choices.some((bet) => !together.includes(bet)))) {
    warn?.(
      line,
      `This is taken to be about ${nameOf(nearest)}. For another bet, name it, as in "when field loses: double it".`,
    );
  }
  return together;
}

/** A press of a bet that is handed back when it wins is a change of its next stake. */
export function withPressesAsStakes(steps: DraftSteps, { warn }: Lowering): DraftSteps {
  const spots = spotsIn(betsIn(steps));
  return replaceActions(steps, (action, path): DraftSteps => {
    if (action.is !== "adjust" || action.verb !== "press" || action.style === "parlay")
      return [action];
    const { at, on, by, style, upTo } = action;
    const named = typeof on === "string" ? (betsNamedIn(path) ?? []) : on;
    const pressed = spots.filter((spot) => isAmong(named, spot));
    const isDecided =
      outcomeOf(path) ??
      (on !== "them" &&
        pressed.some(({ kind }) => kind.endsWith("pass")) &&
        eventsIn(path).some(({ is }) => is === "point-made"));
    if (!isDecided || on === "them" || pressed.length === 0 || pressed.some(staysUp))
      return [action];
    if (betsIn(steps).some(({ size }) => hasNode(size, ({ is }) => is === "counter")))
      return [action];
    if (on !== "it" && restakingsIn(steps).length === 0) {
      warn(
        at.line,
        'This adds to the next bet alone. For a stake that keeps rising, write "increase it by $5" or "double it".',
      );
      return [action];
    }
    if (style === "power") return [{ ...action, style: "parlay" }];
    const change: StakeChange = by ? { is: "+", amount: by } : { is: "times", by: style ? 1.5 : 2 };
    return [{ is: "restake", at, on, change, upTo }];
  });
}

/** Each number of "place 6 and 8 for 12, 18, 30" climbs by itself. */
function withLaddersApart(steps: DraftSteps, lines: readonly string[]): DraftSteps {
  const bets = betsIn(steps);
  const climbing = restakingsIn(steps)
    .filter(({ action }) => action.change.is === "ladder")
    .flatMap((each) => subjectsOf(each, steps, bets, lines));
  return replaceActions(steps, (action): DraftSteps => {
    if (action.is !== "wager" || !climbing.includes(action) || isSpread(action.on[0]?.kind ?? ""))
      return [action];
    return action.on.map((spot) => ({ ...action, on: [spot] }));
  });
}

function restakingsIn(steps: DraftSteps): Restaking[] {
  return governed(steps).flatMap(({ action, path }) =>
    action.is === "restake" ? { action, path } : [],
  );
}

/** A bet that stays up is simply pressed or cut, unless it follows a list or answers its losses. */
function needsCounter(bet: DraftBet, { action: { change }, path }: Restaking): boolean {
  const isBack = isReset(change) || (change.is === "to" && isSame(change.amount, bet.size));
  return !isBack && (!stays(bet) || change.is === "ladder" || outcomeOf(path) === "lost");
}

/** What else is said of a bet with a progression: "after a win: pass 10", "after a loss: same bet". */
function otherChanges(
  bet: DraftBet,
  steps: DraftSteps,
): (Restaking & { readonly from: DraftAction })[] {
  return governed(steps).flatMap(({ action: from, path }) => {
    if (!outcomeOf(path) || !isAbout(betsNamedIn(path) ?? [], bet)) return [];
    const amount =
      from.is === "wager" && from !== bet && isSame(from.on, bet.on)
        ? amountIn(from.size)
        : undefined;
    const change: StakeChange | undefined = amount
      ? { is: "to", amount }
      : from.is === "collect"
        ? { is: "times", by: 1 }
        : undefined;
    return change
      ? { from, path, action: { is: "restake", at: from.at, on: "it", change } as const }
      : [];
  });
}

export function withProgressions(
  draft: DraftSteps,
  { counters, lines, terms, warn }: Lowering,
): DraftSteps {
  const steps = withLaddersApart(draft, lines);
  const all = betsIn(steps).filter(({ on, verb }) => verb === "bet" && flatSpots(on).length > 0);
  const bets = all.filter((bet) => all.find(({ on }) => isSame(on, bet.on)) === bet);
  const sets = governed(steps).flatMap(({ action }) =>
    action.is === "wager" && action.verb === "set" ? action : [],
  );
  const subjects = restakingsIn(steps).map((each) => ({
    each,
    of: subjectsOf(each, steps, bets, lines, sets, warn),
  }));
  const used = new Set<DraftAction>();
  const progressions = bets.flatMap((bet) => {
    const changes = subjects.filter(({ of }) => of.includes(bet)).map(({ each }) => each);
    if (!changes.some((each) => needsCounter(bet, each))) return [];
    const others = otherChanges(bet, steps);
    for (const each of [...changes.map(({ action }) => action), ...others.map(({ from }) => from)])
      used.add(each);
    // In "field 5" and then "field 5, 10, 20 on losses", the second line only gives the list.
    const list = changes.find(({ action }) => action.change.is === "ladder")?.action;
    const wagers = governed(steps).filter(
      ({ action }) => action.is === "wager" && isSame(action.on, bet.on),
    );
    for (const { action, path } of wagers.slice(1))
      if (isSame(action.at, list?.at) && isSame(path, wagers[0]?.path)) used.add(action);
    return new Progression(bet, [...changes, ...others], counters);
  });
  // "If it loses, go back to $12" is about that bet, and not about the roll on balance.
  const fitted = steps.map((step) => {
    const own =
      isRule(step) &&
      isSame(step.when, LOSS) &&
      subjects.find(({ each }) => each.action === step.steps[0]);
    const isOfOne = own && /\bit (loses|misses)\b/i.test(lines[own.each.action.at.line - 1] ?? "");
    return isOfOne && own.of.length > 0 ? { ...step, when: result(spotsIn(own.of), "lost") } : step;
  });
  const stops = steps.filter(namesStake).map((step) => stopAtStake(step, progressions, all, terms));
  const rest = replaceActions(
    fitted.filter((step) => !namesStake(step)),
    (action): DraftSteps => {
      const own = progressions.find(({ bet }) => bet === action);
      if (!own) return used.has(action) ? [] : [action];
      const { bet, size } = own;
      return [stays(bet) ? { ...bet, size, verb: "set", isLasting: true } : { ...bet, size }];
    },
  );
  const theBet = progressions[0]?.size ?? amountIn(bets[0]?.size) ?? literal(0);
  return rewritten([...stops, ...progressions.flatMap((each) => each.steps()), ...rest], (node) =>
    isTheBet(node) ? theBet : undefined,
  );
}
