export { ShotGenerator } from "./candidates.ts";
export { findHint, type Hint } from "./coach.ts";
export { easeOf, mayPlayBack } from "./ease.ts";
export { type Evaluation, evaluateStroke } from "./evaluate.ts";
export { lineInto, lineToPocket, pathOf, type ShotLine } from "./lines.ts";
export { speedOf, strikeOfShot, successRate, withError } from "./noise.ts";
export { computerMove } from "./player.ts";
export { bestShot } from "./search.ts";
export { type ShooterView, shooterView } from "./shooter-view.ts";
export {
  type Accuracy,
  DEGREE,
  drawError,
  type Level,
  LEVELS,
  NO_ERROR,
  type Shot,
  type ShotKind,
  type Skill,
  SKILLS,
  STROKE_SECONDS,
  type StrokeError,
  velocityOf,
  WORK_PER_SECOND,
} from "./skill.ts";
