// Plain words for what a strategy does, in the dollars that it will really bet.
import { listed } from "../../core/index.ts";
import {
  dollars,
  isOdds,
  isSpread,
  OPENING_PUCK,
  type Spot,
  spreadStakes,
} from "../../craps/index.ts";
import { fitted } from "../play/orders.ts";
import { betsText } from "./describe-bets.ts";
import type { Describer } from "./describe.ts";
import { flatSpots, type ReadingTerms } from "./draft.ts";
import { backingsOf } from "./odds-stakes.ts";
import { SIDE } from "./phases.ts";
import {
  type Amount,
  isConstant,
  type Order,
  type Strategy,
  type StrategyAction,
} from "./syntax.ts";
import { isSame } from "./tree.ts";

type Bet = Extract<Order, { is: "bet" | "set" }>;
type Adjustment = Extract<Order, { is: "press" | "down" | "on" | "off" }>;

const COLLECTING = {
  "no-press": "keep any win, and don't press",
  "first-stake": "make the next bet at its starting stake",
  "same-stake": "keep the stake where it is",
  repeat: "each bet is made again whenever its own line calls for it",
} as const;

const SIX: Spot = { kind: "place", number: 6 };
const FIVE: Spot = { kind: "place", number: 5 };

/** The dollars that a fixed amount puts on each spot of a bet. A total that can't be shared puts none. */
export function stakesOf(
  { on, fit }: Bet,
  amount: number,
  { rules }: ReadingTerms,
): (Spot & { amount: number })[] {
  const position = { rules, puck: OPENING_PUCK, bets: [] };
  return on.flatMap((betSpot) => {
    if (!isSpread(betSpot.kind)) {
      return flatSpots([betSpot]).map((spot) => ({
        ...spot,
        amount: fitted(spot, amount, fit),
      }));
    }
    const stakes = spreadStakes(position, betSpot.kind, amount);
    return stakes.ok ? stakes.value : [];
  });
}

export class ActionDescriber {
  private readonly words: Describer;
  private readonly strategy: Strategy;
  private readonly terms: ReadingTerms;

  constructor(words: Describer, strategy: Strategy, terms: ReadingTerms) {
    this.words = words;
    this.strategy = strategy;
    this.terms = terms;
  }

  describe(action: StrategyAction): string {
    switch (action.is) {
      case "bet":
      case "set":
        return this.bet(action);
      case "move": {
        const from = action.only === "point" ? "the bet on the point" : betsText(action.on);
        return `move ${from} to ${betsText(action.to, action.on.length > 1 ? "and" : "or")}, as the same number of units, or just take it down if a bet is there`;
      }
      case "assign":
        if (action.name === SIDE.name) {
          const { value } = action;
          return `switch to ${value.is !== "number" ? "the other side of the line" : value.value ? "don't pass" : "pass"}`;
        }
        return action.tally?.down ? "stay down until the next shooter" : this.assignment(action);
      case "cross-off":
        return `cross off the list's ${action.end === "ends" ? "first and last numbers" : `${action.end} number`}`;
      case "append":
        return `add ${this.words.amount(action.value, false)} to its end`;
      case "restart-list":
        return "write the list out again";
      case "stop":
        return "stop playing";
      case "sit-out":
        return "make no more bets until the next shooter";
      case "collect":
        return COLLECTING[action.next ?? "no-press"];
      default:
        return this.adjustment(action);
    }
  }

  private dollarsOn(spot: Spot, amount: Amount, fit: Order["fit"]): string {
    return dollars(fitted(spot, this.words.value(amount), fit));
  }

  /** An amount for any bet, with what it comes to on the 6 and 8 if that differs. */
  private fittedAmount(amount: Amount, { fit, on }: Order): string {
    const text = this.words.amount(amount);
    if (fit !== "units") return fit ? `${text} (made a proper stake)` : text;
    const isSixOrEight =
      on === "winners" ? [true, false] : on.map(({ number }) => number === 6 || number === 8);
    const isMixed =
      on === "winners" ||
      on.some(({ number }) => number === undefined) ||
      isSixOrEight.includes(true);
    if (!isMixed) return text;
    const stakes = amount.is === "pick" ? amount.from : isConstant(amount) ? [amount] : [];
    const onSix = listed(
      stakes.map((stake) => this.dollarsOn(SIX, stake, fit)),
      "or",
    );
    if (stakes.length === 0) return `${text} ($6 for each $5 on place 6 and 8)`;
    return isSixOrEight.every(Boolean)
      ? onSix
      : `${listed(
          stakes.map((stake) => this.dollarsOn(FIVE, stake, fit)),
          "or",
        )} (${onSix} on place 6 and 8)`;
  }

  /** At a table, double odds on the don't side may mean enough to win that much, so the lay is told. */
  private laid(on: Bet["on"], by: number): string {
    const backings = backingsOf(on, this.strategy, this.terms);
    const laid = backings.filter(({ isLaid }) => isLaid);
    if (laid.length === 0) return "";
    const [stake, ...others] = new Set(laid.flatMap(({ stakes }) => stakes));
    const amount =
      stake !== undefined && others.length === 0 && laid.every(({ isFixed }) => isFixed)
        ? dollars(Math.round(by * stake))
        : `${by === 1 ? "as much as" : `${by} times`} the flat bet`;
    return ` (a lay of ${amount}${laid.length < backings.length ? " on the don't side" : ""})`;
  }

  private odds({ on, size }: Bet): string {
    const behind = [...new Set(on.map(({ kind }) => kind))].map((kind) => {
      const numbers = on.flatMap((spot) => (spot.kind === kind && spot.number?.toString()) || []);
      const flat =
        kind === "odds"
          ? "every line and come bet"
          : kind === "lay-odds"
            ? "every don't bet"
            : betsText([{ kind }])
                .replace(/ odds$/, "")
                .replace(/^(.*come)$/, "every $1 bet")
                .replace(/^pass$/, "the pass line");
      return numbers.length > 0 ? `${flat} on the ${listed(numbers, "or")}` : flat;
    });
    const stake =
      size.is === "max"
        ? "full odds"
        : size.is === "times"
          ? `${size.by}× odds${this.laid(on, size.by)}, or the table's limit if that is less`
          : size.is === "counter" && size.name.includes(" ")
            ? `${this.words.amount(size)}, which starts at ${this.words.amount(this.strategy.counters.get(size.name) ?? size)}`
            : `${this.words.amount(size)} in odds`;
    return `back ${listed(behind, "and")} with ${stake}`;
  }

  private bet(order: Bet): string {
    const { on, size, only } = order;
    if (on.every(({ kind }) => isOdds(kind)) || size.is === "times") return this.odds(order);
    const verb = order.is === "bet" ? "bet" : "make it";
    const kind = on[0]?.kind ?? "";
    const isAnyPoint = only === "point" && on.length === (kind === "hard" ? 4 : 6);
    const point = kind === "hard" ? "the hardway of the point" : `a ${kind} bet on the point`;
    const where = isAnyPoint
      ? point
      : only === "point"
        ? `${betsText(on, "or")}, whichever is the point`
        : `${betsText(on)}${only ? ", but not on the point" : ""}`;
    if (size.is === "max") return `${verb} the table's maximum on ${where}`;
    const stakes = isConstant(size) ? stakesOf(order, this.words.value(size), this.terms) : [];
    const groups = [...new Set(stakes.map(({ amount }) => amount))].map((amount) => {
      const spots = stakes.filter((stake) => stake.amount === amount);
      return `${dollars(amount)} ${spots.length > 1 && only !== "point" ? "each " : ""}on ${betsText(spots, only === "point" ? "or" : "and")}`;
    });
    if (isAnyPoint && groups.length === 1) {
      const stake = dollars(stakes[0]?.amount ?? 0);
      return kind === "hard" || order.is === "set"
        ? `${verb} ${stake} on ${point}`
        : `${kind} the point for ${stake}`;
    }
    if (/^(dont-)?come$/.test(kind) && groups.length === 1 && order.is === "bet")
      return `${verb} ${groups.join("")}, whenever its box is empty`;
    if (groups.length > 0)
      return `${verb} ${groups.join(", and ")}${only === "point" ? ", whichever is the point" : only ? ", but not on the point" : ""}`;
    const start =
      size.is === "counter" && size.name.includes(" ")
        ? this.strategy.counters.get(size.name)
        : undefined;
    if (start)
      return `bet on ${where}, starting with a stake of ${this.fittedAmount(start, order)}`;
    const step = size.is === "pick" ? `, as its step goes from 1 to ${size.from.length}` : "";
    return `${verb} ${this.fittedAmount(size, order)} on ${where}${step}`;
  }

  private adjustment(order: Adjustment): string {
    const { is, on, by, style, upTo, only } = order;
    const named =
      on === "winners"
        ? "the bet that won"
        : on.length > 0
          ? betsText(on, only ? "or" : "and")
          : is === "down"
            ? "every bet that can come down"
            : "your bets";
    const bets = only ? `${named} if it is ${only === "point" ? "" : "not "}the point` : named;
    if (is === "on" || is === "off") return `turn ${bets} ${is}`;
    if (is === "down") {
      return style
        ? `cut ${bets} by half, to a proper stake`
        : by
          ? `take ${this.fittedAmount(by, order)} off ${bets}`
          : `take down ${bets}`;
    }
    const top = upTo ? `, up to ${this.fittedAmount(upTo, order)}` : "";
    if (style === "half") return `add half again to ${bets}, rounded up to a proper stake${top}`;
    if (style)
      return `add its whole win to ${bets}, rounded ${style === "power" ? "up" : "down"} to a proper stake${top}`;
    const each = on !== "winners" && on.length > 1 ? "each of " : "";
    return by
      ? `add ${this.fittedAmount(by, order)} to ${each}${bets}${top}`
      : `double ${bets}${top}`;
  }

  private assignment({ name, value, tally }: StrategyAction & { is: "assign" }): string {
    const { words } = this;
    const counter = words.counter(name, tally);
    const isMoney = words.isMoney({ is: "counter", name });
    const isOwn = (part: Amount): boolean => part.is === "counter" && part.name === name;
    const change = (part: Amount): string | undefined => {
      if (part.is !== "sum") return undefined;
      const { left, by, right } = part;
      const other = words.amount(right, isMoney);
      if (by === "min" || by === "max")
        return change(left)?.concat(`, to no ${by === "min" ? "more" : "less"} than ${other}`);
      if (left.is === "sum" && left.by === "%" && isOwn(left.left))
        return `raise ${counter} by 1, and from ${words.amount(left.right, false)} go back to 1`;
      if (!isOwn(left)) return undefined;
      if (by === "+" || by === "-")
        return `${by === "+" ? "raise" : "lower"} ${counter} by ${other}`;
      const factor = right.is === "number" ? right.value : other;
      if (factor === 2) return `${by === "*" ? "double" : "halve"} ${counter}`;
      return `${by === "*" ? "multiply" : "divide"} ${counter} by ${factor}`;
    };
    const isStart = isSame(value, this.strategy.counters.get(name));
    return (
      change(value) ??
      `${isStart ? `put ${counter} back` : `set ${counter}`} to ${words.amount(value, isMoney)}`
    );
  }
}
