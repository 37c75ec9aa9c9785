export * from "./daily.ts";
export * from "./goal.ts";
export * from "./themes.ts";
