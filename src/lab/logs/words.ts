// How one written word reads in each of the three forms that a log can take.
import { type Dice, isPair, ROLLS, totalOf } from "../../craps/index.ts";

/** What a log tells of one roll. */
export interface LoggedRoll {
  readonly total: number;
  /** Every pair of faces that fits, lower face first. Only one if the log settles them. */
  readonly ways: readonly Dice[];
}

function facesMaking(total: number): Dice[] {
  return ROLLS.filter(({ dice }) => totalOf(dice) === total).map(({ dice }) => dice);
}

export function rollOfFaces(one: number, other: number): LoggedRoll {
  return { total: one + other, ways: [[Math.min(one, other), Math.max(one, other)]] };
}

export function rollOfTotal(total: number): LoggedRoll | undefined {
  const ways = facesMaking(total);
  return ways.length > 0 ? { total, ways } : undefined;
}

/** A 4, 6, 8 or 10 that is known to have come as a pair, or known not to have. */
function rollOfWay(total: number, hard: boolean): LoggedRoll {
  return { total, ways: facesMaking(total).filter((dice) => isPair(dice) === hard) };
}

export function facesAreKnown({ ways }: LoggedRoll): boolean {
  return ways.length === 1;
}

export const LOG_FORMS = ["totals", "faces", "characters"] as const;
export type LogForm = (typeof LOG_FORMS)[number];

/** A throw that left the table is written down, but is no roll. */
export type LoggedThrow = LoggedRoll | "off";

const LETTER_TOTALS = new Map([
  ["t", 10],
  ["e", 11],
  ["b", 12],
]);

/** Two faces, or else two totals: the words that only the rest of the file can explain. */
export const DASHED_PAIR = /^[1-6]-[1-6]$/;

const SPELT_OUT = new Map([
  ..."two three four five six seven eight nine ten eleven twelve"
    .split(" ")
    .map((word, at) => [word, String(at + 2)] as const),
  ["snake eyes", "2"],
  ["aces", "2"],
  ["boxcars", "12"],
]);
const SPELT_TOTAL = new RegExp(`\\b(?:${[...SPELT_OUT.keys()].join("|")})\\b`, "g");

const PAIR = String.raw`(\d) ?(?:[-+/,&x ]|and) ?(\d)`;
const SUMS = [
  String.raw`\(?${PAIR}\)? ?= ?(\d\d?)`,
  String.raw`(\d)[-+/](\d) ?\((\d\d?)\)`,
  String.raw`\(${PAIR}\) (\d\d?)(?![-+/])`,
  String.raw`(\d\d?) ?(?:= ?${PAIR}|\(${PAIR}\))`,
];
/** Faces beside their total: `3+4=7`, `3-4 (7)`, `(3, 4) 7`, `7=3+4` or `7 (3-4)`. */
const SUM = new RegExp(String.raw`(?<![\d+/-])(?:${SUMS.join("|")})(?!\d)`, "g");

/** A wrong sum stays whole, so that it can be named. */
function facesOfSum(written: string): string {
  const numbers = (written.match(/\d+/g) ?? []).map(Number);
  const [one = 0, other = 0, total] = /^\d+ ?[=(]/.test(written)
    ? [...numbers.slice(1), numbers[0]]
    : numbers;
  return one + other === total ? ` ${one}+${other} ` : ` ${one}+${other}=${total} `;
}

/** Splits a line into lower-case words, joining those that spell one roll, as `hard 8` does. */
export function wordsOf(line: string): string[] {
  const joined = line
    .toLowerCase()
    .replace(/ +/g, " ")
    .replace(SPELT_TOTAL, (word) => SPELT_OUT.get(word) ?? word)
    .replace(SUM, facesOfSum)
    .replace(/[([] ?([1-6]) ?[, ] ?([1-6]) ?[)\]]|\b([1-6]) ?(?:&|and) ?([1-6])\b/g, " $1$3+$2$4 ")
    .replace(/ ?([-+]) ?/g, "$1")
    .replace(/\b(?:seven|7)[ -]?out\b/g, "7")
    .replace(/\b([1-6][-+/]?[1-6]) out\b/g, "$1")
    .replace(/\b(h|e)(?:ard|asy) ?(\d+)\b/g, "$2$1")
    .replace(/\b(\d+) ?(h|e)(?:ard|asy)\b/g, "$1$2")
    .replace(/\b(\d+)\.0{1,2}\b/g, "$1");
  return joined
    .split(/[\s,;|"'()[\]]+/)
    .map((word) => word.replace(/\.$/, ""))
    .filter((word) => !/^-*$/.test(word));
}

/** The words that mean the same beside totals and beside faces. */
function readCall(word: string): LoggedThrow | undefined {
  if (word === "o") return "off";
  if (word === "yo") return rollOfTotal(11);
  const faces = /^([1-6])[+/]([1-6])$/.exec(word);
  if (faces) return rollOfFaces(Number(faces[1]), Number(faces[2]));
  if (!/^(?:[he](?:4|6|8|10)|(?:4|6|8|10)[he])$/.test(word)) return undefined;
  return rollOfWay(Number(word.replace(/[he]/, "")), word.includes("h"));
}

function readTotal(word: string): LoggedThrow | undefined {
  return /^\d\d?$/.test(word) ? rollOfTotal(Number(word)) : readCall(word);
}

function readFaces(word: string): LoggedThrow | undefined {
  const faces = /^([1-6])-?([1-6])$/.exec(word);
  return faces ? rollOfFaces(Number(faces[1]), Number(faces[2])) : readCall(word);
}

function readCharacter(character: string): LoggedThrow | undefined {
  if (character === "o") return "off";
  return rollOfTotal(LETTER_TOTALS.get(character) ?? Number(character));
}

/** The pieces of a word that are one throw each. */
export function piecesOf(word: string, form: LogForm): string[] {
  if (form === "faces") return /^\d\d-\d\d/.test(word) ? word.split("-") : [word];
  return form === "totals" ? word.split("-").filter(Boolean) : word.replaceAll("-", "").split("");
}

export function readPiece(piece: string, form: LogForm): LoggedThrow | undefined {
  if (form === "faces") return readFaces(piece);
  return form === "totals" ? readTotal(piece) : readCharacter(piece);
}

/** Whether any form could read the word. */
export function isRollWord(word: string): boolean {
  return LOG_FORMS.some((form) => piecesOf(word, form).every((piece) => readPiece(piece, form)));
}

/** A capitalised word. The letters of Bo, Bob and Otto would otherwise pass for rolls. */
export function isName(text: string): boolean {
  return (
    /^[\p{Lu}\ufffd][\p{Ll}\ufffd]+$/u.test(text) &&
    text !== "Yo" &&
    !SPELT_OUT.has(text.toLowerCase())
  );
}
