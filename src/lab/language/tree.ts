// Ways to build, search and rewrite rules, for the reader's draft and the finished strategy alike.
import {
  type Amount,
  type Comparison,
  type Condition,
  type KeptCounter,
  literal,
  not,
  type Operator,
  type RollEvent,
  type Rule,
  type Tally,
} from "./syntax.ts";

interface Named {
  readonly is: string;
}

export type Steps<Action> = readonly (Action | Rule<Action>)[];

export function sum(left: Amount, by: Operator, right: Amount): Amount {
  return { is: "sum", left, by, right };
}

export function happened(what: RollEvent): Condition {
  return { is: "happened", what };
}

export const POINT_ON: Condition = { is: "point-on" };
export const HIT = happened({ is: "hit" });
export const WIN = happened({ is: "win" });
export const LOSS = happened({ is: "loss" });
export const POINT_MADE = happened({ is: "point-made" });
export const SEVEN_OUT = happened({ is: "seven-out" });

export function kept(name: KeptCounter): Amount {
  return { is: "counter", name };
}

/** A counter for the reader to keep. It is named once the whole strategy has been read. */
export function tallyOf(tally: Tally): Amount {
  return { is: "counter", name: "", tally };
}

export function compared(left: Amount, by: Comparison, value: number): Condition {
  return { is: "compare", left, by, right: literal(value) };
}

export function joined(is: "all" | "any", of: readonly Condition[]): Condition {
  return of.length === 1 && of[0] ? of[0] : { is, of };
}

/** Some steps under a condition. With no condition, they are as they were. */
export function under<Action>(path: readonly Condition[], steps: Steps<Action>): Steps<Action> {
  if (path.length === 0) return steps;
  return [{ is: "rule", when: joined("all", path), steps, otherwise: [] }];
}

export function isRule<Action extends Named>(step: Action | Rule<Action>): step is Rule<Action> {
  return step.is === "rule";
}

/** An action, and the conditions that must hold for it to be reached. */
export interface Governed<Action> {
  readonly action: Action;
  readonly path: readonly Condition[];
}

export function governed<Action extends Named>(
  steps: Steps<Action>,
  path: readonly Condition[] = [],
): Governed<Action>[] {
  return steps.flatMap((step) =>
    isRule(step)
      ? [
          ...governed(step.steps, [...path, step.when]),
          ...governed(step.otherwise, [...path, not(step.when)]),
        ]
      : { action: step, path },
  );
}

/** Puts steps in place of each action. A rule that is left with none goes too. */
export function replaceActions<From extends Named, To>(
  steps: Steps<From>,
  replace: (action: From, path: readonly Condition[]) => Steps<To>,
  path: readonly Condition[] = [],
): Steps<To> {
  return steps.flatMap((step): Steps<To> => {
    if (!isRule(step)) return replace(step, path);
    const { when } = step;
    const inner = replaceActions(step.steps, replace, [...path, when]);
    const otherwise = replaceActions(step.otherwise, replace, [...path, not(when)]);
    return inner.length + otherwise.length > 0
      ? [{ is: "rule", when, steps: inner, otherwise }]
      : [];
  });
}

/** Any object in a tree, as far as a rewriting needs to know it. */
export type TreeNode = Amount | Condition | { readonly is?: undefined; readonly number?: number };

/** A copy of a tree with some nodes replaced, innermost first. Each must be replaced by its like. */
export function rewritten<Tree>(tree: Tree, replace: (node: TreeNode) => object | undefined): Tree {
  const visit = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(visit);
    if (typeof value !== "object" || value === null) return value;
    const node = Object.fromEntries(Object.entries(value).map(([key, part]) => [key, visit(part)]));
    return replace(node) ?? node;
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Like is replaced by like.
  return visit(tree) as Tree;
}

export function hasNode(tree: unknown, isWanted: (node: TreeNode) => boolean): boolean {
  if (typeof tree !== "object" || tree === null) return false;
  return isWanted(tree) || Object.values(tree).some((part) => hasNode(part, isWanted));
}

/** Conditions and amounts never change, and a long strategy compares each with many others. */
const texts = new WeakMap<object, string>();

function textOfTree(tree: unknown): string {
  if (typeof tree !== "object" || tree === null) return JSON.stringify(tree);
  const text = texts.get(tree) ?? JSON.stringify(tree);
  texts.set(tree, text);
  return text;
}

export function isSame(one: unknown, other: unknown): boolean {
  return textOfTree(one) === textOfTree(other);
}

/** The tests that must all hold for some conditions to hold. */
export function required(path: readonly Condition[]): Condition[] {
  return path.flatMap((condition) => (condition.is === "all" ? required(condition.of) : condition));
}

/** The tests that some conditions may need to hold, leaving out those that they deny. */
function affirmed(path: readonly Condition[]): Condition[] {
  return path.flatMap((test) =>
    test.is === "all" || test.is === "any" ? affirmed(test.of) : test.is === "not" ? [] : test,
  );
}

/** The things that some conditions ask the last roll to have done. */
export function eventsIn(path: readonly Condition[]): RollEvent[] {
  return affirmed(path).flatMap((test) => (test.is === "happened" ? test.what : []));
}

export function isWinning(event: RollEvent): boolean {
  return (
    event.is === "hit" || event.is === "win" || (event.is === "result" && event.outcome === "won")
  );
}

export function isLosing(event: RollEvent): boolean {
  const { is } = event;
  return is === "loss" || is === "seven-out" || (is === "result" && event.outcome === "lost");
}

/** The counts that some conditions wait for: the 2 of "after 2 hits". */
export function countsIn(
  path: readonly Condition[],
): { of: Amount & { is: "counter" }; by: Comparison; count: number }[] {
  return affirmed(path).flatMap((test) =>
    test.is === "compare" && test.left.is === "counter" && test.right.is === "number"
      ? { of: test.left, by: test.by, count: test.right.value }
      : [],
  );
}

export type Outcome = "won" | "lost";

/** Whether some conditions wait for a win or for a loss, if they wait for either. */
export function outcomeOf(path: readonly Condition[]): Outcome | undefined {
  const events = eventsIn(path);
  return events.some(isWinning) ? "won" : events.some(isLosing) ? "lost" : undefined;
}
