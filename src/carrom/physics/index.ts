export { strokeProblem } from "./check.ts";
export { PHYSICS } from "./constants.ts";
export { type AimGuide, aimGuide, directHitOf, type Slide } from "./guide.ts";
export { type Rest, type RestedCoin, simulate, type Simulation } from "./simulate.ts";
export { type Impact, type Pose, trace, type StrokeTrace } from "./trace.ts";
