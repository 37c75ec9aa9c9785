export { english } from "./in-english.ts";
export * from "./phrase.ts";
export * from "./refusal.ts";
