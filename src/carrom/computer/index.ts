export { findHint, type Hint, judgeChoice, type StrokeReview } from "./coach.ts";
export {
  type Level,
  LEVELS,
  type ShotKind,
  type Skill,
  SKILLS,
  STROKE_SECONDS,
  WORK_PER_SECOND,
} from "./skill.ts";
export { computerMove } from "./player.ts";
