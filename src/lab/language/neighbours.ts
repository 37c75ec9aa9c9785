// What a clause takes from the one before it, or says about a list of stakes there.
import { isSpread } from "../../craps/index.ts";
import {
  betsIn,
  type DraftAction,
  type DraftBet,
  type DraftSteps,
  flatSpots,
  isBoxBet,
} from "./draft.ts";
import { counterOf, isMomentary, lasting } from "./read-event.ts";
import { type Condition, not, type Rule, type Span, testsOf } from "./syntax.ts";
import { ParseError, textOf, type Tokens, wordToken } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  governed,
  hasNode,
  HIT,
  isLosing,
  isRule,
  isSame,
  isWinning,
  joined,
  outcomeOf,
  POINT_ON,
  under,
} from "./tree.ts";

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
  const change = governed(before ? [before] : []).at(-1)?.action;
  // In "take down the 4 after one hit, and the 5 after two", the 5 comes down too.
  if (
    first &&
    change?.is === "adjust" &&
    change.at.line === first.line &&
    !change.by &&
    !change.style &&
    /^\d+ (?:(?:and|,) \d+ )*(?:after|when|if) /.test(textOf(tokens))
  )
    return [wordToken(change.verb, first), ...tokens];
  if (!first || !before || isRule(before) || before.is !== "wager" || before.at.line !== first.line)
    return tokens;
  const kind = before.on[0]?.kind ?? "";
  const isBare = /^\d+ (?:(?:and|,) \d+ )*(?:for|at|\$)/.test(textOf(tokens));
  return isBare && /^(buy|lay|hard)$/.test(kind) ? [wordToken(kind, first), ...tokens] : tokens;
}

export function isParlay(step: DraftStep): boolean {
  return step.is === "adjust" && step.style === "parlay";
}

export function isRiseOfWinner(step: DraftStep | undefined): boolean {
  const isPress = step?.is === "adjust" && step.verb === "press";
  const isRise = step?.is === "restake" && /^(\+|times)$/.test(step.change.is);
  return (isPress || isRise) && step.on === "it";
}

/** In "place the 5 for $10 and the 6 for $12, working", the 5 works too. */
export function withWorkingShared(steps: DraftSteps, before: DraftSteps): DraftSteps {
  const [bet, call] = steps;
  if (bet?.is !== "wager" || call?.is !== "adjust" || call.verb !== "on") return steps;
  const beside = before.flatMap((step) =>
    step.is === "wager" && step.at.line === bet.at.line ? flatSpots(step.on).filter(isBoxBet) : [],
  );
  return typeof call.on === "string" ? steps : [bet, { ...call, on: [...beside, ...call.on] }];
}

/** "On any other point" is a point that none of the rules before has named. */
export function otherPoints(before: DraftSteps, at: Span): Condition {
  const named = before.flatMap((step) =>
    isRule(step)
      ? testsOf(step.when).filter((test) => hasNode(test, ({ is }) => is === "point"))
      : [],
  );
  if (named.length > 0) return joined("all", [POINT_ON, not(joined("any", named))]);
  throw new ParseError(at, "No point has been named yet.", 'Write "when the point is on".');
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

/** In "$10 on each number ($12 on the 6 and 8)", the narrower bet is an exception to the one before. */
export function asException(
  wider: DraftStep | undefined,
  bet: DraftStep | undefined,
): DraftSteps | undefined {
  if (wider?.is !== "wager" || bet?.is !== "wager" || wider.at.line !== bet.at.line)
    return undefined;
  const isWhole = isSpread(wider.on[0]?.kind ?? "");
  // "$10 across ($12 on the 6 and 8)" can only be $10 on each.
  const [five, six] = [wider.size, bet.size].map((size) =>
    size?.is === "number" ? size.value : NaN,
  );
  const isEach = wider.isEach === true || (bet.isInstead && (five ?? 0) * 6 === (six ?? 0) * 5);
  if (isWhole ? !isEach : !(bet.isInstead ?? wider.only)) return undefined;
  const spots = flatSpots(wider.on);
  const own = spots.filter((spot) =>
    bet.on.some(
      ({ kind, number }) => number === spot.number && (kind === "place" || kind === spot.kind),
    ),
  );
  const isApart = own.length < (bet.isInstead ? 1 : bet.on.length);
  if (isApart || own.length === spots.length) return undefined;
  return [
    { ...wider, on: spots.filter((spot) => !own.includes(spot)) },
    { ...wider, on: own, size: bet.size, only: bet.only ?? wider.only },
  ];
}

/** "When one hits, press it to $18" is for the first hit alone, once a later line goes on from it. */
export function asFirstHit(
  rule: Rule<DraftAction> | undefined,
  later: Condition,
): Condition | undefined {
  const [count] = countsIn([later]);
  const isSetting = governed(rule?.steps ?? []).some(
    ({ action }) =>
      (action.is === "wager" && action.verb === "set") ||
      (action.is === "restake" && action.change.is === "to"),
  );
  const [event] = eventsIn(rule ? [rule.when] : []);
  const isHit =
    event?.is === "hit" ||
    (event?.is === "result" &&
      event.outcome === "won" &&
      event.targets.every(({ number }) => number !== undefined));
  if (
    rule?.when.is !== "happened" ||
    !isHit ||
    !isSetting ||
    !count ||
    !eventsIn([later]).some(isWinning)
  )
    return undefined;
  const counted = count.of.tally?.counts ?? HIT;
  const of = count.of.tally?.cycle ? counterOf(counted, false) : count.of;
  return joined("all", [rule.when, counted, compared(of, "=", 1)]);
}

/** In "after 1 hit: regress, and press on every hit", one roll can't answer both conditions. */
export function standsApart(when: Condition, front: Condition | undefined): boolean {
  // Nor is a roll both a come-out and a roll for a point.
  const pucks = [when, ...(front ? [front] : [])].map(lasting);
  if ([POINT_ON, not(POINT_ON)].every((puck) => pucks.some((each) => isSame(each, puck))))
    return true;
  if (!front || !outcomeOf([when])) return false;
  const events = eventsIn([front]);
  const isOpposite = events.some(isWinning)
    ? eventsIn([when]).some(isLosing)
    : events.some(isLosing) && eventsIn([when]).some(isWinning);
  const isCount = events.length > 0 && countsIn([front]).length > 0;
  return isOpposite || isCount || front.is === "not" || events.some(({ is }) => is === "point-set");
}

/** "Then take it down", on a line of its own, goes on from the count of the line above. */
export function countAbove(
  step: DraftStep | undefined,
  above: Rule<DraftAction> | undefined,
): Condition | undefined {
  const isChange =
    step?.is === "wager" ? step.verb === "set" : /adjust|restake|sit-out/.test(step?.is ?? "");
  const isOnce = countsIn(above ? [above.when] : []).every(
    ({ of, by }) => /^<?=/.test(by) && !of.tally?.cycle,
  );
  return isChange && isOnce ? above?.when : undefined;
}

/** Holds bets back for what an earlier line waits for. A line bet can't wait for a point. */
export function heldBack(
  steps: DraftSteps,
  when: Condition | undefined,
  awaited: readonly Condition[],
): DraftSteps {
  return steps.flatMap((step): DraftSteps => {
    if (step.is !== "wager" || step.verb === "set" || eventsIn(when ? [when] : []).length > 0)
      return [step];
    const isLine = flatSpots(step.on).every(({ kind }) => kind === "pass" || kind === "dont-pass");
    return under(
      awaited.filter((each) => !isLine || !isSame(each, POINT_ON)),
      [step],
    );
  });
}

/** In "come 10 with double odds until 2 come bets", the condition is the come bet's. */
export function isForFlat(
  when: Condition,
  odds: DraftStep | undefined,
  flat: DraftStep,
  isHeld: boolean,
): boolean {
  if (odds?.is !== "wager" || !isMomentary(lasting(when)) || (isRule(flat) && !isHeld))
    return false;
  const isLimited = odds.isLasting === true && flatSpots(odds.on).length === 0;
  return (
    (odds.followsFlat === true || isLimited) &&
    betsIn([flat]).some(({ at }) => at.line === odds.at.line)
  );
}
