// Reads a strategy's text before it is played. Workers are given the result, and never load this.
import { ok, printable, refuse, type Result } from "../core/index.ts";
import { TABLES } from "../craps/index.ts";
import { describeMistake } from "./language/describe-mistake.ts";
import { readStrategy } from "./language/read.ts";
import { warningNotes } from "./language/warnings.ts";
import type { LoggedRoll } from "./logs/index.ts";
import { type ParsedStrategy, planOf, type SessionPlan } from "./play/plan.ts";
import { checkConditions, type Conditions, LAB_DEFAULTS, type StrategyText } from "./request.ts";
import { replayParsed, type Trace, traceParsed } from "./trace.ts";

export function parseStrategy(
  { name, text }: StrategyText,
  conditions: Conditions,
): Result<ParsedStrategy> {
  const refusal = checkConditions(conditions);
  if (refusal) return refusal;
  const read = readStrategy(text, conditions);
  if (!read.ok) {
    const mistakes = read.mistakes.map((mistake) => describeMistake(name, text, mistake));
    return refuse("bad-strategy", mistakes.join("\n\n"));
  }
  const {
    rules = TABLES.casino,
    unit = LAB_DEFAULTS.unit,
    bankroll = LAB_DEFAULTS.bankroll,
  } = conditions;
  return ok({
    name: printable(name),
    strategy: read.value,
    warnings: warningNotes(read.value, { rules, unit, bankroll }),
  });
}

export function makePlan(strategy: StrategyText, conditions: Conditions): Result<SessionPlan> {
  const parsed = parseStrategy(strategy, conditions);
  return parsed.ok ? ok(planOf(parsed.value, conditions)) : parsed;
}

/** The first session that the seed gives, on the plain rules engine. */
export function traceStrategy(strategy: StrategyText, conditions: Conditions = {}): Result<Trace> {
  const parsed = parseStrategy(strategy, conditions);
  return parsed.ok ? traceParsed(parsed.value, conditions) : parsed;
}

/** Plays a strategy on recorded dice: all of them, unless the session is given a length. */
export function replayStrategy(
  strategy: StrategyText,
  conditions: Conditions,
  rolls: readonly LoggedRoll[],
): Result<Trace> {
  const parsed = parseStrategy(strategy, conditions);
  return parsed.ok ? replayParsed(parsed.value, conditions, rolls) : parsed;
}
