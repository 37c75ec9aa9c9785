// The counter that keeps one bet's changing stake, and the rules that change it.
import { betName, isBetKind, spotAt, type Target } from "../../craps/index.ts";
import {
  type DraftAction,
  type DraftBet,
  type DraftRestake,
  type DraftSteps,
  flatSpots,
  isAmong,
  type Ladder,
  type Lowering,
  staysUp,
  type StakeChange,
  THE_BET,
} from "./draft.ts";
import { oppositeOf, result } from "./read-event.ts";
import { amountIn } from "./stakes.ts";
import { type Amount, type Condition, isConstant, literal, type Span } from "./syntax.ts";
import { ParseError } from "./tokens.ts";
import {
  compared,
  countsIn,
  eventsIn,
  type Governed,
  hasNode,
  isLosing,
  isSame,
  isWinning,
  LOSS,
  type Outcome,
  outcomeOf,
  rewritten,
  sum,
  tallyOf,
  type TreeNode,
  under,
  WIN,
} from "./tree.ts";

export type Restaking = Governed<DraftRestake>;

export const isReset = ({ is }: StakeChange): boolean => is === "reset" || is === "start-over";
export const isTheBet = (node: TreeNode): boolean =>
  node.is === "counter" && node.name === THE_BET.name;
export const stays = ({ on }: DraftBet): boolean => flatSpots(on).every(staysUp);
export const isAbout = (targets: readonly Target[], { on }: DraftBet): boolean =>
  flatSpots(on).some((spot) => isAmong(targets, spot));

export function nameOf({ on }: DraftBet): string {
  const names = on.map(({ kind, number }) =>
    isBetKind(kind) ? betName(spotAt(kind, number)) : kind,
  );
  return names.join(" and ").replace(/^the /, "");
}

/** Makes "a win" a win of one bet, and "3 wins" a run of them that starts afresh at `cycles`. */
export function aboutBet(
  path: readonly Condition[],
  targets: readonly Target[],
  cycles: Partial<Record<Outcome, number>>,
): readonly Condition[] {
  const [won, lost] = [result(targets, "won"), result(targets, "lost")];
  const runOf = (counts: Condition): Amount => {
    const cycle = cycles[isSame(counts, won) ? "won" : "lost"];
    return tallyOf({ counts, restarts: oppositeOf(counts), ...(cycle && { cycle }) });
  };
  return rewritten(path, (node) => {
    if (isSame(node, WIN) || isSame(node, LOSS)) return isSame(node, WIN) ? won : lost;
    if (node.is === "counter" && node.name.endsWith(" in a row"))
      return runOf(node.name.startsWith("wins") ? won : lost);
    const { counts, restarts, cycle } = (node.is === "counter" && node.tally) || {};
    const isRun = !cycle && [won, lost].some((event) => isSame(event, counts));
    if (counts && isRun && (!restarts || isSame(restarts, oppositeOf(counts))))
      return runOf(counts);
    if (node.is !== "compare" || node.left.is !== "counter" || node.right.is !== "number")
      return undefined;
    return node.by === "=" && node.left.tally?.cycle === node.right.value
      ? compared(node.left, "=", 0)
      : undefined;
  });
}

/** The lengths of run after which some rules start again. */
export function cyclesOf(
  paths: readonly (readonly Condition[])[],
): Partial<Record<Outcome, number>> {
  const entries = paths.flatMap(countsIn).flatMap(({ of, by, count }) => {
    const run = /^(wins|losses) in a row$/.exec(of.name)?.[1];
    const counted = run ? (run === "wins" ? WIN : LOSS) : of.tally?.counts;
    const outcome = counted && outcomeOf([counted]);
    return outcome && by === "=" && count > 1 ? [[outcome, count] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** One bet whose stake changes, with the counter that keeps it. */
export class Progression {
  readonly bet: DraftBet;
  readonly size: Amount;
  readonly counter: Amount;
  private readonly targets: readonly Target[];
  private readonly changes: readonly Restaking[];
  private readonly name: string;
  private readonly start: Amount;
  private readonly ladder: (Ladder & { readonly at: Span }) | undefined;

  constructor(bet: DraftBet, changes: readonly Restaking[], counters: Lowering["counters"]) {
    const base = amountIn(bet.size);
    this.bet = bet;
    this.targets = flatSpots(bet.on);
    this.changes = changes.filter(({ action }) => action.change.is !== "ladder");
    this.ladder = base && ladderOf(changes, base);
    this.name = `${nameOf(bet)} ${this.ladder ? "step" : "stake"}`;
    this.counter = { is: "counter", name: this.name };
    this.start = this.ladder ? literal(1) : (base ?? literal(0));
    const isOfList = hasNode(base, ({ is }) => is === "list");
    if (!base || (!isConstant(base) && !isOfList)) {
      const suggestion =
        base?.is === "counter"
          ? `Change its counter, as in "double ${base.name}".`
          : "Give that bet a stake in dollars or units.";
      throw new ParseError(
        changes[0]?.action.at ?? bet.at,
        `The stake on line ${bet.at.line} isn't a fixed one, so this can't change it.`,
        suggestion,
      );
    }
    if (!isOfList) counters.set(this.name, this.start);
    const index = sum(this.counter, "-", literal(1));
    this.size = isOfList
      ? base
      : this.ladder
        ? { is: "pick", from: this.ladder.stakes, index }
        : this.counter;
  }

  /** Its list of stakes, which the counter goes through from 1. It is empty if there is none. */
  get stakes(): readonly Amount[] {
    return this.ladder?.stakes ?? [];
  }

  /** Steps first, then fixed stakes, then what a count or a limit says, so that the last word is theirs. */
  steps(): DraftSteps {
    const isBack = ({ change }: DraftRestake): boolean =>
      isReset(change) || (change.is === "to" && isSame(change.amount, this.start));
    const cycles = cyclesOf(
      this.changes.filter(({ action }) => isBack(action)).map(({ path }) => path),
    );
    const rank = ({ action, path }: Restaking): number =>
      hasNode(path, isTheBet)
        ? 3
        : isBack(action)
          ? 2
          : Number(action.change.is === "to") + Number(countsIn(path).length > 0) / 2;
    const all = [...this.changes, ...this.unsaid()];
    const resets = all.flatMap(({ action, path }) => (isBack(action) ? path : []));
    return all
      .toSorted((one, other) => rank(one) - rank(other))
      .flatMap(({ action, path }) => {
        if (path.length === 0) {
          throw new ParseError(
            action.at,
            "This doesn't say when.",
            'Add the moment, as in "double after a loss".',
          );
        }
        // In "when a lay loses: double it", each lay answers for itself.
        const narrowed = rewritten(path, (node) => {
          // "Every second loss" is counted afresh when a win puts the stake back.
          if (
            node.is === "counter" &&
            node.tally?.cycle &&
            node.tally.counts &&
            !node.tally.restarts
          ) {
            const end = oppositeOf(node.tally.counts);
            const restarts = aboutBet([end], this.targets, {})[0];
            if (resets.some((each) => isSame(each, end)))
              return { ...node, tally: { ...node.tally, restarts } };
          }
          const event = node.is === "happened" && action.on === "it" ? node.what : undefined;
          return event?.is === "result" && isAbout(event.targets, this.bet)
            ? result(this.targets, event.outcome)
            : undefined;
        });
        const own = rewritten(aboutBet(narrowed, this.targets, cycles), (node) =>
          isTheBet(node) ? this.size : undefined,
        );
        return under(own, [this.actionFor(action)]);
      });
  }

  /** What players take as read: a list is climbed, and a rise ends when the luck turns. */
  private unsaid(): Restaking[] {
    const { ladder, changes } = this;
    const when = (outcome: Outcome, at: Span, change: StakeChange): Restaking => ({
      action: { is: "restake", at, on: "it", change },
      path: [outcome === "won" ? WIN : LOSS],
    });
    const rises = ({ action: { change } }: Restaking): boolean =>
      change.is === "+" ||
      (change.is === "to" && !isSame(change.amount, this.start)) ||
      ((change.is === "times" || change.is === "step") && change.by > 0.5);
    const isStepped = changes.some((each) => each.action.change.is === "step" && rises(each));
    if (ladder && !isStepped && !ladder.climbsOn && !stays(this.bet)) {
      throw new ParseError(
        ladder.at,
        "This doesn't say when to go on to the next stake.",
        'Add "on wins" or "on losses" after the stakes.',
      );
    }
    const climb =
      ladder && !isStepped
        ? [when(ladder.climbsOn ?? "won", ladder.at, { is: "step", by: 1 })]
        : [];
    const rise = [...climb, ...changes].find((each) => rises(each) && outcomeOf(each.path));
    if (!rise) return climb;
    const other = outcomeOf(rise.path) === "won" ? "lost" : "won";
    const isAnswered = changes.some(({ path }) =>
      eventsIn(path).some(other === "won" ? isWinning : isLosing),
    );
    return isAnswered ? climb : [...climb, when(other, rise.action.at, { is: "reset" })];
  }

  private actionFor({ at, change, upTo }: DraftRestake): DraftAction {
    const { name, counter, start, size } = this;
    const isOfList = hasNode(size, ({ is }) => is === "list");
    if (isOfList && isReset(change)) return { is: "restart-list", at };
    if (isOfList && change.is === "cross-off") return { ...change, at };
    if (isOfList && change.is === "append")
      return { is: "append", at, value: { is: "list", part: "ends" } };
    if (change.is === "times" && change.by === 1) return { is: "collect", next: "same-stake", at };
    const value = isOfList
      ? undefined
      : isReset(change)
        ? start
        : this.ladder
          ? this.stepFor(change)
          : this.stakeFor(change);
    if (value)
      return {
        is: "assign",
        at,
        name,
        value: upTo && value !== counter ? sum(value, "min", upTo) : value,
      };
    const suggestion =
      isOfList || /cross-off|append/.test(change.is)
        ? 'A list is written "list starts at 1, 2, 3, 4", its bet "pass first + last units", and a change "after a win: cross off first and last".'
        : 'Give the stakes in a list, as in "pass 5, 10, 15, 25 on losses", or change them by an amount, and not both.';
    throw new ParseError(
      at,
      `This can't change the stake on line ${this.bet.at.line}.`,
      suggestion,
    );
  }

  private stakeFor(change: StakeChange): Amount | undefined {
    const { counter } = this;
    // A stake falls no lower than it began, unless a line gives a floor of its own.
    const hasFloor = this.changes.some(({ path }) =>
      hasNode(path, (node) => node.is === "compare" && node.by === "<" && isTheBet(node.left)),
    );
    const floored = (value: Amount): Amount => (hasFloor ? value : sum(value, "max", this.start));
    if (change.is === "to") return change.amount;
    if (change.is === "+") return sum(counter, "+", change.amount);
    if (change.is === "-") return floored(sum(counter, "-", change.amount));
    if (change.is !== "times") return undefined;
    return change.by < 1
      ? floored(sum(counter, "/", literal(2)))
      : sum(counter, "*", literal(change.by));
  }

  private stepFor(change: StakeChange): Amount | undefined {
    const { counter, ladder, stakes } = this;
    const named =
      change.is === "to" ? stakes.findIndex((stake) => isSame(stake, change.amount)) : -1;
    if (named >= 0) return literal(named + 1);
    if (change.is !== "step") return undefined;
    if (change.by < 0) return sum(sum(counter, "-", literal(-change.by)), "max", literal(1));
    const steps = this.changes.filter(({ action }) => action.change.is === "step");
    // A list that only wins climb, such as 1-3-2-4, is a round.
    const isRound = ladder?.climbsOn ?? steps.every(({ path }) => outcomeOf(path) === "won");
    const atTop =
      ladder?.atTop ?? (stays(this.bet) || !isRound || change.by > 1 ? "stay" : "restart");
    const top = literal(stakes.length);
    return atTop === "stay"
      ? sum(sum(counter, "+", literal(change.by)), "min", top)
      : sum(sum(counter, "%", top), "+", literal(1));
  }
}

/** A bet's list of stakes. One that is given on a line of its own starts from the bet's stake. */
function ladderOf(
  changes: readonly Restaking[],
  base: Amount,
): (Ladder & { at: Span }) | undefined {
  for (const { action, path } of changes) {
    if (action.change.is !== "ladder") continue;
    const { ladder } = action.change;
    const given = ladder.areMultiples
      ? ladder.stakes.map((times) => sum(times, "*", base))
      : ladder.stakes;
    const stakes =
      ladder.areMultiples || isSame(given[0], base) || given[0]?.is !== base.is
        ? given
        : [base, ...given];
    const climbsOn = ladder.climbsOn ?? outcomeOf(path);
    return { ...ladder, stakes, at: action.at, ...(climbsOn && { climbsOn }) };
  }
  return undefined;
}
