import type { DrillName } from "../../../carrom/index.ts";

export const DRILL_TITLES = { slam: "drill-slam", clearance: "drill-clearance" } as const;

/** No misses is the best clearance, but nothing in is no best at the slam. */
export function isWorthShowing(drill: DrillName, best: number | null): best is number {
  return best !== null && (best > 0 || drill === "clearance");
}
