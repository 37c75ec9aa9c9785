import { refuse, type Refused } from "../../core/index.ts";
import { describeMistake } from "../language/read.ts";
import type { StrategyFault } from "./decide.ts";
import type { SessionPlan } from "./plan.ts";

const SUGGESTIONS = new Map([
  ["over-limit", 'Bet less, or guard it, as in "if stake is over the table maximum: reset stake".'],
  ["under-minimum", "Raise the bet or the unit, or choose a table with a lower minimum."],
  ["not-in-units", "Change the bet, or the unit that it is counted in."],
  ["not-offered", "Take this out, or choose another table."],
  ["locked", "Leave this bet out of the change."],
]);

/** Ends a run that reached something which the table refuses. */
export class StrategyError extends Error {
  readonly refused: Refused;

  constructor(plan: SessionPlan, fault: StrategyFault) {
    super(fault.refusal.message);
    this.refused = refuseFault(plan, fault);
  }
}

function refuseFault({ name, strategy }: SessionPlan, { action, refusal }: StrategyFault): Refused {
  if (!action) return refuse(refusal.code, `${name}: ${refusal.message}`);
  const mistake = {
    ...action.at,
    message: refusal.message,
    suggestion: SUGGESTIONS.get(refusal.code) ?? "Change it, or add a condition that avoids this.",
  };
  return refuse("strategy-refused", describeMistake(name, strategy.lines.join("\n"), mistake));
}
