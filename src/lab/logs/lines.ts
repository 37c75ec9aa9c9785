// Finds the lines that hold rolls, among titles, comments, blank rows and shooters' names.
import { isName, isRollWord, wordsOf } from "./words.ts";

export interface Line {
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

/** Every line with something on it. A quoted cell stays on its row, whatever breaks it has. */
export function filledLines(tidied: string): Line[] {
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
  const [firstCell = "", name = ""] = /^"?(\p{L}+)"?[,;\t]/u.exec(text) ?? [];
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
export function countTitles(lines: readonly Line[]): number {
  const start = lines.findIndex(({ text }) => !isTitle(text));
  return start < 0 ? lines.length : start;
}
