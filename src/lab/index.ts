export {
  type Answer,
  type CoursePoint,
  type Figure,
  type NeededBankroll,
  type PathFigures,
  PERCENTILES,
  type Percentiles,
  type Share,
  type Spread,
} from "./answer.ts";
export { LAB_LIMITS, STRATEGY_LIMITS } from "./limits.ts";
export {
  type Conditions,
  LAB_DEFAULTS,
  type LabRequest,
  type Method,
  METHODS,
  type SessionLength,
  type StrategyText,
} from "./request.ts";
