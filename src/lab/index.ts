export { type Answer, type AnswerFigure, type SampledSpread } from "./answer.ts";
export { type Bins, binsOf } from "./statistics.ts";
export { BUILT_INS, builtIn, EXAMPLES } from "./built-ins.ts";
export { strategyFromBets } from "./from-bets.ts";
export { parseStrategy, replayStrategy, traceStrategy } from "./from-text.ts";
export type { ParsedStrategy } from "./play/plan.ts";
export { createWorker, type Job, type JobResult } from "./jobs.ts";
export { readStrategy } from "./language/read.ts";
export type { Mistake, Strategy, StrategyWarning } from "./language/syntax.ts";
export { type LineReading, readBack, type StrategyReading } from "./language/read-back.ts";
export { KEYWORDS } from "./language/words.ts";
export {
  type Conditions,
  LAB_DEFAULTS,
  LAB_LIMITS,
  type LabRequest,
  type Method,
  METHODS,
  STRATEGY_LIMITS,
  type StrategyText,
  withCommas,
} from "./request.ts";
export { type LabProgress, runLab, type JobRunner } from "./run.ts";
export { type Trace, type TraceTurn, type TurnAction } from "./trace.ts";
export {
  chanceText,
  costText,
  lengthText,
  type Measure,
  methodText,
  moneyFigure,
  OUTCOME_MEASURES,
  pathMeasures,
} from "./wording.ts";
