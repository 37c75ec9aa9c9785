import {
  counted,
  ok,
  quoted,
  refuse,
  type Refused,
  type Result,
  tidyText,
} from "../../core/index.ts";
import { NOT_TEXT, SAVE_AS_UTF8, withEncodingAdvice } from "../../protocol/lost-characters.ts";
import { readSheets, type RollSheet } from "./columns.ts";
import {
  countTitles,
  filledLines,
  hidesPairs,
  restoreSeparators,
  type RollLine,
  withoutShooter,
} from "./lines.ts";
import {
  DASHED_PAIR,
  facesAreKnown,
  LOG_FORMS,
  type LogForm,
  type LoggedRoll,
  piecesOf,
  readPiece,
  wordsOf,
} from "./words.ts";

export const LOG_LIMITS = { characters: 4_000_000, rolls: 200_000 } as const;

const FORM_NAMES = {
  totals: "totals",
  faces: "pairs of faces",
  characters: "one character a roll",
} as const;

const FORM_HINTS = {
  totals: "A total is 2 to 12, or a call such as 8h, 8e, yo or 7 out.",
  faces: "Faces are 1 to 6, written as 3-4, 3+4 or 34.",
  characters: "A roll is 2 to 9, T, E or B, and O is off the table.",
} as const;

const SPREADSHEET_DATE = /^(?:\d+-)?(?:jan|feb|mar|apr|may|jun)(?:-\d+)?$/;

export interface LogWord {
  readonly line: number;
  readonly text: string;
}

export interface LogReading {
  readonly form: LogForm;
  readonly rolls: LoggedRoll[];
  readonly offTable: number;
  /** How many of the words this form could read. */
  readonly understood: number;
  readonly firstMistake: LogWord | undefined;
}

type NameChoice = (form: LogForm) => string;

/** Stops soon after the limit on rolls. */
function readAs(words: readonly LogWord[], form: LogForm): LogReading {
  const rolls: LoggedRoll[] = [];
  let [offTable, understood] = [0, 0];
  let firstMistake: LogWord | undefined;
  for (const word of words) {
    const pieces = piecesOf(word.text, form).slice(0, LOG_LIMITS.rolls * 2);
    const throws = pieces.map((piece) => readPiece(piece, form));
    const wrong = pieces[throws.indexOf(undefined)];
    if (wrong === undefined) understood++;
    else firstMistake ??= form === "totals" ? { ...word, text: wrong } : word;
    for (const thrown of throws) {
      if (thrown === "off") offTable++;
      else if (thrown) rolls.push(thrown);
    }
    if (rolls.length > LOG_LIMITS.rolls) break;
  }
  return { form, rolls, offTable, understood, firstMistake };
}

/** The forms that a person could have meant by words of this shape. */
function plausibleForms(words: readonly LogWord[]): readonly LogForm[] {
  // Nobody writes totals two by two, with every one of them below 7. But 11 and 12 are totals.
  const pieces = words.flatMap(({ text }) => piecesOf(text, "faces"));
  const pairs = pieces.filter((piece) => /^[1-6][-+/]?[1-6]$/.test(piece));
  if (pairs.length > 1 && pieces.every((piece) => readPiece(piece, "faces"))) {
    return pairs.every((pair) => pair.length === 2) ? ["totals", "faces"] : ["faces"];
  }
  // Where most rolls are separated, `8e` is an easy 8 and `34` a typo, not two rolls each.
  const parts = words.flatMap(({ text }) => text.split("-"));
  const runs = parts.filter((part) => part.length > 1).length;
  return runs > 0 && runs * 2 < parts.length ? ["totals", "faces"] : LOG_FORMS;
}

function mistake(form: LogForm, { line, text }: LogWord, advice: string): Refused {
  const hint = SPREADSHEET_DATE.test(text)
    ? "A spreadsheet may have turned faces such as 3-4 into a date."
    : advice;
  const context = `in a log of ${FORM_NAMES[form]}`;
  return refuse("bad-roll", `Line ${line}: ${quoted(text)} is not a roll ${context}. ${hint}`);
}

function totalsOf({ rolls }: LogReading): string {
  return rolls.map(({ total }) => total).join(", ");
}

function meaningOf(word: LogWord, form: LogForm): string {
  const reading = readAs([word], form);
  if (form === "faces") return `two faces that make ${totalsOf(reading)}`;
  if (form === "totals" && word.text.includes("e")) return `an easy ${totalsOf(reading)}`;
  return `${reading.rolls.length > 1 ? "totals" : "a total"} of ${totalsOf(reading)}`;
}

function ambiguous({ line, text }: LogWord, ways: readonly string[]): Refused {
  const doubt = `${quoted(text)} can be read in two ways, and the log doesn't settle which`;
  return refuse("ambiguous-log", `Line ${line}: ${doubt}. Use ${ways.join(", or ")}.`);
}

/** Names the first word that two readings of the whole log disagree on. */
function disagreement(
  words: readonly LogWord[],
  forms: readonly LogForm[],
  nameChoice: NameChoice,
): Refused | undefined {
  const differs = (word: LogWord): boolean =>
    new Set(forms.map((form) => totalsOf(readAs([word], form)))).size > 1;
  const word = words.find(differs);
  const choice = (each: LogWord, form: LogForm): string =>
    `${nameChoice(form)} for ${meaningOf(each, form)}`;
  return (
    word &&
    ambiguous(
      word,
      forms.map((form) => choice(word, form)),
    )
  );
}

/** A `3-4` among totals that are never otherwise split by dashes may well be faces. */
function strayPair(words: readonly LogWord[], nameChoice: NameChoice): Refused | undefined {
  const dashed = words.filter(({ text }) => text.includes("-"));
  const [first] = dashed;
  if (!first || !dashed.every(({ text }) => DASHED_PAIR.test(text))) return undefined;
  const asFaces = `a plus (${first.text.replace("-", "+")}) for one roll's faces`;
  return ambiguous(first, [`${nameChoice("totals")} for two totals`, asFaces]);
}

/** Reads the words in each form, and keeps the one reading that fits the whole log. */
function chooseReading(
  words: readonly LogWord[],
  given: LogForm | undefined,
  nameChoice: NameChoice,
): Result<LogReading> {
  const readings = (given ? [given] : plausibleForms(words)).map((form) => readAs(words, form));
  const merit = ({ firstMistake, understood }: LogReading): number =>
    firstMistake ? understood : Infinity;
  const best = readings.reduce((leader, next) => (merit(next) > merit(leader) ? next : leader));
  if (best.firstMistake) {
    const couldRun = !given && !readAs(words, "characters").firstMistake;
    const advice = `If each character is a roll, use ${nameChoice("characters")}.`;
    return mistake(best.form, best.firstMistake, couldRun ? advice : FORM_HINTS[best.form]);
  }
  if (given) return ok(best);
  const rival = readings.find((other) => !other.firstMistake && totalsOf(other) !== totalsOf(best));
  if (rival) return disagreement(words, [best.form, rival.form], nameChoice) ?? ok(best);
  return (best.form === "totals" && strayPair(words, nameChoice)) || ok(best);
}

export interface RollLog {
  readonly rolls: readonly LoggedRoll[];
  readonly form: LogForm;
  /** How the log was read, in sentences for whoever gave it. */
  readonly description: string;
}

export interface RollLogOptions {
  /** Settles a log that can be read in two ways. */
  readonly form?: LogForm | undefined;
  /** How a message names the choice of a form. By default, `--log-form faces`. */
  readonly nameChoice?: (form: LogForm) => string;
}

/** Room for titles and headings in a log of one roll a line. */
const SPARE_LINES = 1000;

function tooLarge(limit: number, noun: string): Refused {
  return refuse("log-too-large", `A log may have ${counted(limit, noun)} at most.`);
}

function wordsIn(lines: readonly RollLine[]): LogWord[] {
  const split = lines.map(({ number, text }) => ({ number, words: wordsOf(withoutShooter(text)) }));
  // Two numbers that a die could show, and nothing else, are as open to doubt as `4-5`.
  const isOnePair = split.length === 1 && DASHED_PAIR.test(split[0]?.words.join("-") ?? "");
  return split.flatMap(({ number, words }) =>
    (isOnePair ? [words.join("-")] : words).map((text) => ({ line: number, text })),
  );
}

/** A short sheet whose first column runs 1, 2, 3 may be numbered totals, or may be dice. */
function chooseSheet(
  sheets: readonly Result<RollSheet>[],
  form: LogForm | undefined,
  nameChoice: (form: LogForm) => string,
): Result<RollSheet> | undefined {
  const [numbered, dice] = sheets;
  if (!numbered?.ok || !dice?.ok || numbered.value.form === "faces") return numbered;
  if (form) return form === "faces" ? dice : numbered;
  const choices = `${nameChoice("totals")} for numbered totals, or ${nameChoice("faces")} for two dice`;
  return refuse(
    "ambiguous-log",
    `The first column may number the rolls or be a die. Use ${choices}.`,
  );
}

function describe({ form, rolls, offTable }: LogReading, source: string, titles: number): string {
  const open = rolls.filter((roll) => !facesAreKnown(roll)).length;
  return [
    `Read ${counted(rolls.length, "roll")} as ${FORM_NAMES[form]}${source}.`,
    titles > 0 && `Skipped ${counted(titles, "line")} of title or heading.`,
    offTable > 0 && `Left out ${counted(offTable, "throw")} off the table.`,
    open > 0 && `No faces for ${counted(open, "roll")}: totals can't settle hardways or hops.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Reads recorded dice. The form is decided once, for the whole log, and nothing is guessed. */
export function readRollLog(text: string, options: RollLogOptions = {}): Result<RollLog> {
  const { nameChoice = (form): string => `--log-form ${form}` } = options;
  if (text.length > LOG_LIMITS.characters) return tooLarge(LOG_LIMITS.characters, "character");
  if (text.includes("\0")) return refuse("not-text", `The log ${NOT_TEXT}. ${SAVE_AS_UTF8}`);
  const tidied = tidyText(text);
  if (options.form !== "totals" && hidesPairs(tidied)) {
    const doubt = "The marks between the rolls can't be read, and may be dashes or spaces.";
    return refuse("ambiguous-log", `${doubt} ${SAVE_AS_UTF8}`);
  }
  const lines = filledLines(restoreSeparators(tidied));
  if (lines.length > LOG_LIMITS.rolls + SPARE_LINES) return tooLarge(LOG_LIMITS.rolls, "roll");
  const titles = countTitles(lines);
  const found = chooseSheet(readSheets(lines, titles), options.form, nameChoice);
  if (found && !found.ok) return found;
  const sheet = found?.value;
  const used = sheet?.lines ?? lines.slice(titles);
  const words = wordsIn(used);
  if (words.length > LOG_LIMITS.rolls + SPARE_LINES) return tooLarge(LOG_LIMITS.rolls, "roll");
  const reading = chooseReading(words, options.form ?? sheet?.form, nameChoice);
  if (!reading.ok)
    return refuse(reading.error.code, withEncodingAdvice(reading.error.message, text));
  const { rolls, form } = reading.value;
  if (rolls.length > LOG_LIMITS.rolls) return tooLarge(LOG_LIMITS.rolls, "roll");
  if (rolls.length === 0) {
    return refuse(
      "empty-log",
      "The log has no rolls. Write totals (6 8 7) or faces (2-4 4-4 3-4).",
    );
  }
  const source = sheet ? `, from ${sheet.source}` : "";
  const description = describe(reading.value, source, lines.length - used.length);
  return ok({ rolls, form, description });
}
