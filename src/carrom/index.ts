export * from "./board.ts";
export * from "./computer/index.ts";
export * from "./physics/index.ts";
export * from "./rules/index.ts";
export * from "./wording/index.ts";
