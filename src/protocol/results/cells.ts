// What one cell of a results file may say: a name, a score, or a round.
import { tidyText } from "../../core/index.ts";
import { LOST } from "../lost-characters.ts";

/** No word or number that is looked for is longer. */
const LONGEST_WORD = 60;

/** A cell in small letters, with plain digits and dashes, and no spreadsheet's marks for text. */
export function plain(cell: string): string {
  return tidyText(cell.slice(0, LONGEST_WORD))
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^'|^="(.*)"$/, "$1")
    .toLowerCase();
}

/** In English and in each of Parlour's other languages. Byes may be numbered. */
const BYE = /^[-([* ]*(?:bye|बाई|बाय|பை|বাই|බයි|بائی)[-# ]*\d*[-)\]*. ]*$/;
/** In an opponent's place, these mean a bye as well. Words that can be names, such as Nil, don't. */
const NOBODY =
  /^[-([* ]*(?:no ?(?:opponent|player|body|one|show)|none|absent|walk[- ]?over|w\/o|w\.o|forfeit)[-)\]*. ]*$/;
const TOTAL = /^(?:(?:grand |sub[- ]?)?totals?|average|कुल|மொத்தம்|মোট|එකතුව|کل)[: ]*$/;
const DITTO = /^(?:["“”„〃]{1,2}|,,|-+ ?(?:do|") ?-+|do\.|ditto|(?:same )?as above)$/i;
const NOTHING = /^(?:[-_.?: ]*|tb[acd]|n\/a|pending|not played|unplayed|vs?\.?)$/;
const ABSENT = /^(?:absent|abs|no[ -]?show)$/;
const FORMULA_ERROR = /^#(?:n\/a|ref!|name\?|value!|div\/0!|null!|num!|error!)$/;
const MONTH =
  "(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|oct(?:ober)?|(?:sept?|nov|dec)(?:ember)?)";
/** Formulas, and all that a spreadsheet may take for a number, a date or a truth value. */
const NOT_TEXT = new RegExp(
  `^(?:[-=+@#]|\\P{L}*\\d|\\P{L}*$|(?:true|false)$|${MONTH}\\W*\\d)`,
  "u",
);

const NOT_NAMES = [BYE, NOBODY, TOTAL, DITTO, NOTHING];

function needsMark(name: string): boolean {
  const word = tidyText(name.replace(/^'+/, "")).trim().toLowerCase();
  return NOT_TEXT.test(word) || NOT_NAMES.some((each) => each.test(plain(word)));
}

export function isDitto(cell: string): boolean {
  return DITTO.test(cell);
}

/** The two players of "Asha & Bala", "Asha and Bala", "Asha/Bala" or "Asha + Bala". */
export function partnersIn(name: string): string[] | undefined {
  return [/&/, / and |[/+]/i]
    .map((sign) => name.split(sign).map((partner) => partner.trim()))
    .find((partners) => partners.length === 2 && !partners.includes(""));
}

/** A name that would not stay text gets a spreadsheet's mark for text: a leading apostrophe. */
export function nameToCell(name: string): string {
  return needsMark(name) ? `'${name}` : name;
}

export type NameCell =
  | { readonly is: "name"; readonly name: string }
  | { readonly is: "empty" | "bye" | "total" | "formula-error" | "lost" };

/** They come with text copied from a right-to-left page. */
const DIRECTION_MARKS = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;

export function readName(cell: string): NameCell {
  const name = cell.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim().normalize();
  if (name.includes(LOST)) return { is: "lost" };
  if (/^'./.test(name) && needsMark(name)) return { is: "name", name: name.slice(1).trim() };
  // Excel's plain CSV has a question mark for each letter of an Indian script.
  if (/^\?[? ]*\?$/.test(name) && name !== "??") return { is: "lost" };
  const word = plain(name);
  if (BYE.test(word) || NOBODY.test(word)) return { is: "bye" };
  if (TOTAL.test(word)) return { is: "total" };
  if (NOTHING.test(word)) return { is: "empty" };
  return FORMULA_ERROR.test(word) ? { is: "formula-error" } : { is: "name", name };
}

export type ScoreCell =
  | { readonly is: "number"; readonly score: number }
  | { readonly is: "pair"; readonly scores: readonly [number, number] }
  | { readonly is: "empty" | "bye" | "absent" | "negative" | "date" | "other" };

const NUMBER = String.raw`\+?(\d{1,3})(?:[.,]0{1,2})?`;
const ONE = new RegExp(`^${NUMBER}(?: ?(?:pts?|points?))?$`);
/** A dash from an old Windows file is a lost character, and can mean nothing else here. */
const PAIR = new RegExp(`^${NUMBER} *([-:/${LOST}]|to) *${NUMBER}$`);
const NEGATIVE = /^- ?\d[-\d.,: ]*$|^\d+ *[-:] *-\d+$/;
/** A date in words or in figures, a time, or the number of days that stands for a date. */
const DATE = new RegExp(
  `^(?:\\d+[-/. ])?${MONTH}[-/., ]*\\d*$|^\\d+[-/.:]\\d+[-/.:]\\d+|^\\d+/\\d+$|^[1-5]\\d{4}$|\\d ?[ap]m$`,
);

export function readScore(cell: string): ScoreCell {
  const word = cell.length > LONGEST_WORD ? "…" : plain(cell);
  const [, score] = ONE.exec(word) ?? [];
  if (score) return { is: "number", score: Number(score) };
  const [, first, sign, second] = PAIR.exec(word) ?? [];
  const scores = [Number(first), Number(second)] as const;
  const mayBeDate = sign === "/" && Math.min(...scores) >= 1 && Math.min(...scores) <= 12;
  if (sign && !mayBeDate) return { is: "pair", scores };
  if (NOTHING.test(word)) return { is: "empty" };
  if (BYE.test(word)) return { is: "bye" };
  if (ABSENT.test(word)) return { is: "absent" };
  if (NEGATIVE.test(word)) return { is: "negative" };
  return { is: DATE.test(word) ? "date" : "other" };
}

/** "Round", in English and in each of Parlour's other languages. */
export const ROUND_WORD = "round|rnd|rd|r|राउंड|சுற்று|রাউন্ড|වටය|راؤنڈ";
const NUMBERED_ROUND = new RegExp(
  `^(?:(?:${ROUND_WORD})[-#.: ]*(?:no[. ]*)?)?(\\d{1,4})(?:[.,]0+|\\.|(?:st|nd|rd|th)(?: round)?)?$`,
);
const ROUND_HEADING = new RegExp(
  `^[-=*# ]*(?:(?:${ROUND_WORD})[-#.: ]*(?:no[. ]*)?(\\d{1,4})\\b|(\\d{1,4})(?:st|nd|rd|th) round)`,
);

/** The round of a final that Parlour ran, which adds nothing to the table but the top two places. */
export const PLACES_ONLY = "Final (places only)";

/** A round's number, or its name in small letters, such as "semi-final". */
export type RoundLabel = number | string;

export function readRound(cell: string): RoundLabel | undefined {
  const word = plain(cell).replace(/\s+/g, " ");
  // A ditto mark stands for the round above, as an empty cell may.
  if (/^["\- ]*$/.test(word)) return undefined;
  const [, number] = NUMBERED_ROUND.exec(word) ?? [];
  return number ? Number(number) : word;
}

/** The round that a row of one cell announces: "Round 2, 7 pm", or "Semi-finals". */
export function readRoundHeading(cell: string): RoundLabel | undefined {
  const word = plain(cell);
  const [, number, ordinal] = ROUND_HEADING.exec(word) ?? [];
  if (number ?? ordinal) return Number(number ?? ordinal);
  return /^(?:(?:semi|quarter)[- ]?)?finals?:?$/.test(word) ? word : undefined;
}
