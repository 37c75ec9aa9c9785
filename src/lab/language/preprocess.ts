import { LOST, restoreApostrophes } from "../../protocol/lost-characters.ts";
import { builtIn } from "../built-ins.ts";
import { isTaken } from "./tokens.ts";

// Reads past the characters that a Windows-1252 strategy loses in decoding, where that is safe.
// Every replacement is one character for one, so that a mistake keeps its column.

/** Whether a space could not be mistaken for a lost ×, ÷, ½ or minus between `before` and `after`. */
function isSeparator(before: string, after: string): boolean {
  const nextWord = /^[a-z]+/i.exec(after)?.[0].toLowerCase();
  if (/\d$/.test(before)) {
    // "10 rolls", but not "2½units", "2×stake", "2×odds" or "odds 2×".
    if (/(?<![\d.])\d+$/.test(before) && /^unit/i.test(after)) return false;
    const mayMultiply = /odds[^\d,;]*[\d.]+$/i.test(before) || /^(x\b|[^\d,;]*odds)/i.test(after);
    return nextWord !== undefined && isTaken(nextWord) && !mayMultiply;
  }
  if (/[:;,.]$/.test(before)) return true;
  // "pass 10", but not "stake×2" or "stake – 5".
  const lastWord = /[a-z']+$/i.exec(before)?.[0].toLowerCase().replaceAll("'", "");
  if (lastWord !== undefined && isTaken(lastWord)) return true;
  return (nextWord !== undefined && isTaken(nextWord)) || after.trim() === "";
}

/**
 * A line with its lost apostrophes, quotes and spaces restored. Those that open it are indentation
 * or a bullet, and become `opening`. Any that is left is a mistake, unless it is in a remark.
 */
export function restoreLine(line: string, opening: " " | '"'): string {
  if (!line.includes(LOST)) return line;
  return restoreApostrophes(line)
    .replace(/^(\s*)\ufffd([a-z$][^\ufffd]*)\ufffd(?=\s*$)/i, '$1"$2"')
    .replace(/^[\s\ufffd]+/, (start) => start.replaceAll(LOST, opening))
    .replace(/\ufffd/g, (lost, at: number, text: string) =>
      isSeparator(text.slice(0, at), text.slice(at + 1)) ? " " : lost,
    );
}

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
