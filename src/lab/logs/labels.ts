// Tells the rolls from what people write around them: titles, days, names, times and numbering.
import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import type { RollLine } from "./lines.ts";
import { isName, isRollWord, wordsOf } from "./words.ts";

/** A title or a label is short, so the start of a line is enough to judge it by. */
const TITLE_LENGTH = 400;

/** What a number can be the name of, as in "Shooter 2". */
export const NUMBERED_NOUN =
  "(?:shooter|hand|player|session|table|day|night|round|game|trip|week|page)";
const NUMBERED = new RegExp(String.raw`\b${NUMBERED_NOUN} ?(?:#|no\.?)? ?(\d+)\b`, "gi");

const MONTH = String.raw`(?:jan|feb|mar|apr|may|june?|july?|aug|sept?|oct|nov|dec|january|february|march|april|august|september|october|november|december)\b\.?`;
const WEEKDAY = String.raw`(?:mon|tues?|wed|thu(?:rs)?|fri|sat|sun|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}`,
  String.raw`\d\d?[/.]\d\d?[/.]\d\d`,
  String.raw`${DAY}(?: of)? ${MONTH}(?:,? \d{4})?`,
  String.raw`(?:${MONTH}|${WEEKDAY}) ${DAY}(?:,? \d{4}|(?=[-:,. ]*$|:| - |,? (?:at )?\d\d?:))`,
  String.raw`\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.?m\b)?`,
  String.raw`(?:\d\d?-)?\d\d?(?:\.\d\d)? ?[ap]\.?m`,
];
const DATE_OR_TIME = new RegExp(String.raw`(?<![\w+/-])(?:${DATES.join("|")})(?!\w)`, "gi");

const DETAIL = /^\W*(date|time|casino|table|session|title|notes?|bankroll|buy-?in)\s*:/i;

function isAllRolls(text: string): boolean {
  return wordsOf(
    text.slice(0, TITLE_LENGTH).replace(/\s\S*$/, text.length > TITLE_LENGTH ? "" : "$&"),
  ).every(isRollWord);
}

/** Drops lines such as "Table: 5". "Table: 4 9 10 7" is rolls under a label, and stays. */
export function withoutDetails(lines: readonly RollLine[]): RollLine[] {
  return lines.filter(({ text }) => {
    const [label, name = ""] = DETAIL.exec(text) ?? [];
    if (label === undefined) return true;
    const rest = text.slice(label.length).replace(DATE_OR_TIME, "?");
    const figures = rest.replace(/\W/g, "").length;
    const isSeveral = /\d\W+\d/.test(rest) ? figures > 2 || !/\d[-/]\d/.test(rest) : figures > 4;
    return !/^(?:title|note|date|bank|buy)/i.test(name) && isSeveral && isAllRolls(rest);
  });
}

const COLON_LABEL = /^[^:]{1,60}:/;

/** `Name:`, unless what stands before the colon has rolls in it. */
function colonLabel(text: string): string | undefined {
  const [label] = COLON_LABEL.exec(text) ?? [];
  const words = wordsOf(
    label?.slice(0, -1).replace(DATE_OR_TIME, "x").replace(NUMBERED, "x") ?? "",
  );
  const isRoll = (word: string): boolean => /\d/.test(word) && isRollWord(word);
  const hasRolls = words.filter(isRoll).length > 1 || (words.length > 1 && isRoll(words[0] ?? ""));
  return hasRolls || /\d:\d\d/.test(text.slice(0, (label?.length ?? 0) + 2)) ? undefined : label;
}

/** Prose or a date, with few words that could be rolls. A line of rolls with a typo is not one. */
function isTitle(text: string): boolean {
  const start = text.trim().slice(0, TITLE_LENGTH);
  if (isName(start) || isHeading(start)) return true;
  const words = wordsOf(
    start.slice(colonLabel(start)?.length).replace(DATE_OR_TIME, "").replace(NUMBERED, ""),
  );
  const others = words.filter((word) => !isRollWord(word));
  if (!others.some((word) => /\p{L}{2}|^d\d$|^\p{L}$/u.test(word))) return words.length === 0;
  const isEven = others.length * 2 === words.length;
  return others.length * 2 > words.length || (isEven && others[0] === words[0]);
}

const CELL_ERROR = /#[A-Z/0]+[!?]|\b(?:n\/a|nan|null)\b/i;

/** A line with nothing on it that could be a roll. One word in small letters is likelier a typo. */
function isHeading(text: string): boolean {
  if (text.length > TITLE_LENGTH || !/[\p{L}/.:-]/u.test(text) || CELL_ERROR.test(text))
    return false;
  const rest = text
    .replace(DATE_OR_TIME, "")
    .replace(NUMBERED, "")
    .replace(/\$[\d,.]+|\b20\d\d\b/g, "");
  const words = rest.split(/[^\p{L}\p{M}\d\ufffd]+/u).filter(Boolean);
  const isRoll = (word: string): boolean =>
    /\d/.test(word) || (!isName(word) && wordsOf(word).every(isRollWord));
  const isTypo =
    rest === text && /^\s*\p{Ll}+\s*$/u.test(text) && !/day|night|shooter|break/.test(text);
  // "To" and "be" pass for rolls of one character each, but not among other words.
  const hasRolls =
    /\d/.test(rest) ||
    words.filter(isRoll).length * 2 > words.length ||
    /\b(?:yo|hard|easy|out)\b/i.test(rest);
  return !hasRolls && !isTypo && !wordsOf(rest).some((word) => /\d/.test(word));
}

const LEADING_NAME =
  /^"?([\p{L}\p{M}\ufffd][\p{L}\p{M}\ufffd'. ]{0,40}?)"?(?:\s*[,;\t|=]| +-|\s)\s*(?=[\d("]|yo\b|[he]\d|[HE]?(?:hard|easy)\b)/iu;

/** A name in front of the rolls, with no colon: `Ann 6 8 7`, `Ann Lee - 6 8 7`, `ann,6,8,7`. */
function leadingName(text: string): string | undefined {
  const [label, name = ""] = LEADING_NAME.exec(text) ?? [];
  const words = name.trim().split(" ");
  const isCall = (word: string): boolean =>
    /^(?:hard|easy)$/i.test(word) || (!isName(word) && wordsOf(word).every(isRollWord));
  const isNoun = new RegExp(`^${NUMBERED_NOUN}$`, "i").test(words.at(-1) ?? "");
  // After a bare space, a word in small letters may be a mistyped roll, and "Shooter 6" a number.
  const isBare = !/[,;\t|=-]\s*$/.test(label ?? "");
  return words.some(isCall) || (isBare && (isNoun || /^\p{Ll}/u.test(name))) ? undefined : label;
}

/** The lines that hold rolls: not the titles at the top, nor a heading further down. */
export function withoutHeadings(lines: readonly RollLine[]): RollLine[] {
  const start = lines.findIndex(({ text }) => !isTitle(text));
  if (start < 0) return [];
  // "Ann 7" is a short hand, and no title, if the next line is "Bob 6 8 7".
  const isNamed = ({ text }: RollLine): boolean => {
    const label = leadingName(text);
    return label !== undefined && !isHeading(text) && isAllRolls(text.slice(label.length));
  };
  let first = start;
  while (first > 0 && isNamed(lines[first]!) && isNamed(lines[first - 1]!)) first--;
  return lines.slice(first).filter(({ text }) => !isHeading(text));
}

/** Whether the numbers count up from 1, perhaps starting again now and then. */
function countsUp(numbers: readonly number[]): boolean {
  const steps = numbers.filter((number, at) => number - 1 === numbers[at - 1]).length;
  const starts = numbers.filter((number) => number === 1).length;
  return numbers[0] === 1 && steps + starts === numbers.length && steps + 1 >= starts;
}

/** Ways to number lines, and how many lines it takes to show that they are numbered. */
const NUMBERINGS = [
  { pattern: /^\s*(\d+):/, fewest: 2 },
  { pattern: /^\s*(?:#(\d+)[.):]?\s|\(?(\d+)(?:\)|\.\s|:(?!\d\d)))/, fewest: 1 },
  { pattern: new RegExp(String.raw`^\s*"?${NUMBERED_NOUN} ?#?(\d+)\b"?`, "i"), fewest: 1 },
  { pattern: /^\s*(\d+) +- (?!.* - )/, fewest: 2 },
  { pattern: /^\s*(\d+)[\s,;]+(?=\S+[\s,;]+\S|7\W*$)/, fewest: Infinity },
];

/** The pattern that numbers the lines, if they count up. A bare number must start every line. */
function numberingOf(lines: readonly RollLine[]): RegExp | undefined {
  return NUMBERINGS.find(({ pattern, fewest }) => {
    const numbers = lines.flatMap(
      ({ text }) => pattern.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [],
    );
    return numbers.length >= Math.min(fewest, Math.max(2, lines.length)) && countsUp(numbers);
  })?.pattern;
}

/** `5/3` and `3-9` at the start of a line, and the same shapes anywhere. A bare `3-4` may be faces. */
const SHORT_DATES = [
  { leading: /^\s*(?:\p{L}+,? )?\d\d?\/\d\d?(?![\w/])/u, anywhere: /\d\/\d/ },
  {
    leading: /^\s*(?![1-6]-[1-6]\s*$)(?:\p{L}+,? )?\d\d?-\d\d?(?=\s*$|:|\s+\p{Lu}\p{Ll})/u,
    anywhere: /\d ?- ?\d/,
  },
];

/** Such a start is a date in a log whose many other rolls are never written so. */
function shortDatesOf(lines: readonly RollLine[]): RegExp[] {
  return SHORT_DATES.flatMap(({ leading, anywhere }) => {
    const dated = lines.filter(({ text }) => leading.test(text)).length;
    if (dated === 0) return [];
    const rest = lines
      .map(({ text }) => text.replace(leading, "").replace(DATE_OR_TIME, ""))
      .join(" ");
    return !anywhere.test(rest) && wordsOf(rest).length > 2 * dated ? leading : [];
  });
}

/** `(hot!)` or `(4 rolls)` after a hand, or a bare `(4)` that isn't the sum of the faces before it. */
const TRAILING_NOTE = /\((?:[^()]{0,60}\p{L}{3}[^()]{0,60}|(?<!\d[-+/]\d ?\()\d{1,3})\)[.\s]*$/u;

const LEADING_LABELS = [
  new RegExp(String.raw`^[[(]?${DATE_OR_TIME.source}[\])]?`, "i"),
  new RegExp(String.raw`^"?${NUMBERED.source}"?(?=\s*(?:[:.)=\t(]| - |$)|\s+\p{L}{3})`, "iu"),
  /^\(\p{L}[\p{L} ]{2,40}\)/u,
  /^#\d+\b/,
];
/** A new shooter in mid-line. */
const INNER_LABEL = new RegExp(String.raw`(?<=\s)(?:${NUMBERED.source}|\p{L}{2,30}):`, "giu");
const MOST_LABELS_ON_A_LINE = 5;

function splitLabel(text: string, known: readonly RegExp[]): [label: string, rest: string] {
  let rest = text.trim();
  for (let count = 0; count < MOST_LABELS_ON_A_LINE; count++) {
    const start = rest.slice(0, TITLE_LENGTH);
    const patterns = count === 0 ? [...known, ...LEADING_LABELS] : LEADING_LABELS;
    const label =
      patterns.map((pattern) => pattern.exec(start)?.[0]).find(Boolean) ??
      colonLabel(start) ??
      leadingName(start);
    if (label === undefined) break;
    rest = rest.slice(label.length).replace(/^[\s:.)=,;|]*(?:- )?/, "");
  }
  return [
    text
      .trim()
      .slice(0, text.trim().length - rest.length)
      .replace(/[\s:=,;|-]+$/, ""),
    rest,
  ];
}

/** The lines without what stands in front of their rolls, and those labels. */
export function withoutLabels(
  lines: readonly RollLine[],
): Result<{ lines: RollLine[]; labels: string[] }> {
  const dates = shortDatesOf(lines);
  const [top, next] = lines;
  if (
    dates.length === 0 &&
    top &&
    next &&
    /^\s*[1-6]\/[1-6]\s*$/.test(top.text) &&
    wordsOf(next.text).length > 2
  ) {
    const ways = "Delete it if it is a date, or move it to the next line if it is a roll";
    return refuse(
      "ambiguous-log",
      `Line ${top.number}: ${quoted(top.text)} may be a date or a roll. ${ways}.`,
    );
  }
  const known = [numberingOf(lines) ?? [], dates].flat();
  const labels: string[] = [];
  const bare = lines.map(({ number, text }) => {
    const [note = ""] = TRAILING_NOTE.exec(text.slice(-TITLE_LENGTH)) ?? [];
    const isNote = note !== "" && text.length > note.length && !/hard|easy|out/i.test(note);
    const [label, rest] = splitLabel(isNote ? text.slice(0, -note.length) : text, known);
    if (isNote) labels.push(note.trim());
    if (label && rest) labels.push(label);
    labels.push(...(rest.match(INNER_LABEL) ?? []).map((inner) => inner.slice(0, -1)));
    return { number, text: rest.replace(INNER_LABEL, "") };
  });
  return ok({ lines: bare, labels });
}
