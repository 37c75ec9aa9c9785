// Finds the lines that hold rolls, among titles, comments, blank rows and shooters' names.
import { LOST } from "../../protocol/lost-characters.ts";
import { isName, isRollWord, wordsOf } from "./words.ts";

export interface RollLine {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly text: string;
}

const SHOOTER = /^[^:]{1,60}:/;
const DETAIL = /^\W*(?:date|time|casino|table|session|title|notes?|bankroll|buy-?in)\s*:/i;
const DATE = /\b(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4})\b/;
/** A title is short, so the start of a line is enough to judge it by. */
const TITLE_LENGTH = 400;

/** `#` starts a comment, but not as a column's heading, a shooter's number or a cell's error. */
const COMMENT = /(?:^|\s)#(?!\d*["']?[,;\t:]|\d+\s*:|N\/A|[A-Z/0]+[!?]).*/;
/** Blank rows, rules, code fences and a spreadsheet's note of its separator. */
const EMPTY = /^[\s,;|"=_-]*$|^'''\w*$|^"?sep=.?"?$/i;
const QUOTED_CELL = /(?<=^|[,;\t])"[^"]{0,500}"(?=[,;\t]|$)/gm;

/** Two faces on their own, with a lost character between them. */
const LOST_IN_PAIR = /(?<![\d+/-]|\d ?\ufffd ?)([1-6])( ?)\ufffd\2([1-6])(?![\d+/-]| ?\ufffd ?\d)/g;
const CALL = /^(?:yo|hard|easy|seven|out|)$/i;

/**
 * Restores the dashes and spaces that a Windows-1252 log loses in decoding. Between totals either
 * will do. In a name or a title, a lost character stays.
 */
export function restoreSeparators(text: string): string {
  if (!text.includes(LOST)) return text;
  return text
    .replace(/\b(\d{4}|\d\d?)\ufffd(\d\d?)\ufffd(\d{4}|\d\d?)\b/g, (all) => {
      const dashed = all.replaceAll(LOST, "-");
      return DATE.test(dashed) ? dashed : all;
    })
    .replace(LOST_IN_PAIR, "$1-$3")
    .replace(/\ufffd(?=\d)|(?<=\d)\ufffd/g, " ")
    .replace(/[\p{L}\ufffd]+/gu, (word) => {
      const parts = word.split(LOST);
      return parts.every((part) => CALL.test(part) || /^[TEBO]+$/.test(part))
        ? parts.join(" ")
        : word;
    });
}

/** Whether lost characters join long runs of figures that are all faces: totals, or else pairs. */
export function hidesPairs(text: string): boolean {
  const runs = text.match(/\d+(?:\ufffd\d+){3,}/g);
  return runs !== null && runs.every((run) => /^[1-6](?:\ufffd[1-6])+$/.test(run));
}

/** Every line with something on it. A quoted cell stays on its row, whatever breaks it has. */
export function filledLines(tidied: string): RollLine[] {
  const rows = tidied.replace(QUOTED_CELL, (cell) => cell.replaceAll("\n", "\r")).split("\n");
  let next = 1;
  return rows.flatMap((row) => {
    const [number, parts] = [next, row.split("\r")];
    next += parts.length;
    const text = parts.join(" ").replace(COMMENT, "");
    return EMPTY.test(text) || DETAIL.test(text) ? [] : [{ number, text }];
  });
}

/** Drops `Name:`, or a name in a spreadsheet's first cell. */
export function withoutShooter(text: string): string {
  const [firstCell = "", name = ""] = /^"?([\p{L}\ufffd]+)"?[,;\t]/u.exec(text) ?? [];
  if (isName(name)) return text.slice(firstCell.length);
  const label = SHOOTER.exec(text)?.[0] ?? "";
  const labelWords = wordsOf(label.slice(0, -1));
  const holdsRolls = labelWords.filter((word) => /\d/.test(word) && isRollWord(word)).length > 1;
  return holdsRolls ? text : text.slice(label.length);
}

/** Prose or a date, with few words that could be rolls. A line of rolls with a typo is not one. */
function isTitle(text: string): boolean {
  if (isName(text.trim())) return true;
  const words = wordsOf(withoutShooter(text.trim().slice(0, TITLE_LENGTH)));
  const others = words.filter((word) => !isRollWord(word));
  if (!others.some((word) => /\p{L}{2}|^d\d$|^\p{L}$/u.test(word) || DATE.test(word))) {
    return words.length === 0;
  }
  const isEven = others.length * 2 === words.length;
  return others.length * 2 > words.length || (isEven && others[0] === words[0]);
}

/** How many lines stand before the first with rolls on it. */
export function countTitles(lines: readonly RollLine[]): number {
  const start = lines.findIndex(({ text }) => !isTitle(text));
  return start < 0 ? lines.length : start;
}
