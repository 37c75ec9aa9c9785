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
export { type Bins, binsOf } from "./statistics.ts";
export { BUILT_INS, type BuiltIn, builtIn, EXAMPLES } from "./built-ins.ts";
export { strategyFromBets } from "./from-bets.ts";
export { createWorker, type Job, type JobResult } from "./jobs.ts";
export { type ParseResult, readStrategy } from "./language/read.ts";
export type { Mistake, Strategy } from "./language/syntax.ts";
export { findTitle } from "./language/preprocess.ts";
export { KEYWORDS } from "./language/tokens.ts";
export {
  type Conditions,
  LAB_DEFAULTS,
  LAB_LIMITS,
  type LabRequest,
  type Method,
  METHODS,
  type SessionLength,
  STRATEGY_LIMITS,
  type StrategyText,
  withCommas,
} from "./request.ts";
export { type LabProgress, runLab, type JobRunner } from "./run.ts";
export {
  replayStrategy,
  type Trace,
  traceStrategy,
  type TraceTurn,
  type TurnAction,
  type TurnAction as Act,
} from "./trace.ts";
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
