// Fits a draft's conditions to the bets that it makes, and writes "each number" out for each one.
import type { Spot, Target } from "../../craps/index.ts";
import {
  betsIn,
  betsNamedIn,
  type DraftAction,
  type DraftSteps,
  EACH_BET,
  isAmong,
  isBoxBet,
  type Lowering,
  spotsIn,
  staysUp,
  THE_BET,
} from "./draft.ts";
import { isParlay } from "./neighbours.ts";
import { counterOf, result, rolled } from "./read-event.ts";
import { isSmallBet } from "./stakes.ts";
import type { Amount, Condition, Rule } from "./syntax.ts";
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
  replaceActions,
  rewritten,
  SEVEN_OUT,
  tallyOf,
  type TreeNode,
  under,
  WIN,
} from "./tree.ts";

/** The count of wins that a line waited for, which "again" and "then" go on from. */
export interface WinCount {
  readonly of: Amount;
  readonly count: number;
  /** The bets that the line named, if any. */
  readonly about?: readonly Target[] | undefined;
}

export const OWN_WIN = result([EACH_BET], "won");

const OWN_RUN = { counts: OWN_WIN, restarts: result([EACH_BET], "lost") };
/** Each bet's wins since it last lost. */
export const OWN_WINS = tallyOf(OWN_RUN);

/** Holds for the first few wins of each bet since it last lost. With `cycles`, the win after starts afresh. */
export function firstWins(times: number, cycles = false): Condition {
  return cycles
    ? compared(tallyOf({ ...OWN_RUN, cycle: times + 1 }), ">", 0)
    : compared(OWN_WINS, "<=", times);
}

/** "If it hits" and "parlay the first hit" are about the bets that there are, whatever their kind. */
function isHitOfAnyBet(steps: DraftSteps, lines: readonly string[]): boolean {
  const isChange = ({ action }: { action: DraftAction }): boolean =>
    isParlay(action) || action.is === "restake" || action.is === "collect";
  return (
    governed(steps).some(isChange) ||
    lines.some((line) =>
      /^[^#]*\b(it|they|them|either|(?<!after )one|number) (is )?hits?\b/i.test(line),
    )
  );
}

/**
 * A bare "hit" is a win of a place or buy bet, even where there is none. "The 4 hits" is only a roll
 * of 4 where nothing is placed on it.
 */
export function withEventsFitted(steps: DraftSteps, { lines, warn }: Lowering): DraftSteps {
  const spots = spotsIn(betsIn(steps));
  const hasMoves = governed(steps).some(({ action }) => action.is === "move");
  const [boxes, staying] = [spots.filter(isBoxBet), spots.filter(staysUp)];
  const hit = staying.length > 0 ? result(staying, "won") : WIN;
  const isFitted = boxes.length === 0 && isHitOfAnyBet(steps, lines);
  const waiting = governed(steps).find(({ path }) => hasNode(path, (node) => isSame(node, HIT)));
  if (waiting && boxes.length === 0 && !isFitted) {
    const message =
      'A hit is a win of a place or buy bet, and none is made. For other bets, write "win" in place of "hit".';
    warn(waiting.action.at.line, message);
  }
  const hasLossSteps = governed(steps).some(
    ({ action, path }) =>
      action.is === "restake" &&
      !/reset|start-over/.test(action.change.is) &&
      eventsIn(path).some(isLosing),
  );
  return rewritten(steps, (node) => {
    if (
      node.is === "counter" &&
      node.name === THE_BET.name &&
      staying.length > 0 &&
      !hasLossSteps
    ) {
      return { is: "staked", targets: [EACH_BET] };
    }
    if (
      node.is === "happened" &&
      node.what.is === "result" &&
      node.what.outcome === "won" &&
      !hasMoves
    ) {
      const { targets } = node.what;
      const totals = targets.flatMap(({ kind, number }) => (kind ? [] : (number ?? [])));
      const isUnplaced =
        totals.length === targets.length && !boxes.some((spot) => isAmong(targets, spot));
      return isUnplaced ? rolled(totals) : undefined;
    }
    if (!isFitted) return undefined;
    if (isSame(node, HIT)) return hit;
    if (node.is !== "counter" || node.name !== "hits") return undefined;
    return tallyOf({ counts: hit, ...(hit !== WIN && { restarts: SEVEN_OUT }) });
  });
}

/** At a table, a hardway or a centre bet is parlayed once: a second parlay nears the maximum. */
export function withParlaysLimited(steps: DraftSteps, { warn }: Lowering): DraftSteps {
  const spots = spotsIn(betsIn(steps));
  return replaceActions(steps, (action, path): DraftSteps => {
    if (action.is !== "adjust" || action.style !== "parlay" || action.lasts || action.upTo)
      return [action];
    const targets = typeof action.on === "string" ? (betsNamedIn(path) ?? []) : action.on;
    if (
      countsIn(path).length > 0 ||
      !spots.filter((spot) => isAmong(targets, spot)).every(isSmallBet)
    )
      return [action];
    warn(
      action.at.line,
      'This parlays once, until the bet loses. For more, write "parlay it twice" or "parlay it every time".',
    );
    return under([OWN_WIN], under([firstWins(1)], [action]));
  });
}

function isAboutWinner(action: DraftAction): boolean {
  return (action.is === "adjust" || action.is === "restake") && action.on === "it";
}

/**
 * "On the first hit, press it" may be the shooter's first hit or each number's. It is each number's
 * where another line counts so, or where the hits take the bet that won from stake to stake.
 */
export function withHitsSettled(steps: DraftSteps, { lines, warn }: Lowering): DraftSteps {
  const staying = spotsIn(betsIn(steps)).filter(staysUp);
  const boxes = staying.filter(isBoxBet);
  if ((boxes.length > 0 ? boxes : staying).length < 2) return steps;
  const all = governed(steps);
  const countsOf = (event: Condition): typeof all =>
    all.filter(({ path }) =>
      countsIn(path).some(({ of }) => isSame(of.name === "hits" ? HIT : of.tally?.counts, event)),
    );
  const ofWinner = countsOf(HIT).filter(({ action }) => isAboutWinner(action));
  // After "first hit: press to $42", a last "go back to $18" is for the bet that has climbed.
  const isBack = (action: DraftAction): boolean =>
    action.is === "restake" &&
    action.on === "them" &&
    /^(?!.*\b(both|them|each|all|everything)\b)/i.test(lines[action.at.line - 1] ?? "") &&
    ofWinner.some((each) => each.action.is === "restake" && each.action.change.is === "to");
  const isApart = countsOf(OWN_WIN).length > 0;
  const shared = [...countsOf(HIT), ...(boxes.length > 0 && !isApart ? [] : countsOf(WIN))].filter(
    ({ action }) => isAboutWinner(action) || action.is === "collect" || isBack(action),
  );
  const isClimbed =
    shared.length > 1 &&
    shared.some(
      ({ action }) => isParlay(action) || (action.is === "restake" && action.change.is === "to"),
    );
  if (!isClimbed && !isApart) {
    const message =
      'Hits are counted for all your numbers together. For each number to keep its own count, add "on each number", as in "on the first hit on each number". If together is meant, write "hit in all".';
    const doubtful = [...ofWinner, ...countsOf(WIN)].find(({ action }) => isAboutWinner(action));
    const isSaid = lines.some((line) => /\b(hits?|wins?) (in all|(in )?total)\b/i.test(line));
    if (doubtful && !isSaid) warn(doubtful.action.at.line, message);
    const down = [...ofWinner, ...countsOf(WIN)].find(
      ({ action }) => action.is === "adjust" && action.verb === "down" && action.on === "it",
    );
    if (down)
      warn(
        down.action.at.line,
        '"It" is only the bet that won. For every bet, write "take everything down".',
      );
    return steps;
  }
  const wins = boxes.length > 0 ? counterOf(OWN_WIN, false) : OWN_WINS;
  return steps.flatMap((step): DraftSteps => {
    if (!governed([step]).every(({ action }) => shared.some((each) => each.action === action)))
      return [step];
    const own = replaceActions([step], (action): DraftSteps => [
      action.is === "restake" && isBack(action) ? { ...action, on: "it" } : action,
    ]);
    return rewritten(own, (node) => {
      if (isSame(node, HIT) || isSame(node, WIN)) return OWN_WIN;
      const isCount =
        node.is === "counter" && (node.name === "hits" || isSame(node.tally, { counts: OWN_WIN }));
      return isCount ? wins : undefined;
    });
  });
}

/**
 * "Parlay it once" and "if it hits again, back to $2" keep one count between them. It starts afresh
 * when the last of them takes the bet down, or back to its first stake.
 */
export function withCountsShared(draft: DraftSteps): DraftSteps {
  if (!hasNode(draft, (node) => isSame(node, OWN_WINS))) return draft;
  const byShooter = counterOf(OWN_WIN, false);
  const steps = rewritten(draft, (node) => (isSame(node, byShooter) ? OWN_WINS : undefined));
  const counts = governed(steps).flatMap(({ action, path }) =>
    countsIn(path).flatMap((each) => (isSame(each.of, OWN_WINS) ? { ...each, action } : [])),
  );
  const cycle = Math.max(...counts.map(({ count }) => count));
  const isRound =
    cycle > 1 &&
    counts.every(({ by, count }) => by === "=" || (by === "<=" && count < cycle)) &&
    counts.some(({ action, count }) => count === cycle && endsRise(action, steps));
  if (!isRound) return steps;
  const turn = tallyOf({ ...OWN_RUN, cycle });
  return rewritten(steps, (node) => {
    if (node.is !== "compare" || !isSame(node.left, OWN_WINS) || node.right.is !== "number")
      return undefined;
    const count = node.right.value;
    if (node.by === "=") return compared(turn, "=", count % cycle);
    const begun = firstWins(cycle - 1, true);
    return count === cycle - 1 ? begun : joined("all", [begun, compared(turn, "<=", count)]);
  });
}

function endsRise(action: DraftAction, steps: DraftSteps): boolean {
  if (action.is === "adjust") return action.verb === "down" && !action.by && !action.style;
  if (action.is !== "restake") return false;
  const { change } = action;
  return change.is === "to"
    ? betsIn(steps).some(({ size }) => isSame(size, change.amount))
    : change.is === "reset" || change.is === "start-over";
}

export function winnersNamedIn(when: Condition | undefined): readonly Target[] | undefined {
  return eventsIn(when ? [when] : [])
    .flatMap((event) => (event.is === "result" && isWinning(event) ? [event.targets] : []))
    .find((targets) => !targets.some(isEachBet));
}

/** The win after those that an earlier line counts, if that line is about each bet by itself. */
export function nextOwnWin(words: string, { of, count, about }: WinCount): Condition | undefined {
  if (!/^next (hit|win)( eachnumber)?$/.test(words)) return undefined;
  const isOwn = of.is === "counter" && isSame(of.tally?.counts, OWN_WIN);
  const kinds = about?.map(({ kind = "place" }) => kind) ?? [];
  const isSameBet =
    kinds.length > 0 &&
    kinds.every((kind) => kind.startsWith("hard") || (words !== "next hit" && isBoxBet({ kind })));
  if (!isOwn && !isSameBet) return undefined;
  const wins = compared(isOwn ? of : counterOf(OWN_WIN, false), "=", count + 1);
  return joined("all", [...(about ? [result(about, "won")] : []), OWN_WIN, wins]);
}

function isEachBet(node: TreeNode): boolean {
  return "number" in node && node.number === EACH_BET.number;
}

/** The bets that "each number" is in a rule: those that it is about, and failing that all that stay up. */
function spotsFor(
  rule: Rule<DraftAction>,
  path: readonly Condition[],
  spots: readonly Spot[],
): readonly Spot[] {
  const events = eventsIn([...path, rule.when]).filter((event) => !hasNode(event, isEachBet));
  const changed = governed(rule.steps).flatMap(({ action }) =>
    action.is === "adjust" && action.style === "parlay" && typeof action.on !== "string"
      ? action.on
      : [],
  );
  const named = [
    ...changed,
    ...events.flatMap((event) => (event.is === "result" ? event.targets : [])),
  ];
  if (named.length > 0) return spots.filter((spot) => isAmong(named, spot));
  const isParlay = governed(rule.steps).some(
    ({ action }) => action.is === "adjust" && action.style === "parlay",
  );
  const choices = [spots.filter(isBoxBet), spots.filter(staysUp), spots];
  return (
    choices
      .slice(isParlay && !events.some(({ is }) => is === "hit") ? 1 : 0)
      .find(({ length }) => length > 0) ?? []
  );
}

/** A bet that is handed back when it wins is at its first stake again after its last parlay. */
function ruleFor(rule: Rule<DraftAction>, spot: Spot): Rule<DraftAction> {
  const isRenewed =
    !staysUp(spot) &&
    governed(rule.steps).some(({ action }) => action.is === "adjust" && action.style === "parlay");
  const fitted = rewritten(rule, (node) => {
    const times = node.is === "compare" && node.right.is === "number" ? node.right.value : 0;
    return isRenewed && isSame(node, firstWins(times)) ? firstWins(times, true) : undefined;
  });
  return rewritten(fitted, (node) => (isEachBet(node) ? spot : undefined));
}

/** Writes each rule about "each number" out once for every bet that it can mean. */
export function unrolled(
  steps: DraftSteps,
  spots: readonly Spot[],
  path: readonly Condition[] = [],
): DraftSteps {
  return steps.flatMap((step): DraftSteps => {
    if (!isRule(step)) return [step];
    if (hasNode(step.when, isEachBet))
      return spotsFor(step, path, spots).map((spot) => ruleFor(step, spot));
    // "If it wins, parlay it once" asks whether that bet won, whatever the others lost.
    const isOfOwnWin = step.steps.every((each) => isRule(each) && isSame(each.when, OWN_WIN));
    if (isSame(step.when, WIN) && isOfOwnWin && step.otherwise.length === 0)
      return unrolled(step.steps, spots, path);
    return [
      {
        ...step,
        steps: unrolled(step.steps, spots, [...path, step.when]),
        otherwise: unrolled(step.otherwise, spots, path),
      },
    ];
  });
}
