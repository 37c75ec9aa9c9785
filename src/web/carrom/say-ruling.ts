import type { Words } from "../../words/index.ts";
import { say } from "../language/words.ts";

/** Says what `describeEvent` gives. */
export function sayRuling(words: Words): string {
  return say(words);
}
