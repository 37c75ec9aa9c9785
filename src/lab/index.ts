export {
  type Answer,
  type MoneyCheckpoint,
  type AnswerFigure,
  type NeededBankroll,
  type PathFigures,
  PERCENTILES,
  type Percentiles,
  type MoneyChance,
  type SampledSpread,
} from "./answer.ts";
export { type Bins, binsOf } from "./bins.ts";
export { BUILT_INS, type BuiltIn, builtIn } from "./built-ins.ts";
export { strategyFromBets } from "./from-bets.ts";
export { createWorker, type Job, type JobResult } from "./jobs.ts";
export { EXAMPLES } from "./language/examples.ts";
export { type ParseResult, readStrategy } from "./language/read.ts";
export type { Mistake, Strategy } from "./language/syntax.ts";
export { findTitle } from "./language/title.ts";
export { KEYWORDS } from "./language/vocabulary.ts";
export { LAB_LIMITS, STRATEGY_LIMITS } from "./limits.ts";
export {
  type Conditions,
  LAB_DEFAULTS,
  type LabRequest,
  type Method,
  METHODS,
  type SessionLength,
  type StrategyText,
  withCommas,
} from "./request.ts";
export { type LabProgress, runLab, type JobRunner } from "./run.ts";
export { replayStrategy, type Trace, traceStrategy } from "./trace.ts";
export type { TurnAction as Act, TurnAction, TraceTurn } from "./turn.ts";
export {
  centsText,
  chanceFigure,
  chanceText,
  lengthText,
  type Measure,
  methodText,
  moneyFigure,
  OUTCOME_MEASURES,
  pathMeasures,
} from "./wording.ts";
