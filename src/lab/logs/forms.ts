// Decides, once for a whole log, whether its words are totals, faces or one character a roll.
import { ok, quoted, refuse, type Refused, type Result } from "../../core/index.ts";
import {
  DASHED_PAIR,
  LOG_FORMS,
  type LogForm,
  type LoggedRoll,
  piecesOf,
  readPiece,
} from "./words.ts";

export const LOG_LIMITS = { characters: 4_000_000, rolls: 200_000 } as const;

export const FORM_NAMES = {
  totals: "totals",
  faces: "pairs of faces",
  characters: "one character a roll",
} as const;

const FORM_HINTS = {
  totals: "A total is 2 to 12, or a call such as 8h, 8e, yo or 7 out.",
  faces: "Faces are 1 to 6, written as 3-4, 3+4 or 34.",
  characters: "A roll is 2 to 9, T, E or B, and O is off the table.",
} as const;

const FEWEST_LOOSE_FACES = 8;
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

export type NameChoice = (form: LogForm) => string;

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
  const [, one, other, sum] = /^(\d)\+(\d)=(\d+)$/.exec(text) ?? [];
  if (sum) return refuse("bad-roll", `Line ${line}: ${one} and ${other} don't add up to "${sum}".`);
  const hint = SPREADSHEET_DATE.test(text)
    ? "A spreadsheet may have turned faces such as 3-4 into a date."
    : advice + (/\p{L}{2}/u.test(text) ? ' Put "#" before a note.' : "");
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

/** A run of single faces, `3 4 2 2 6 1`, two by two. Totals this low for this long are rare. */
function pairedUp(
  words: readonly LogWord[],
  given: LogForm | undefined,
  nameChoice: NameChoice,
): Result<readonly LogWord[]> {
  if (words.length % 2 === 1 || !words.every(({ text }) => /^[1-6]$/.test(text))) return ok(words);
  const hasOne = words.some(({ text }) => text === "1");
  if (given === "faces" || (!given && hasOne && words.length >= FEWEST_LOOSE_FACES)) {
    return ok(
      words.flatMap((word, at) =>
        at % 2 === 0 ? { ...word, text: `${word.text}+${words[at + 1]?.text}` } : [],
      ),
    );
  }
  if (given || words.length < FEWEST_LOOSE_FACES) return ok(words);
  const choices = `${nameChoice("faces")} to take them two by two, or ${nameChoice("totals")}`;
  return refuse("ambiguous-log", `No number is over 6, so they may be faces. Use ${choices}.`);
}

/** Reads the words in each form, and keeps the one reading that fits the whole log. */
export function chooseReading(
  written: readonly LogWord[],
  given: LogForm | undefined,
  nameChoice: NameChoice,
): Result<LogReading> {
  const paired = pairedUp(written, given, nameChoice);
  if (!paired.ok) return paired;
  const words = paired.value;
  const readings = (given ? [given] : plausibleForms(words)).map((form) => readAs(words, form));
  const pairs = words.filter(({ text }) => DASHED_PAIR.test(text)).length;
  // Totals can read `3-4` too, but a log of mostly such words is told of its mistake as faces.
  const merit = ({ form, firstMistake, understood }: LogReading): number =>
    firstMistake
      ? understood + (form === "faces" && pairs * 2 > words.length ? pairs : 0)
      : Infinity;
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
