import type { StrategyAction, Amount, Condition, StrategyStep } from "./syntax.ts";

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
      return [part.value];
    case "bet":
    case "set":
      return part.size.is === "max" || part.size.is === "times" ? [] : [part.size];
    case "press":
    case "down":
      return part.by ? [part.by] : [];
    default:
      return [];
  }
}
