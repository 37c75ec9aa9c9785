// Reads a log in each form, and keeps the one reading that the whole file bears out.
import { ok, quoted, refuse, tidyText, type Refused, type Result } from "../../core/index.ts";
import { readSheet } from "./columns.ts";
import { afterTitles, filledLines, withoutShooter, type Line } from "./lines.ts";
import { facesAreKnown, type LoggedRoll } from "./roll.ts";
import { DASHED_PAIR, LOG_FORMS, piecesOf, readPiece, wordsOf, type LogForm } from "./words.ts";

export const LOG_LIMITS = { characters: 4_000_000, rolls: 200_000 } as const;

export interface RollLog {
  readonly rolls: readonly LoggedRoll[];
  readonly form: LogForm;
  /** How the log was read, in sentences for whoever gave it. */
  readonly description: string;
}

export interface LogOptions {
  /** Settles a log that can be read in two ways. */
  readonly form?: LogForm | undefined;
  /** How a message names the choice of a form. By default, `--log-form faces`. */
  readonly nameChoice?: (form: LogForm) => string;
}

interface Word {
  readonly line: number;
  readonly text: string;
}

interface Reading {
  readonly form: LogForm;
  readonly rolls: LoggedRoll[];
  readonly offTable: number;
  /** How many words were read, and how many could not be. */
  readonly understood: number;
  readonly firstMistake: Word | undefined;
}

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

const count = (amount: number): string => amount.toLocaleString("en-US");

function wordsIn(lines: readonly Line[]): Word[] {
  const split = lines.map(({ number, text }) => ({ number, words: wordsOf(withoutShooter(text)) }));
  // Where every line is two small numbers, they are a pair like any other.
  const isPair = (words: string[]): boolean => words.length === 2 && words.join("").length === 2;
  const paired = split.every(({ words }) => isPair(words) && DASHED_PAIR.test(words.join("-")));
  return split.flatMap(({ number, words }) =>
    (paired ? [words.join("-")] : words).map((text) => ({ line: number, text })),
  );
}

function readAs(words: readonly Word[], form: LogForm): Reading {
  const rolls: LoggedRoll[] = [];
  let [offTable, understood] = [0, 0];
  let firstMistake: Word | undefined;
  for (const word of words) {
    const pieces = piecesOf(word.text, form).slice(0, LOG_LIMITS.rolls + 1);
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

/** Whether a reading that is possible is also one that a person could have meant. */
function isPlausible({ form }: Reading, words: readonly Word[]): boolean {
  // Nobody groups every two totals, all of them below 7.
  const isAllPairs = words.length > 1 && words.every(({ text }) => /^[1-6]-?[1-6]$/.test(text));
  if (form === "totals") return !isAllPairs || words.every(({ text }) => !text.includes("-"));
  // Nor does a log that parts most of its rolls run `8E` together for an 8 and an 11.
  const parted = words.flatMap(({ text }) => text.split("-")).filter((text) => text.length === 1);
  return form === "faces" || (!isAllPairs && parted.length * 2 <= words.length);
}

function meaningOf(word: Word, form: LogForm): string {
  const totals = readAs([word], form).rolls.map(({ total }) => total);
  if (form === "faces") return `one roll of ${totals.join()}, by its faces`;
  if (form === "totals" && word.text.includes("e")) return `an easy ${totals.join()}`;
  return `${totals.length > 1 ? "totals" : "a total"} of ${totals.slice(0, 6).join(", ")}`;
}

function ambiguous(word: Word, forms: readonly LogForm[], options: LogOptions): Refused {
  const { nameChoice = (form) => `--log-form ${form}` } = options;
  const choices = forms.map((form) => `${nameChoice(form)} for ${meaningOf(word, form)}`);
  const doubt = `Line ${word.line}: ${quoted(word.text)} can be read in two ways`;
  return refuse(
    "ambiguous-log",
    `${doubt}, and the log doesn't settle it. Use ${choices.join(", or ")}.`,
  );
}

function mistakeIn({ form }: Reading, { line, text }: Word): Refused {
  const isDate = /^(?:jan|feb|mar|apr|may|jun)$|^\d+-(?:jan|feb|mar|apr|may|jun)$/.test(text);
  const hint = isDate
    ? "A spreadsheet may have turned faces such as 3-4 into a date."
    : FORM_HINTS[form];
  const context = `in a log of ${FORM_NAMES[form]}`;
  return refuse("bad-roll", `Line ${line}: ${quoted(text)} is not a roll ${context}. ${hint}`);
}

/** A `3-4` among totals that are never otherwise split by dashes may well be faces. */
function strayPair(words: readonly Word[]): Word | undefined {
  const dashed = words.filter(({ text }) => text.includes("-"));
  return dashed.every(({ text }) => DASHED_PAIR.test(text)) ? dashed[0] : undefined;
}

function chooseReading(words: readonly Word[], options: LogOptions): Result<Reading> {
  const readings = (options.form ? [options.form] : LOG_FORMS).map((form) => readAs(words, form));
  const possible = readings.filter(({ firstMistake }) => !firstMistake);
  const plausible = possible.filter((reading) => isPlausible(reading, words));
  const [chosen, ...rivals] = plausible.length > 0 ? plausible : possible;
  if (!chosen || (!options.form && isTypoOfTotals(chosen, readings, words))) {
    const rank = (reading: Reading): number => (reading.firstMistake ? reading.understood : -1);
    const nearest = readings.reduce((best, next) => (rank(next) > rank(best) ? next : best));
    return mistakeIn(nearest, nearest.firstMistake ?? { line: 1, text: "" });
  }
  const totalsOf = (word: Word, form: LogForm): string =>
    readAs([word], form)
      .rolls.map(({ total }) => total)
      .join();
  for (const { form, rolls } of rivals) {
    if (
      rolls.length === chosen.rolls.length &&
      rolls.every((roll, at) => roll.total === chosen.rolls[at]?.total)
    )
      continue;
    const word = words.find((each) => totalsOf(each, form) !== totalsOf(each, chosen.form));
    if (word) return ambiguous(word, [chosen.form, form], options);
  }
  const stray = !options.form && chosen.form === "totals" && strayPair(words);
  return stray ? mixed(stray, options) : ok(chosen);
}

/** `7 8 34 6` can be read one character a roll, but is far more likely totals with a slip. */
function isTypoOfTotals(chosen: Reading, readings: Reading[], words: readonly Word[]): boolean {
  const hasRun = words.some(({ text }) => /[^-]{2}/.test(text));
  return (
    chosen.form === "characters" && hasRun && readings.length > 1 && !isPlausible(chosen, words)
  );
}

function mixed({ line, text }: Word, options: LogOptions): Refused {
  const { nameChoice = (form) => `--log-form ${form}` } = options;
  const doubt = `Line ${line}: ${quoted(text)} could be two totals or one roll's faces.`;
  const ways = `Use ${nameChoice("totals")} for totals, or write faces as ${text.replace("-", "+")}.`;
  return refuse("ambiguous-log", `${doubt} ${ways}`);
}

function describe({ form, rolls, offTable }: Reading, source: string, titles: number): string {
  const unsettled = rolls.filter((roll) => !facesAreKnown(roll)).length;
  return [
    `Read ${count(rolls.length)} roll${rolls.length === 1 ? "" : "s"} as ${FORM_NAMES[form]}${source}.`,
    titles > 0 &&
      `Skipped ${titles === 1 ? "a line" : `${count(titles)} lines`} of title or heading.`,
    offTable > 0 && `Left out ${count(offTable)} off the table.`,
    unsettled > 0 &&
      `The faces of ${count(unsettled)} are not given, and totals can't settle hardways or hops.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Reads recorded dice. The form is decided once, for the whole log, and nothing is guessed. */
export function readRollLog(text: string, options: LogOptions = {}): Result<RollLog> {
  if (text.length > LOG_LIMITS.characters) {
    return refuse(
      "log-too-large",
      `A log may have ${count(LOG_LIMITS.characters)} characters at most.`,
    );
  }
  const lines = filledLines(tidyText(text));
  const tooMany = refuse(
    "log-too-large",
    `A log may have ${count(LOG_LIMITS.rolls)} rolls at most.`,
  );
  if (lines.length > LOG_LIMITS.rolls * 1.01) return tooMany;
  const body = afterTitles(lines);
  const found = readSheet(lines, body);
  if (found && !found.ok) return found;
  const sheet = found?.value;
  const used = sheet?.lines ?? body;
  const reading = chooseReading(wordsIn(used), { ...options, form: options.form ?? sheet?.form });
  if (!reading.ok) return reading;
  const { rolls, form } = reading.value;
  if (rolls.length > LOG_LIMITS.rolls) return tooMany;
  if (rolls.length === 0) {
    return refuse(
      "empty-log",
      "The log has no rolls. Write totals (6 8 7) or faces (2-4 4-4 3-4).",
    );
  }
  const source = sheet ? `, from ${sheet.source}` : "";
  return ok({
    rolls,
    form,
    description: describe(reading.value, source, lines.length - used.length),
  });
}
