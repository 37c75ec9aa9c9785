export { findHint, type Hint, judgeChoice, type StrokeReview } from "./coach.ts";
export {
  type Level,
  LEVELS,
  type Skill,
  SKILLS,
  STROKE_SECONDS,
  WORK_PER_SECOND,
} from "./levels.ts";
export { computerMove } from "./player.ts";
export type { ShotKind } from "./shot.ts";
