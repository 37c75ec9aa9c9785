// Splits a log into its filled lines, with their separators made plain.
import { LOST } from "../../protocol/lost-characters.ts";

export interface RollLine {
  /** Counted from 1, as an editor does. */
  readonly number: number;
  readonly text: string;
}

const DATE = /\b(?:\d{4}-\d\d?-\d\d?|\d\d?-\d\d?-\d{4})\b/;

/** `#` starts a comment, but not as a column's heading, a shooter's number or a cell's error. */
const COMMENT = /(?!^#\d+[.)]? +[\d(-])(?:^|\s)#(?!\d*["']?[,;\t:]|\d+\s*:|N\/A|[A-Z/0]+[!?]).*/;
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
  // Trying from each figure of a long run would take minutes.
  const runs = text.match(/(?<!\d)\d+(?:\ufffd\d+){3,}/g);
  return runs !== null && runs.every((run) => /^[1-6](?:\ufffd[1-6])+$/.test(run));
}

/** Every line with something on it. A quoted cell stays on its row, whatever breaks it has. */
export function filledLines(tidied: string): RollLine[] {
  const rows = tidied.replace(QUOTED_CELL, (cell) => cell.replaceAll("\n", "\r")).split("\n");
  let next = 1;
  return rows.flatMap((row) => {
    const [number, parts] = [next, row.split("\r")];
    next += parts.length;
    const text = parts.join(" ").replace(/\s{100,}/g, " ");
    return EMPTY.test(text) ? [] : [{ number, text }];
  });
}

export function withoutComments(lines: readonly RollLine[]): RollLine[] {
  return lines
    .map((line) => ({ ...line, text: line.text.replace(COMMENT, "") }))
    .filter(({ text }) => !EMPTY.test(text));
}

/** Pairs with one mark inside them and another between them: `3,4 2,2` or `3 4, 2 2`. */
const PAIRED_LINE =
  /^(?:[^:]{1,60}:)? *\d(?:([,.:x])\d(?:[,;]?[ \t]+|[;|] *)(?:\d\1\d(?:[,;]?[ \t]+|[;|] *))*\d\1\d| \d(?:[,;|] *\d \d)+|, \d(?:[;|] *\d, \d)+)[ ,;.]*$/;
const LONGEST_PAIRED_LINE = 1_000_000;
const LOOSE_PAIR = /\b(\d)(?:, |[,.:x ])(\d)\b/g;

/** Joins such pairs with a plus, where most of them could be faces. */
export function joinLoosePairs(written: readonly RollLine[]): readonly RollLine[] {
  const lines = written.map((line) => ({
    ...line,
    text: line.text.replace(/\b(\d), ?(\d) ?=/g, "$1+$2="),
  }));
  const isPaired = ({ text }: RollLine): boolean =>
    text.length < LONGEST_PAIRED_LINE && PAIRED_LINE.test(text);
  const pairs = lines.filter(isPaired).flatMap(({ text }) => text.match(LOOSE_PAIR) ?? []);
  if (pairs.filter((pair) => !/[07-9]/.test(pair)).length * 2 <= pairs.length) return lines;
  return lines.map((line) =>
    isPaired(line) || /^ *\d(?:, |[,.:x ])\d *$/.test(line.text)
      ? { ...line, text: line.text.replace(LOOSE_PAIR, "$1+$2") }
      : line,
  );
}
