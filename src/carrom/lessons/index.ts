export * from "./ids.ts";
export * from "./played-stroke.ts";
export * from "./judge.ts";
export * from "./position.ts";
