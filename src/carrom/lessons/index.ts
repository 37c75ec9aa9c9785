export * from "./ids.ts";
export * from "./played-stroke.ts";
