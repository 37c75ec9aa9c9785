export const DRILL_TITLES = { slam: "drill-slam", clearance: "drill-clearance" } as const;
