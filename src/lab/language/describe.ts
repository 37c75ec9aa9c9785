// Plain words for a strategy's amounts and conditions.
import { listed } from "../../core/index.ts";
import { dollars } from "../../craps/index.ts";
import { constantValue } from "../play/situation.ts";
import { betsText, eventWords, withAlikeJoined } from "./describe-bets.ts";
import type { ReadingTerms } from "./draft.ts";
import { SIDE } from "./phases.ts";
import { OPPOSITE, plainTests } from "./plain-tests.ts";
import { WAS_COME_OUT } from "./read-event.ts";
import {
  type Amount,
  type Comparison,
  type Condition,
  isConstant,
  type KeptCounter,
  literal,
  type MoneyKind,
  type Tally,
} from "./syntax.ts";
import { eventsIn, HIT, isSame, LOSS, POINT_MADE, SEVEN_OUT, WIN } from "./tree.ts";

const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

function ordinal(count: number): string {
  const ending = /1.$/.test(String(count)) ? "th" : (["th", "st", "nd", "rd"][count % 10] ?? "th");
  return ORDINALS[count - 1] ?? `${count}${ending}`;
}

function plural(phrase: string): string {
  return phrase.replace(/^\S+/, (noun) => (/sh?$/.test(noun) ? `${noun}es` : `${noun}s`));
}

const KEPT: Readonly<Record<KeptCounter, string>> = {
  hits: "this shooter's count of hits",
  rolls: "this shooter's count of rolls (come-outs too)",
  points: "this shooter's count of points made",
  shooters: "the count of shooters finished",
  "wins in a row": "the count of wins in a row",
  "losses in a row": "the count of losses in a row",
  "shooter profit": "the profit on this shooter",
  "fall from the peak": "the fall from your highest money",
};

const KEPT_TALLIES: ReadonlyMap<string, Tally> = new Map([
  ["hits", { counts: HIT, restarts: SEVEN_OUT }],
  ["points", { counts: POINT_MADE, restarts: SEVEN_OUT }],
  ["shooters", { counts: SEVEN_OUT }],
  ["wins in a row", { counts: WIN, restarts: LOSS }],
  ["losses in a row", { counts: LOSS, restarts: WIN }],
]);

const MONEY: Readonly<Record<MoneyKind, string>> = {
  money: "your money",
  rack: "your rack",
  profit: "your profit",
  loss: "your loss",
};

const COMPARED: Readonly<Record<Comparison, string>> = {
  "<": "is under",
  "<=": "is at most",
  "=": "is",
  ">=": "is at least",
  ">": "is over",
};
const OPERATORS = { "+": "+", "-": "−", "*": "×", "/": "÷", "%": "modulo" } as const;
const LIST_PARTS = {
  first: "the list's first number",
  last: "the list's last number",
  ends: "the list's first and last numbers together",
  length: "the length of the list",
} as const;

/** Words for one strategy, whose amounts are worked out at its table. */
export class Describer {
  private readonly terms: ReadingTerms;
  /** The counters that hold dollars. */
  private readonly inDollars: ReadonlySet<string>;

  constructor(terms: ReadingTerms, inDollars: ReadonlySet<string>) {
    this.terms = terms;
    this.inDollars = inDollars;
  }

  value(amount: Amount): number {
    return constantValue(amount, this.terms.rules, this.terms.unit);
  }

  isMoney(amount: Amount): boolean {
    if (amount.is === "sum") return this.isMoney(amount.left) || this.isMoney(amount.right);
    if (amount.is === "counter")
      return (
        this.inDollars.has(amount.name) ||
        (/profit$|peak$/.test(amount.name) && amount.name.includes(" "))
      );
    return !["number", "point", "bets", "list"].includes(amount.is);
  }

  counter(name: string, tally?: Tally): string {
    if (tally) return `the count of ${plural(this.noun(tally))}${this.scope(tally)}`;
    return (
      new Map(Object.entries(KEPT)).get(name) ?? (name.includes(" ") ? `the ${name}` : `"${name}"`)
    );
  }

  amount(amount: Amount, isMoney = true): string {
    if (amount.is === "maximum") return "the table's maximum";
    if (isConstant(amount))
      return isMoney ? dollars(this.value(amount)) : String(this.value(amount));
    switch (amount.is) {
      case "counter":
        return this.counter(amount.name, amount.tally);
      case "staked":
        return `the stake on ${betsText(amount.targets)}`;
      case "bets":
        return `the number of bets on ${betsText(amount.targets)}`;
      case "share":
        return amount.percent === 100
          ? MONEY[amount.of]
          : `${amount.percent}% of ${MONEY[amount.of]}`;
      case "list":
        return LIST_PARTS[amount.part];
      case "pick":
        return listed(
          amount.from.map((each) => this.amount(each)),
          "or",
        );
      case "sum":
        return this.sum(amount, isMoney);
      default:
        return amount.is === "point" ? "the point" : "what the last roll won";
    }
  }

  private sum({ left, by, right }: Amount & { is: "sum" }, isMoney: boolean): string {
    if (by === "min" || by === "max") {
      return `${this.amount(left, isMoney)} (${by === "min" ? "at most" : "at least"} ${this.amount(right, isMoney)})`;
    }
    const isScaled = by !== "+" && by !== "-";
    const side = (part: Amount): string => {
      if (isScaled && part.is === "number") return String(part.value);
      const text = this.amount(part, isMoney);
      return part.is === "sum" && !isConstant(part) && (isScaled || part === right)
        ? `(${text})`
        : text;
    };
    return `${side(left)} ${OPERATORS[by]} ${side(right)}`;
  }

  private noun({ counts }: Tally): string {
    return counts?.is === "happened"
      ? eventWords(counts.what)[1]
      : `time that ${counts ? this.clause(counts) : ""}`;
  }

  private scope({ counts, restarts }: Tally): string {
    if (!restarts) return " of the session";
    if (isSame(restarts, SEVEN_OUT)) return " for this shooter";
    const isOwnLoss =
      restarts.is === "happened" &&
      restarts.what.is === "result" &&
      counts?.is === "happened" &&
      counts.what.is === "result";
    if (
      isOwnLoss &&
      counts.what.outcome === "won" &&
      counts.what.targets.every(({ number }) => number)
    )
      return " since it last lost";
    return isOwnLoss ||
      restarts.is === "not" ||
      [WIN, LOSS, POINT_MADE].some((each) => isSame(each, restarts))
      ? " in a row"
      : ` since ${this.clause(restarts)}`;
  }

  /** "on the second hit of a shooter", where a count goes with the event that it counts. */
  private counted(event: Condition, test: Condition): string | undefined {
    if (test.is === "any") {
      const each = test.of.map((part) => this.counted(event, part));
      return each.every(Boolean) ? each.join(" or ") : undefined;
    }
    if (test.is !== "compare" || test.left.is !== "counter" || test.right.is !== "number")
      return undefined;
    const tally = test.left.tally ?? KEPT_TALLIES.get(test.left.name);
    if (!tally || !isSame(tally.counts, event)) return undefined;
    const [{ by }, count, noun, scope] = [
      test,
      test.right.value,
      this.noun(tally),
      this.scope(tally),
    ];
    if (tally.cycle) {
      const every = `every ${ordinal(tally.cycle)} ${noun}${isSame(event, HIT) ? "" : scope}`;
      if (count === 0)
        return by !== ">"
          ? `on ${every}`
          : `on the first ${tally.cycle > 2 ? `${tally.cycle - 1} ` : ""}of every ${tally.cycle} ${plural(noun)}${scope}`;
      return by === "="
        ? `on the ${ordinal(count)} ${noun}${scope}, and every ${ordinal(tally.cycle)} one from there`
        : undefined;
    }
    if (count < 1) return undefined;
    const nth = `the ${ordinal(count)}${by === "=" ? ` ${noun}` : ""}${scope}`;
    if (by === "=" || (by === "<=" && count === 1))
      return `on the ${ordinal(count)} ${noun}${scope}`;
    return `on each ${noun} ${{ "<": "before", "<=": "up to", ">=": "from", ">": "after" }[by]} ${nth}`;
  }

  /** Some conditions, as they open a sentence: "on every second hit", "when the point is on". */
  opening(path: readonly Condition[]): string {
    const all = plainTests(path);
    const [only] = all;
    if (only?.is === "any" && all.length === 1 && only.of.some(({ is }) => is === "all")) {
      return only.of.map((part) => this.opening([part])).join(", or ");
    }
    let tests = all;
    const moments: string[] = [];
    for (const event of tests.filter(({ is }) => is === "happened")) {
      const test = tests.find((each) => this.counted(event, each));
      if (!test) continue;
      moments.push(this.counted(event, test) ?? "");
      tests = tests.filter((each) => each !== test && each !== event);
    }
    const denied = tests.flatMap((test) =>
      test.is === "not" && (/all|any/.test(test.of.is) || eventsIn([test.of])[0]?.is === "result")
        ? test.of
        : [],
    );
    const clauses = tests
      .filter((test) => test.is !== "not" || !denied.includes(test.of))
      .map((test) => this.clause(test, true));
    const exceptions = withAlikeJoined(
      denied
        .flatMap((test) => (test.is === "any" && eventsIn([test]).length > 0 ? test.of : test))
        .map((test) => `except ${this.opening([test])}`),
    );
    const when =
      clauses.length > 0 ? [`${moments.length > 0 ? "if" : "when"} ${clauses.join(" and ")}`] : [];
    return [...moments, ...when, ...exceptions]
      .join(", ")
      .replace(/^when there is no point$/, "on the come-out");
  }

  private clause(condition: Condition, isPart = false): string {
    switch (condition.is) {
      case "all":
      case "any": {
        if (isSame(condition, WAS_COME_OUT)) return "that roll was a come-out";
        const points = condition.of.flatMap((test) =>
          test.is === "compare" && test.left.is === "point" ? this.amount(test.right, false) : [],
        );
        if (condition.is === "any" && points.length === condition.of.length)
          return `the point is ${listed(points, "or")}`;
        const text = condition.of
          .map((part) => this.clause(part, true))
          .join(condition.is === "all" ? " and " : " or ");
        return isPart && condition.is === "any" ? `either ${text}` : text;
      }
      case "not":
        return this.denial(condition.of);
      case "point-on":
        return "the point is on";
      case "new-shooter":
        return "the shooter is new";
      case "happened":
        return eventWords(condition.what)[0];
      case "affordable":
        return `you can afford ${this.amount(condition.amount)}`;
      case "money":
        return `${MONEY[condition.left]} ${COMPARED[condition.by]} ${this.amount(condition.right)}`;
      case "compare":
        return this.comparison(condition);
    }
  }

  private comparison({ left, by, right }: Condition & { is: "compare" }): string {
    const tally = left.is === "counter" ? left.tally : undefined;
    if (isSame(left, SIDE))
      return `you are on the ${isSame(right, literal(0)) ? "pass" : "don't pass"} side`;
    if (tally?.role === "since-point" && right.is === "number")
      return `it ${COMPARED[by]} ${right.value - 1} roll${right.value === 2 ? "" : "s"} since the shooter's first point was set`;
    if (tally?.role === "five-count")
      return `the shooter has ${by === "<" ? "not " : ""}passed the 5-count (a box number, any three rolls, then another box number)`;
    if (left.is === "list" && left.part === "length" && by === "=") return "the list is empty";
    const isSpell =
      tally?.restarts && this.noun(tally) === "roll" && !isSame(tally.restarts, SEVEN_OUT);
    if (isSpell && tally.restarts && by === ">=") {
      const [awaited] = tally.restarts.is === "any" ? tally.restarts.of : [tally.restarts];
      return `${this.amount(right, false)} or more rolls have gone by with no ${this.noun(awaited ? { counts: awaited } : {})}`;
    }
    if (left.is === "bets") {
      const [count, bets] = [
        this.amount(right, false),
        betsText(left.targets).replace(/^the (.+) bets$/, "$1"),
      ];
      if (count === "0" && by !== ">=") return `there is ${by === ">" ? "a" : "no"} bet on ${bets}`;
      return `your count of ${bets.replace(/^the /, "")} bets ${COMPARED[by]} ${count}`;
    }
    const isMoney = this.isMoney(left) || this.isMoney(right);
    const cycle = tally?.cycle ? `, counted in rounds of ${tally.cycle},` : "";
    return `${this.amount(left, isMoney)}${cycle} ${COMPARED[by]} ${this.amount(right, isMoney)}`;
  }

  private denial(test: Condition): string {
    if (test.is === "point-on") return "there is no point";
    if (isSame(test, SEVEN_OUT)) return "it was no seven-out";
    if ((test.is === "compare" || test.is === "money") && test.by !== "=")
      return this.clause({ ...test, by: OPPOSITE[test.by] });
    const text = this.clause(test);
    const turned = text.replace(/ (is|was|can) /, " $1 not ").replace("can not", "can't");
    return turned === text || test.is === "all" ? `it isn't so that ${text}` : turned;
  }
}
