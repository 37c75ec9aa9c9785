// Which lines of a pasted list are entries, and each without the chat's or the list's own marks.
import { plainDigits } from "../core/index.ts";

const LINE_END = /\r\n?|[\n\v\u2028\u2029]/;
/** Chat apps put these round their lists' numbers. Joiners are kept, since names need them. */
const UNSEEN = /[\u200b\u200e\u200f\u202a-\u202c\u2060\u2066-\u2069\ufeff]/g;
const TIME = String.raw`\p{Nd}{1,2}[:.]\p{Nd}{2}`;
/** "[31/12, 6:42 pm] Rao: ", "31/12/26, 18:42 - Rao: ", and "Rao, [31.12.26 18:42]" on its own. */
const CHAT_STAMP = new RegExp(
  String.raw`^(?:\[[^\]]{0,20}${TIME}[^\]]{0,24}\]|[\p{Nd}/.-]{5,10},?\s${TIME}[^-]{0,10}-)(?:[^:]{1,60}:)?` +
    String.raw`|^[^[]{1,60}\[[^\]]{0,20}${TIME}[^\]]{0,24}\]:?$`,
  "u",
);
const KEYCAPS = /^(?:\d\ufe0f?\u20e3)+/;
const EMOJI = /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}✓]\ufe0f?\u200d?)+/gu;
/** A star that is closed again makes bold, not a bullet. */
const BULLET = /^(?:[-•‣◦▪●·–—>]\s*|\*\s+|\*(?=[^*]*$))+/;
const EMPHASIS = /\*|(?<![\p{L}\p{M}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const STRUCK_OUT = /~.+~/;
/** "1.", "2)", "(3)", "4 -", "#5", and a number in a column of its own. */
const NUMBER =
  /^(?:[#(]?(\p{Nd}{1,3})\s*(?:[.):।۔]+(?!\p{Nd})|[-–—](?!\p{Nd})|\t)|#(\p{Nd}{1,3})\s)\s*/u;
const BARE_NUMBER = /^(\p{Nd}{1,3})(?:\s+|$|(?=\p{Lu}))/u;
/** What may be the next number of a list that is all on one line. */
const LATER_NUMBER = /(?<![,;،\s])\s+(?<!\([^)]{0,40})(\p{Nd}{1,3})[.)](?=\s*\p{L})/gu;
/** A whole chat message that says its sender is playing. */
const ME_TOO = /^(?:me(?: too| also)?|(?:i['’]?m |i am |count me )?in|yes|\+1)[.!\s]*$/i;
const SENDER = /(?:\]|\s-)\s*([^:\]]+):$/;
const HAS_WORDS = /[\p{L}\p{N}]/u;
/** The heading of a spreadsheet's column of names, in each of Parlour's languages. */
const COLUMN_HEADING =
  /(?:^|[\t,;])\s*"?(?:(?:full |player'?s? |team )?names?|(?:players?|teams?|participants?)(?: 1(?=[\t,;]\s*player 2$))?|नाम|खिलाड़ी|பெயர்|নাম|නම|نام)"?\s*(?:$|[\t,;])/i;

export interface ListLine {
  readonly text: string;
  /** Counted from 1. */
  readonly line: number;
  /** The number written beside it. */
  readonly number?: number;
  readonly hasBullet?: boolean;
}

export interface EntryLine extends ListLine {
  /** In a list of several parts, the heading of its own. */
  readonly heading?: ListLine;
}

export interface LeftOutLine extends ListLine {
  /** The line as it would have to be written to be an entry, if it could be one. */
  readonly asEntry?: string;
}

interface MarkedLine extends ListLine {
  readonly hasBullet: boolean;
  /** When a chat message was sent, and by whom. Empty for any other line. */
  readonly stamp: string;
}

export function withoutMarker(text: string): string {
  const bare = text.trim().replace(BULLET, "").replace(NUMBER, "").trim();
  return /^".+"$/.test(bare) ? bare.slice(1, -1) : bare;
}

/** A number and a name, and then another: a whole list on one line. */
export function hasSeveralNumbers({ text, number }: ListLine): boolean {
  const [, ...rest] = text.split(/[,;،]/);
  return number !== undefined && rest.some((piece) => NUMBER.test(piece.trim()));
}

/** "Ann 2. Bo", after the number 1, becomes "Ann, 2. Bo". */
function withCommas(text: string, number: number): string {
  let next = number + 1;
  return text.replace(LATER_NUMBER, (marker, digits: string) => {
    if (Number(plainDigits(digits)) !== next) return marker;
    next++;
    return `,${marker}`;
  });
}

function readMarks(typed: string, at: number): MarkedLine {
  const said = typed
    .trim()
    .replace(CHAT_STAMP, "")
    .trim()
    .replace(/^🔟/u, "10.")
    .replace(KEYCAPS, (keys) => `${keys.replace(/\D/g, "")}.`);
  const plain = said.replace(EMOJI, " ").trim();
  const text = plain.replace(BULLET, "").replace(EMPHASIS, "").trim();
  const [, digits, afterHash] = NUMBER.exec(text) ?? [];
  const written = digits ?? afterHash;
  const number = written === undefined ? undefined : Number(plainDigits(written));
  return {
    text: number === undefined ? text : withCommas(text.replace(NUMBER, ""), number),
    line: at + 1,
    ...(number !== undefined && { number }),
    hasBullet: BULLET.test(plain) || said.search(EMOJI) === 0,
    stamp: CHAT_STAMP.exec(typed.trim())?.[0] ?? "",
  };
}

/** "2 Bo" is numbered only where the list counts up to it, since "7 Stars" can be a name. */
function withCounting(lines: readonly MarkedLine[]): readonly MarkedLine[] {
  let last = 0;
  const counted = lines.map((line) => {
    const bare = line.number === undefined && BARE_NUMBER.exec(line.text);
    if (bare && Number(plainDigits(bare[1]!)) === last + 1) {
      return { ...line, number: ++last, text: line.text.slice(bare[0].length) };
    }
    last = line.number ?? last;
    return line;
  });
  return last > 1 ? counted : lines;
}

/**
 * A list has parts if a heading comes between its entries: a line that ends in a colon, or one
 * after which the numbers start again. "Women" and "Not coming" look alike, so all are entries.
 */
function underHeadings(entries: readonly ListLine[], leftOut: readonly ListLine[]): EntryLine[] {
  const candidates = leftOut.filter(({ text }) => !STRUCK_OUT.test(text));
  let passed = 0;
  let heading: ListLine | undefined;
  const headed = entries.map((entry, at): EntryLine => {
    const before = entries[at - 1];
    const from = passed;
    while ((candidates[passed]?.line ?? Infinity) < entry.line) passed++;
    const between = candidates.slice(from, passed);
    const startsAgain = entry.number !== undefined && entry.number <= (before?.number ?? 0);
    heading =
      between.findLast(({ text }) => text.endsWith(":")) ??
      (startsAgain ? between.at(-1) : heading);
    return heading ? { ...entry, heading } : entry;
  });
  return headed.some((each) => each.heading !== headed[0]!.heading) ? headed : [...entries];
}

/** In a numbered or bulleted list, only the lines so marked are entries. Blank ones are neither. */
export function listLines(list: string): { entries: EntryLine[]; leftOut: LeftOutLine[] } {
  const marked = withCounting(list.replace(UNSEEN, "").split(LINE_END).map(readMarks));
  const lines = marked.filter(({ text }) => HAS_WORDS.test(text));
  const numbers = marked.flatMap(({ number }) => number ?? []);
  const isNumbered = numbers.length > 1 || lines.some(hasSeveralNumbers);
  const isBulleted = lines.filter(({ hasBullet }) => hasBullet).length > 1;
  const isOneMessage = lines.length > 1 && lines.slice(1).every(({ stamp }) => !stamp);
  const next = numbers.reduce((most, number) => Math.max(most, number), 0) + 1;
  const marker = isNumbered ? `${next}. ` : isBulleted ? "- " : "";
  const entries: ListLine[] = [];
  const leftOut: LeftOutLine[] = [];
  for (const [at, each] of lines.entries()) {
    const { text, line, number, hasBullet, stamp } = each;
    const isUnmarked = isNumbered ? number === undefined : isBulleted && !hasBullet;
    const opensMessage = marker === "" && stamp !== "" && isOneMessage && !/[,;،]/.test(text);
    const isChat = stamp !== "" && number === undefined;
    const sender = isChat && ME_TOO.test(text) && SENDER.exec(stamp)?.[1];
    if (at === 0 && number === undefined && COLUMN_HEADING.test(text)) {
      leftOut.push({ text, line });
    } else if (sender) {
      leftOut.push({ text: `${sender}: ${text}`, line, asEntry: `${stamp} ${marker}${sender}` });
    } else if (
      isUnmarked ||
      (isChat && /[?؟]/.test(text)) ||
      opensMessage ||
      STRUCK_OUT.test(text) ||
      (number === undefined && text.endsWith(":"))
    ) {
      leftOut.push({ text, line, asEntry: marker + text.replace(/~|:$/g, "") });
    } else entries.push(each);
  }
  const headed = underHeadings(entries, leftOut);
  const headings = new Set(headed.map(({ heading }) => heading));
  return { entries: headed, leftOut: leftOut.filter((each) => !headings.has(each)) };
}

/** The list with one of its lines written anew. */
export function withLine(list: string, line: number, text: string): string {
  return list
    .split(LINE_END)
    .with(line - 1, text)
    .join("\n");
}

/** The list with these entries struck out, so that each can be taken in again. */
export function withStruckOut(list: string, entries: readonly ListLine[]): string {
  return entries.reduce((struck, { line, text, number, hasBullet }) => {
    const marker = number === undefined ? (hasBullet ? "- " : "") : `${number}. `;
    return withLine(struck, line, `${marker}~${text}~`);
  }, list);
}
