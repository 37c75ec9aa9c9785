export * from "./daily.ts";
export * from "./goal.ts";
export * from "./hints.ts";
export * from "./themes.ts";
export * from "./puzzle.ts";
export * from "./tags.ts";
