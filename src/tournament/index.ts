export * from "./standings.ts";
