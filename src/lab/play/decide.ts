import type { Refusal } from "../../core/index.ts";
import {
  type Bet,
  changeBets,
  dollars,
  isSameSpot,
  onTable,
  type BetPosition,
} from "../../craps/index.ts";
import {
  type Comparison,
  type Condition,
  type ListChange,
  LONGEST_LIST,
  type MoneyKind,
  type Order,
  type StrategyAction,
  type StrategyStep,
} from "../language/syntax.ts";
import { LAB_LIMITS } from "../request.ts";
import { changeOf, movesFor, type SpotChange, takeDown } from "./orders.ts";
import type { SessionPlan } from "./plan.ts";
import {
  type AmountScope,
  hasHappened,
  type LastRoll,
  type StrategySituation,
  valueOf,
  winnersOf,
  withinBounds,
} from "./situation.ts";

/** One thing that a strategy did or tried. `action` is undefined when playing out. */
export type ActionResult = { readonly action: StrategyAction | undefined } & (
  | {
      readonly is: "made" | "unpaid" | "capped";
      readonly move: SpotChange;
      readonly before: BetPosition;
    }
  | { readonly is: "counted"; readonly name: string; readonly value: number }
  | { readonly is: "listed"; readonly list: readonly number[] }
  | { readonly is: "stopped" | "sat-out" }
);

/** What the table refused, or a limit that the session passed. */
export interface StrategyFault {
  readonly action: StrategyAction | undefined;
  readonly refusal: Refusal;
}

export interface Decision {
  /** The same decision is made with any money from `low` to `high`. */
  readonly low: number;
  readonly high: number;
  readonly actionResults: readonly ActionResult[];
  readonly end: "stop" | StrategyFault | undefined;
  /** What the dice are then rolled against. */
  readonly situation: StrategySituation;
}

function compare(by: Comparison, isAtLeast: (amount: number) => boolean, amount: number): boolean {
  switch (by) {
    case ">=":
      return isAtLeast(amount);
    case ">":
      return isAtLeast(amount + 1);
    case "<":
      return !isAtLeast(amount);
    case "<=":
      return !isAtLeast(amount + 1);
    case "=":
      return isAtLeast(amount) && !isAtLeast(amount + 1);
  }
}

/** One pass through a strategy's rules. It notes the range of money for which it holds. */
class RuleInterpreter implements AmountScope {
  position: BetPosition;
  readonly unit: number;
  readonly last: LastRoll | null;
  list: readonly number[];
  private low = -Infinity;
  private high = Infinity;
  private end: Decision["end"];
  private phase: StrategySituation["phase"];
  private counters: readonly number[];
  private readonly actionResults: ActionResult[] = [];
  private readonly plan: SessionPlan;
  private readonly from: StrategySituation;
  private readonly money: number;

  constructor(plan: SessionPlan, from: StrategySituation, money: number) {
    this.plan = plan;
    this.from = from;
    this.money = money;
    this.unit = plan.unit;
    this.position = { rules: from.rules, puck: from.puck, bets: from.bets };
    this.counters = from.counters;
    this.list = from.list;
    this.last = from.last;
    this.phase = from.phase;
  }

  counter(name: string): number {
    return this.counters[this.placeOf(name)] ?? 0;
  }

  share(of: MoneyKind, percent: number): number {
    const sign = of === "loss" ? -1 : 1;
    const zero = of === "money" ? 0 : of === "rack" ? this.onFelt() : this.plan.bankroll;
    const shareOf = (money: number): number => Math.floor((sign * (money - zero) * percent) / 100);
    const share = shareOf(this.money);
    let [low, high] = [this.money, this.money];
    while (low > this.low && shareOf(low - 1) === share) low--;
    while (high < this.high && shareOf(high + 1) === share) high++;
    [this.low, this.high] = [low, high];
    return share;
  }

  decide(): Decision {
    if (this.hasMoney(LAB_LIMITS.money + 1) || !this.hasMoney(-LAB_LIMITS.money)) {
      const message = `The money passes ${dollars(LAB_LIMITS.money)}, which is as far as the lab counts.`;
      this.end = { action: undefined, refusal: { code: "too-much-money", message } };
    } else if (this.phase === "playing-out") this.clearDecided();
    else this.follow(this.plan.strategy.steps);
    const { low, high, end, counters, list, phase, position } = this;
    // A player who stops makes none of that turn's bets.
    if (end)
      return { low, high, end, actionResults: this.actionResults.slice(-1), situation: this.from };
    const { rules, puck, bets } = position;
    const situation = { rules, puck, bets, counters, list, last: null, phase };
    return { low, high, end, actionResults: this.actionResults, situation };
  }

  private placeOf(name: string): number {
    return this.plan.counters.findIndex((counter) => counter.name === name);
  }

  /** Each answer narrows the range of money for which this decision holds. */
  private hasMoney(amount: number): boolean {
    const has = this.money >= amount;
    if (has) this.low = Math.max(this.low, amount);
    else this.high = Math.min(this.high, amount - 1);
    return has;
  }

  private onFelt(): number {
    return onTable(this.position.rules, this.position.bets);
  }

  private isAtLeast(moneyKind: MoneyKind, amount: number): boolean {
    const { bankroll } = this.plan;
    if (moneyKind === "loss") return !this.hasMoney(bankroll - amount + 1);
    if (moneyKind === "profit") return this.hasMoney(bankroll + amount);
    return this.hasMoney(moneyKind === "rack" ? this.onFelt() + amount : amount);
  }

  private canPay(cost: number): boolean {
    return cost <= 0 || this.plan.onCredit || this.isAtLeast("rack", cost);
  }

  private holds(condition: Condition): boolean {
    switch (condition.is) {
      case "all":
        return condition.of.every((part) => this.holds(part));
      case "any":
        return condition.of.some((part) => this.holds(part));
      case "not":
        return !this.holds(condition.of);
      case "point-on":
        return this.position.puck.point !== null;
      case "new-shooter":
        return this.position.puck.newShooter;
      case "happened":
        return hasHappened(condition.what, this.from.last);
      case "affordable":
        return this.canPay(valueOf(condition.amount, this));
      case "compare": {
        const left = valueOf(condition.left, this);
        return compare(condition.by, (amount) => left >= amount, valueOf(condition.right, this));
      }
      case "money": {
        const isAtLeast = (amount: number): boolean => this.isAtLeast(condition.left, amount);
        return compare(condition.by, isAtLeast, valueOf(condition.right, this));
      }
    }
  }

  private follow(steps: readonly StrategyStep[]): void {
    for (const step of steps) {
      if (this.end) return;
      if (step.is === "rule") this.follow(this.holds(step.when) ? step.steps : step.otherwise);
      else this.act(step);
    }
  }

  private act(action: StrategyAction): void {
    if ("on" in action) this.order(action);
    else if (action.is === "assign") {
      const { name } = action;
      const value = withinBounds(valueOf(action.value, this));
      if (value === this.counter(name)) return;
      this.counters = this.counters.with(this.placeOf(name), value);
      this.actionResults.push({ is: "counted", action, name, value });
    } else if (action.is === "stop") {
      this.end = "stop";
      this.actionResults.push({ is: "stopped", action });
    } else if (
      action.is === "cross-off" ||
      action.is === "append" ||
      action.is === "restart-list"
    ) {
      const list = this.changedList(action);
      if (String(list) === String(this.list)) return;
      this.list = list;
      this.actionResults.push({ is: "listed", action, list });
    } else if (action.is === "sit-out" && this.phase === "playing") {
      this.phase = "sitting-out";
      this.actionResults.push({ is: "sat-out", action });
    }
  }

  private changedList(change: ListChange): readonly number[] {
    const { list } = this;
    if (change.is === "restart-list") return this.plan.start.list;
    if (change.is === "cross-off") {
      return list.slice(change.end === "last" ? 0 : 1, change.end === "first" ? undefined : -1);
    }
    const value = withinBounds(valueOf(change.value, this));
    if (list.length < LONGEST_LIST) return [...list, value];
    return list.with(-1, withinBounds((list.at(-1) ?? 0) + value));
  }

  private order(order: StrategyAction & Order): void {
    if (this.phase === "sitting-out" && ["bet", "set", "press", "move"].includes(order.is)) return;
    const moves = movesFor(order, this);
    if (!moves.ok) this.end = { action: order, refusal: moves.error };
    else for (const move of moves.value) this.make(move, order);
  }

  private make(move: SpotChange, action?: StrategyAction): void {
    if (this.end) return;
    const before = this.position;
    const changed = changeBets(before, changeOf(move));
    if (!changed.ok) {
      this.end = { action, refusal: changed.error };
      return;
    }
    const { bets, cost } = changed.value;
    const is = this.passesCap(cost) ? "capped" : this.canPay(cost) ? "made" : "unpaid";
    if (is === "made") this.position = { rules: before.rules, puck: before.puck, bets };
    this.actionResults.push({ is, action, move, before });
  }

  /** Whether losing everything on the felt would cost more than this shooter is allowed to. */
  private passesCap(cost: number): boolean {
    const { shooterCap } = this.plan;
    if (shooterCap === undefined || cost <= 0) return false;
    return this.onFelt() + cost - this.counter("shooter profit") > shooterCap;
  }

  /** In playing out, a bet comes down once it has won, or at once if it is off. */
  private clearDecided(): void {
    const winners = winnersOf(this.from.last);
    const isDone = (bet: Bet): boolean =>
      bet.called === "off" || winners.some((winner) => isSameSpot(winner, bet));
    for (const move of this.position.bets.filter(isDone).flatMap((bet) => takeDown(bet))) {
      this.make(move);
    }
  }
}

/** What a strategy does before a roll, with this much money in the rack and on the felt. */
export function decide(plan: SessionPlan, situation: StrategySituation, money: number): Decision {
  return new RuleInterpreter(plan, situation, money).decide();
}

/** Adds the lines that changed a bet in a decision, or would have if the money had allowed. */
export function addActingLines(lines: Set<number>, { actionResults }: Decision): void {
  for (const result of actionResults)
    if ("move" in result && result.action) lines.add(result.action.at.line);
}
