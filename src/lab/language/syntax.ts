import type { Spot, Target, TargetKind } from "../../craps/index.ts";
import type { SessionLength } from "../request.ts";

/** A stretch of a strategy's text. Lines and columns count from 1. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** Where the steps stand that the reader adds for its own use. */
export const NO_LINE: Span = { line: 0, column: 1, length: 1 };

export interface Mistake extends Span {
  readonly message: string;
  readonly suggestion: string;
}

/** Counters that the lab keeps by itself, for a strategy that names them. */
export const KEPT_COUNTERS = [
  "hits",
  "rolls",
  "points",
  "shooters",
  "wins in a row",
  "losses in a row",
  "shooter profit",
  "fall from the peak",
] as const;
export type KeptCounter = (typeof KEPT_COUNTERS)[number];

/** "%" is the remainder. It and "/" only ever have a positive figure on their right. */
export type Operator = "+" | "-" | "*" | "/" | "%" | "min" | "max";

/** Of a list with one entry, the "ends" are that entry once. Of an empty list, they are 0. */
export type ListEnd = "first" | "last" | "ends";

export type Amount =
  | { readonly is: "number"; readonly value: number }
  | { readonly is: "unit" | "minimum" | "maximum" | "point" }
  /** What the bets that won on the last roll were paid. */
  | { readonly is: "winnings" }
  /** The one amount that depends on the money. It is rounded down. */
  | { readonly is: "share"; readonly of: MoneyKind; readonly percent: number }
  /** The first is at 0, and an index past either end gives that end. All of `from` are constant. */
  | { readonly is: "pick"; readonly from: readonly Amount[]; readonly index: Amount }
  | { readonly is: "list"; readonly part: ListEnd | "length" }
  | { readonly is: "counter"; readonly name: string; readonly tally?: Tally }
  | { readonly is: "staked" | "bets"; readonly targets: readonly Target[] }
  | { readonly is: "sum"; readonly left: Amount; readonly by: Operator; readonly right: Amount };

/** What a counter that the reader adds is for. The steps that keep it are made from this. */
export interface Tally {
  /** The rolls that add one. */
  readonly counts?: Condition;
  readonly restarts?: Condition;
  /** On reaching this it is 0 again. */
  readonly cycle?: number;
  /** A count that is read back by its name. "since-point" includes the roll that set the point. */
  readonly role?: "five-count" | "since-point";
  /** It counts nothing, but is 1 once bets have been taken down, by the action with this index. */
  readonly down?: { readonly line: number; readonly index: number };
}

export type Comparison = "<" | "<=" | "=" | ">=" | ">";
export type MoneyKind = "money" | "rack" | "profit" | "loss";
export type BetEnding = "won" | "lost" | "pushed";

/** Something that the last roll did or didn't do. */
export type RollEvent =
  | { readonly is: "total"; readonly totals: readonly number[] }
  | { readonly is: "pair" | "point-set" | "point-made" | "seven-out" | "hit" | "win" | "loss" }
  | { readonly is: "result"; readonly targets: readonly Target[]; readonly outcome: BetEnding };

export type Condition =
  | { readonly is: "all" | "any"; readonly of: readonly Condition[] }
  | { readonly is: "not"; readonly of: Condition }
  | { readonly is: "point-on" | "new-shooter" }
  | { readonly is: "happened"; readonly what: RollEvent }
  | {
      readonly is: "compare";
      readonly left: Amount;
      readonly by: Comparison;
      readonly right: Amount;
    }
  | {
      readonly is: "money";
      readonly left: MoneyKind;
      readonly by: Comparison;
      readonly right: Amount;
    }
  | { readonly is: "affordable"; readonly amount: Amount };

/** Dollars, as much as the table allows, or (for odds) a multiple of the flat bet. */
export type Size = Amount | { readonly is: "max" } | { readonly is: "times"; readonly by: number };

export interface BetSpot {
  readonly kind: TargetKind;
  readonly number?: number;
}

/** No targets means every bet. "winners" are the bets that won on the last roll and stayed up. */
export type BetSelection = readonly Target[] | "winners";

/**
 * Something to do with the chips. A stake that isn't constant stops at the table's maximum, as
 * every press does.
 */
export type Order = {
  /** Keeps to the bets whose number is the point, or to the others. */
  readonly only?: "point" | "not-point";
  /**
   * "proper" brings a place bet to the nearest stake that is paid in full. "units" makes each $5 into $6 on
   * the place 6 and 8. A press with either goes up to a proper stake. With neither, dollars are
   * taken as given.
   */
  readonly fit?: "proper" | "units";
} & (
  | { readonly is: "bet" | "set"; readonly on: readonly BetSpot[]; readonly size: Size }
  | {
      readonly is: "press" | "down" | "on" | "off";
      readonly on: BetSelection;
      readonly by?: Amount;
      /** In place of `by`. "power" and "parlay" add a bet's winnings, and so need it to have won. */
      readonly style?: "half" | "power" | "parlay";
      /** A press goes no higher. It is fitted as `by` is. */
      readonly upTo?: Amount;
    }
  /** Takes bets down, and puts as many units on the first of `to` that has no bet. */
  | { readonly is: "move"; readonly on: readonly Target[]; readonly to: readonly Spot[] }
);

/** A list that is this long takes no more entries: the amount is added to its last one. */
export const LONGEST_LIST = 60;

export type ListChange =
  | { readonly is: "cross-off"; readonly end: ListEnd }
  | { readonly is: "append"; readonly value: Amount }
  | { readonly is: "restart-list" };

export type StrategyAction = { readonly at: Span } & (
  | Order
  | ListChange
  | { readonly is: "assign"; readonly name: string; readonly value: Amount; readonly tally?: Tally }
  /** "collect" does nothing itself. The reader has put its condition on the presses. */
  | { readonly is: "collect"; readonly next?: "first-stake" | "same-stake" | "repeat" }
  | { readonly is: "stop" | "sit-out" }
);

export interface Rule<Action = StrategyAction> {
  readonly is: "rule";
  readonly when: Condition;
  readonly steps: readonly (Action | Rule<Action>)[];
  readonly otherwise: readonly (Action | Rule<Action>)[];
}

/** Something that is played as it was read, but may not be what was meant. */
export interface StrategyWarning {
  readonly line: number;
  readonly message: string;
}

export type StrategyStep = StrategyAction | Rule;

export type SettingName =
  | "title"
  | "length"
  | "minutes"
  | "playOut"
  | "shooterCap"
  | "list"
  | "unit"
  | "note"
  | `counter ${string}`;

/** The pace of a busy table. */
export const ROLLS_AN_HOUR = 100;

/** A strategy is data. All that it remembers is its counters and what its conditions ask about. */
export interface Strategy {
  /** The comment that it opens with. */
  readonly description: string;
  readonly lines: readonly string[];
  /** The player's own counters and those that the reader adds, with their starting values. */
  readonly counters: ReadonlyMap<string, Amount>;
  /** The list to cross off, as it starts. Its entries are constant. */
  readonly list?: readonly Amount[];
  readonly steps: readonly StrategyStep[];
  /** How many of the first steps only keep tallies. */
  readonly bookkeeping: number;
  /** The lines that set something for the whole session, and the title's. */
  readonly settingLines: ReadonlyMap<number, readonly SettingName[]>;
  /** What the reader had to assume. */
  readonly warnings: readonly StrategyWarning[];
  /** The dollars that the text itself gives its unit. They are already in its amounts. */
  readonly ownUnit?: number;
  readonly length?: Omit<SessionLength, "playOut">;
  /** The time that the length was written as. */
  readonly minutes?: number;
  readonly playOut: boolean;
  readonly shooterCap?: Amount;
}

export function literal(value: number): Amount {
  return { is: "number", value };
}

export function not(of: Condition): Condition {
  return of.is === "not" ? of.of : { is: "not", of };
}

export function isOrder(step: StrategyStep): step is StrategyAction & Order {
  return "on" in step;
}

/** Every action among some steps, however deep. */
export function actionsIn(steps: readonly StrategyStep[]): StrategyAction[] {
  return steps.flatMap((step) =>
    step.is === "rule" ? actionsIn([...step.steps, ...step.otherwise]) : step,
  );
}

/** The simple conditions that a condition is made of. */
export function testsOf(condition: Condition): Condition[] {
  if (condition.is === "not") return testsOf(condition.of);
  return "of" in condition ? condition.of.flatMap(testsOf) : [condition];
}

/** Every simple condition among some steps, however deep. */
export function testsIn(steps: readonly StrategyStep[]): Condition[] {
  return steps.flatMap((step) =>
    step.is === "rule"
      ? [...testsOf(step.when), ...testsIn([...step.steps, ...step.otherwise])]
      : [],
  );
}

/** The simple amounts that an amount is made of. */
export function termsOf(amount: Amount): Amount[] {
  if (amount.is === "pick") return [...amount.from, amount.index].flatMap(termsOf);
  return amount.is === "sum" ? [...termsOf(amount.left), ...termsOf(amount.right)] : [amount];
}

/** Whether an amount is the same all through a session. */
export function isConstant(amount: Amount): boolean {
  return termsOf(amount).every(({ is }) => ["number", "unit", "minimum", "maximum"].includes(is));
}

export function countersIn(amount: Amount): string[] {
  return termsOf(amount).flatMap((term) => (term.is === "counter" ? term.name : []));
}

/** The amounts that an action or a simple condition works out. */
export function amountsOf(part: StrategyAction | Condition): Amount[] {
  switch (part.is) {
    case "compare":
      return [part.left, part.right];
    case "money":
      return [part.right];
    case "affordable":
      return [part.amount];
    case "assign":
    case "append":
      return [part.value];
    case "bet":
    case "set":
      return part.size.is === "max" || part.size.is === "times" ? [] : [part.size];
    case "press":
    case "down":
      return [part.by ?? [], part.upTo ?? []].flat();
    default:
      return [];
  }
}
