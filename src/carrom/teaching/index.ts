export { describeDiagnosis, describeStrikerIn, describeUntouched } from "./describe-diagnosis.ts";
export { diagnose, type Diagnosis, type Intent, type Mistake } from "./diagnose.ts";
export { describeMoment, describeRetry, MOMENT_TITLES } from "./describe-moment.ts";
export { lessonFor } from "./lesson-for.ts";
export type { StruckStroke } from "./moment.ts";
export { type BoardReview, type Moment, reviewBoard } from "./review.ts";
export { nearestLevel } from "./steadiness.ts";
export { type Route, routesOf } from "./route.ts";
export { potsFairly } from "./suggestions.ts";
