import { dollars } from "../craps/index.ts";
import type { RunResults } from "./figures.ts";
import { actionsIn, testsOf } from "./language/parts.ts";
import { type StrategyAction, isOrder, type StrategyStep } from "./language/syntax.ts";
import type { SessionPlan } from "./play/plan.ts";

const STAYING: readonly string[] = ["place", "buy", "inside", "outside", "across"];

/** A line that never acts is nearly always a slip, and would otherwise mislead in silence. */
function idleLines({ strategy }: SessionPlan, { exact, sample }: RunResults): string[] {
  const acting = exact?.actingLines ?? sample.actingLines;
  const idle = actionsIn(strategy.steps)
    .filter(isOrder)
    .filter(({ at }) => !acting.has(at.line));
  return [...new Map(idle.map((order) => [order.at.line, order.is]))].map(([line, kind]) => {
    const hint =
      kind === "bet" ? ' A bet is made only where there is none; "set" changes one.' : "";
    return `Line ${line} never changed a bet.${hint}`;
  });
}

/** The actions that are taken whatever the last roll, the counters and the money. */
function standingActions(steps: readonly StrategyStep[]): StrategyAction[] {
  return steps.flatMap((step) => {
    if (step.is !== "rule") return step;
    return testsOf(step.when).every(({ is }) => is === "point-on")
      ? standingActions(step.steps)
      : [];
  });
}

/** "after 3 hits: take down" holds for one roll, and a standing bet then goes straight back up. */
function undoneLines({ strategy }: SessionPlan): string[] {
  const standing = standingActions(strategy.steps).find(
    (action) => action.is === "bet" && action.on.some(({ kind }) => STAYING.includes(kind)),
  );
  if (!standing) return [];
  return strategy.steps.flatMap((step) => {
    if (step.is !== "rule" || !testsOf(step.when).some(({ is }) => is === "happened")) return [];
    const actions = actionsIn(step.steps);
    const down = actions.find((action) => action.is === "down" && !action.by);
    if (!down || actions.some(({ is }) => is === "sit-out" || is === "stop")) return [];
    return `Line ${standing.at.line} may put back what line ${down.at.line} takes down. Add "sit out" to wait for the next shooter.`;
  });
}

/** Bets that are off outlive a seven-out, so one "off" with no "on" rests them for good. */
function restingLines({ strategy }: SessionPlan): string[] {
  const actions = actionsIn(strategy.steps);
  const off = actions.find(({ is }) => is === "off");
  if (!off || actions.some(({ is }) => is === "on" || is === "down")) return [];
  return [
    `What line ${off.at.line} calls off stays off, even for the next shooter. To work it again, add a line such as "when the point is set: on".`,
  ];
}

export function notesOn(plan: SessionPlan, results: RunResults): string[] {
  const { whyNotExact, credit } = results;
  const notes = [...idleLines(plan, results), ...undoneLines(plan), ...restingLines(plan)];
  if (plan.bankroll < plan.unit) {
    notes.push(
      `The bankroll is below the ${dollars(plan.unit)} unit, and so is bust from the start.`,
    );
  }
  if (whyNotExact) notes.push(`It is sampled, not exact, because ${whyNotExact}.`);
  if (!credit)
    notes.push("No bankroll covers every bet: with money enough, it passes a table limit.");
  return notes;
}
