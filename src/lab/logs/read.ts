import { counted, ok, refuse, tidyText, type Refused, type Result } from "../../core/index.ts";
import { NOT_TEXT, SAVE_AS_UTF8, withEncodingAdvice } from "../../protocol/lost-characters.ts";
import { readSheets, type RollSheet } from "./columns.ts";
import {
  countTitles,
  filledLines,
  hidesPairs,
  restoreSeparators,
  withoutShooter,
  type RollLine,
} from "./lines.ts";
import { chooseReading, FORM_NAMES, LOG_LIMITS, type LogReading, type LogWord } from "./reading.ts";
import { facesAreKnown, type LoggedRoll } from "./roll.ts";
import { DASHED_PAIR, wordsOf, type LogForm } from "./words.ts";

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
