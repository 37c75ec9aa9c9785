import { LOST, restoreApostrophes } from "../../protocol/lost-characters.ts";
import { isTaken } from "./words.ts";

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
