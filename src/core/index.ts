export * from "./game.ts";
export * from "./random.ts";
export * from "./result.ts";
export * from "./text.ts";
