// Reads recorded dice, and says how it read them.
import {
  counted,
  listed,
  ok,
  printable,
  quoted,
  refuse,
  type Refused,
  type Result,
  tidyText,
} from "../../core/index.ts";
import { NOT_TEXT, SAVE_AS_UTF8, withEncodingAdvice } from "../../protocol/lost-characters.ts";
import { readSheets } from "./columns.ts";
import {
  chooseReading,
  FORM_NAMES,
  LOG_LIMITS,
  type LogReading,
  type LogWord,
  type NameChoice,
} from "./forms.ts";
import { doubtfulGrid, readGrid } from "./grid.ts";
import { withoutDetails, withoutHeadings, withoutLabels } from "./labels.ts";
import {
  filledLines,
  hidesPairs,
  joinLoosePairs,
  restoreSeparators,
  type RollLine,
  withoutComments,
} from "./lines.ts";
import { type RollSheet, rowsOf } from "./rows.ts";
import { readTally } from "./tally.ts";
import { DASHED_PAIR, facesAreKnown, type LogForm, type LoggedRoll, wordsOf } from "./words.ts";

export interface RollLog {
  readonly rolls: readonly LoggedRoll[];
  readonly form: LogForm;
  /** False for a count of each total, which can be judged for fairness but not replayed. */
  readonly isInOrder: boolean;
  /** Every line with something on it that gave no roll. */
  readonly skipped: readonly RollLine[];
  /** How the log was read, in sentences for whoever gave it. */
  readonly description: string;
}

export interface RollLogOptions {
  /** Settles a log that can be read in two ways. */
  readonly form?: LogForm | undefined;
  /** How a message names the choice of a form. By default, `--log-form faces`. */
  readonly nameChoice?: NameChoice;
}

/** Room for titles and headings in a log of one roll a line. */
const SPARE_LINES = 1000;
const QUOTED_LINES = 5;
const QUOTED_LABELS = 3;
const QUOTED_ROLLS = 12;

function tooLarge(limit: number, noun: string): Refused {
  return refuse("log-too-large", `A log may have ${counted(limit, noun)} at most.`);
}

function wordsIn(lines: readonly RollLine[]): LogWord[] {
  const split = lines.map(({ number, text }) => ({ number, words: wordsOf(text) }));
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
  nameChoice: NameChoice,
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

/** The part of a log that is rolls, and where it was found. */
interface FoundRolls {
  readonly lines: readonly RollLine[];
  readonly source?: string;
  readonly form?: LogForm | undefined;
  readonly labels?: readonly string[];
}

function findRolls(
  filled: readonly RollLine[],
  form: LogForm | undefined,
  nameChoice: NameChoice,
): Result<FoundRolls> {
  const lines = form === "totals" ? filled : joinLoosePairs(filled);
  const rows = rowsOf(lines);
  const grid = readGrid(rows);
  if (grid) return grid;
  const data = withoutHeadings(lines);
  const numbers = new Set(data.map(({ number }) => number));
  const sheets = readSheets(
    rows,
    rows.filter(({ number }) => numbers.has(number)),
  );
  return chooseSheet(sheets, form, nameChoice) ?? doubtfulGrid(rows) ?? withoutLabels(data);
}

/** The first few, and how many more. */
function someOf(items: readonly string[], most: number): string {
  const more = items.length > most ? [`${(items.length - most).toLocaleString("en")} more`] : [];
  return listed([...items.slice(0, most), ...more]);
}

/** "3-4" where the log gives the faces, and otherwise the total. */
export function rollText({ total, ways }: LoggedRoll, form: LogForm): string {
  return form === "faces" && ways.length === 1 ? (ways[0]?.join("-") ?? "") : String(total);
}

function describeSkipped(skipped: readonly RollLine[]): string | false {
  const lines = skipped.map(({ number, text }) => `${quoted(text)} (line ${number})`);
  return (
    lines.length > 0 &&
    `Skipped ${counted(lines.length, "line")} of title or heading: ${someOf(lines, QUOTED_LINES)}.`
  );
}

function describe(
  { form, rolls, offTable }: LogReading,
  { source, labels = [] }: FoundRolls,
  skipped: readonly RollLine[],
): string {
  const open = rolls.filter((roll) => !facesAreKnown(roll)).length;
  const first = rolls
    .slice(0, QUOTED_ROLLS)
    .map((roll) => rollText(roll, form))
    .join(" ");
  const from = source ? `, from ${source}` : "";
  return [
    `Read ${counted(rolls.length, "roll")} as ${FORM_NAMES[form]}${from}.`,
    rolls.length > QUOTED_ROLLS ? `They begin ${first}.` : `That is: ${first}.`,
    describeSkipped(skipped),
    labels.length > 0 &&
      `Passed over ${counted(labels.length, "label")}: ${someOf(labels.map(quoted), QUOTED_LABELS)}.`,
    offTable > 0 && `Left out ${counted(offTable, "throw")} off the table.`,
    open > 0 && `No faces for ${counted(open, "roll")}: totals can't settle hardways or hops.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function skippedOf(all: readonly RollLine[], used: readonly { number: number }[]): RollLine[] {
  const numbers = new Set(used.map(({ number }) => number));
  return all
    .filter(({ number }) => !numbers.has(number))
    .map(({ number, text }) => ({ number, text: printable(text.trim().replaceAll("\t", " ")) }));
}

const NO_ROLLS = refuse(
  "empty-log",
  "The log has no rolls. Write totals (6 8 7) or faces (2-4 4-4 3-4).",
);

function readLines(all: readonly RollLine[], options: RollLogOptions): Result<RollLog> {
  const { nameChoice = (form): string => `--log-form ${form}` } = options;
  const lines = withoutDetails(withoutComments(all));
  const tally = readTally(lines);
  if (tally) {
    if (!tally.ok) return tally;
    const { rolls, used } = tally.value;
    const skipped = skippedOf(all, used);
    const read = `Read ${counted(rolls.length, "roll")} as a count of each total. A count has no order, so it can be tested for fairness, but not replayed.`;
    const description = [read, describeSkipped(skipped)].filter(Boolean).join(" ");
    return rolls.length === 0
      ? NO_ROLLS
      : ok({ rolls, form: "totals", isInOrder: false, skipped, description });
  }
  const found = findRolls(lines, options.form, nameChoice);
  if (!found.ok) return found;
  const words = wordsIn(found.value.lines);
  if (words.length > LOG_LIMITS.rolls + SPARE_LINES) return tooLarge(LOG_LIMITS.rolls, "roll");
  const reading = chooseReading(words, options.form ?? found.value.form, nameChoice);
  if (!reading.ok) return reading;
  const { rolls, form } = reading.value;
  if (rolls.length > LOG_LIMITS.rolls) return tooLarge(LOG_LIMITS.rolls, "roll");
  if (rolls.length === 0) return NO_ROLLS;
  const skipped = skippedOf(
    all,
    words.map(({ line }) => ({ number: line })),
  );
  const description = describe(reading.value, found.value, skipped);
  return ok({ rolls, form, isInOrder: true, skipped, description });
}

/** The form is decided once, for the whole log, and nothing is guessed. */
export function readRollLog(text: string, options: RollLogOptions = {}): Result<RollLog> {
  if (text.length > LOG_LIMITS.characters) return tooLarge(LOG_LIMITS.characters, "character");
  if (text.includes("\0")) return refuse("not-text", `The log ${NOT_TEXT}. ${SAVE_AS_UTF8}`);
  const tidied = tidyText(text);
  if (options.form !== "totals" && hidesPairs(tidied)) {
    const doubt = "The marks between the rolls can't be read, and may be dashes or spaces.";
    return refuse("ambiguous-log", `${doubt} ${SAVE_AS_UTF8}`);
  }
  const lines = filledLines(restoreSeparators(tidied));
  if (lines.length > LOG_LIMITS.rolls + SPARE_LINES) return tooLarge(LOG_LIMITS.rolls, "roll");
  const log = readLines(lines, options);
  return log.ok ? log : refuse(log.error.code, withEncodingAdvice(log.error.message, text));
}
