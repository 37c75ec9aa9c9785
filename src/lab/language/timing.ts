import {
  type BetKind,
  betName,
  CATALOGUE,
  isBetKind,
  OPENING_PUCK,
  type Puck,
} from "../../craps/index.ts";
import type { Condition, Mistake, StrategyStep } from "./syntax.ts";

const WITH_POINT: Puck = { point: 6, newShooter: false, afterSeven: false };

/** The puck that a condition insists on, if it says outright whether there is a point. */
function puckFor(condition: Condition): Puck | undefined {
  if (condition.is === "point-on") return WITH_POINT;
  if (condition.is === "not") return condition.of.is === "point-on" ? OPENING_PUCK : undefined;
  return condition.is === "all" ? condition.of.map(puckFor).find(Boolean) : undefined;
}

/** Odds on the line have a number to go on only while there is a point. */
function isClosed(kind: BetKind, puck: Puck): boolean {
  const { closed, family, readsPoint = false } = CATALOGUE[kind];
  return family === "odds" ? readsPoint && puck.point === null : Boolean(closed?.(puck));
}

/** Bets wait for their moment. These are under a condition that rules their moment out. */
export function untimelyBets(steps: readonly StrategyStep[], puck?: Puck): Mistake[] {
  return steps.flatMap((step) => {
    if (step.is === "rule") {
      const inside = untimelyBets(step.steps, puckFor(step.when) ?? puck);
      return [...inside, ...untimelyBets(step.otherwise, puck)];
    }
    const kind = step.is === "bet" ? step.on[0]?.kind : undefined;
    if (!puck || !kind || !isBetKind(kind) || !isClosed(kind, puck)) return [];
    const moment = puck.point === null ? "on the come-out" : "while a point is on";
    const message = `The table takes no bet on ${betName({ kind })} ${moment}.`;
    return {
      ...step.at,
      message,
      suggestion: "Leave the condition out: a bet waits for its moment.",
    };
  });
}
