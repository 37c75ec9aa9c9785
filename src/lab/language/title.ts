import { builtIn } from "../built-ins.ts";
import { isTaken } from "./vocabulary.ts";

const LABELLED = /^\s*(?:name|title|strategy|system)\s*:/i;
/** Capitalised words alone, with no figure and no colon. */
const HEADING = /^\s*\p{Lu}[\p{L}\s'\ufffd-]*$/u;
/** A line with one of these may be a rule with a slip in it, which must be shown and not skipped. */
const RULE_WORDS =
  /\b(?:when|if|unless|after|once|for|with|bets?|odds|max|full|min|minimum|units?|starts|stop|out|off|down|it)\b/i;

function isTitle(line: string, later: string): boolean {
  if (LABELLED.test(line)) return true;
  if (!builtIn(line) && (!HEADING.test(line) || RULE_WORDS.test(line))) return false;
  const words =
    line
      .toLowerCase()
      .replaceAll("'", "")
      .match(/\p{L}+/gu) ?? [];
  const isCounter = (word: string): boolean => later.includes(`${word} starts`);
  return !words.some(isCounter) && words.some((word) => !isTaken(word));
}

/** The index of a first line such as "Grandpa's system", if rules follow it. Otherwise -1. */
export function findTitle(lines: readonly string[]): number {
  const at = lines.findIndex((line) => line.trim() !== "");
  const [first = "", ...rest] = lines.slice(at);
  const later = rest.join("\n").toLowerCase();
  return later.trim() !== "" && isTitle(first, later) ? at : -1;
}

export function withTitleAsRemark(lines: readonly string[]): readonly string[] {
  const title = findTitle(lines);
  return lines.map((line, at) => (at === title ? `# ${line.replace(LABELLED, "").trim()}` : line));
}
