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
}

export interface LeftOutLine extends ListLine {
  /** The line as it would have to be written to be an entry, if it could be one. */
  readonly asEntry?: string;
}

interface MarkedLine extends ListLine {
  readonly hasBullet: boolean;
  readonly hasStamp: boolean;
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
  const number = digits ?? afterHash;
  return {
    text: text.replace(NUMBER, ""),
    line: at + 1,
    ...(number !== undefined && { number: Number(plainDigits(number)) }),
    hasBullet: BULLET.test(plain) || said.search(EMOJI) === 0,
    hasStamp: CHAT_STAMP.test(typed.trim()),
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

/** In a numbered or bulleted list, only the lines so marked are entries. Blank ones are neither. */
export function listLines(list: string): { entries: ListLine[]; leftOut: LeftOutLine[] } {
  const marked = withCounting(list.replace(UNSEEN, "").split(LINE_END).map(readMarks));
  const lines = marked.filter(({ text }) => HAS_WORDS.test(text));
  const numbers = marked.flatMap(({ number }) => number ?? []);
  const isNumbered = numbers.length > 1 || lines.some(hasSeveralNumbers);
  const isBulleted = lines.filter(({ hasBullet }) => hasBullet).length > 1;
  const isOneMessage = lines.length > 1 && lines.slice(1).every(({ hasStamp }) => !hasStamp);
  const next = numbers.reduce((most, number) => Math.max(most, number), 0) + 1;
  const marker = isNumbered ? `${next}. ` : isBulleted ? "- " : "";
  const entries: ListLine[] = [];
  const leftOut: LeftOutLine[] = [];
  for (const [at, each] of lines.entries()) {
    const { text, line, number, hasBullet, hasStamp } = each;
    const isUnmarked = isNumbered ? number === undefined : isBulleted && !hasBullet;
    const opensMessage = marker === "" && hasStamp && isOneMessage && !/[,;،]/.test(text);
    if (at === 0 && number === undefined && COLUMN_HEADING.test(text)) {
      leftOut.push({ text, line });
    } else if (
      isUnmarked ||
      opensMessage ||
      STRUCK_OUT.test(text) ||
      (number === undefined && text.endsWith(":"))
    ) {
      leftOut.push({ text, line, asEntry: marker + text.replace(/~|:$/g, "") });
    } else entries.push(each);
  }
  return { entries, leftOut };
}

/** The list with one of its lines written anew. */
export function withLine(list: string, line: number, text: string): string {
  return list
    .split(LINE_END)
    .with(line - 1, text)
    .join("\n");
}
