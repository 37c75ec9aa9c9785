export { describeDiagnosis } from "./describe-diagnosis.ts";
export { diagnose, type Diagnosis, type Intent, type Mistake } from "./diagnose.ts";
export { type Route, routesOf } from "./route.ts";
