import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import { isSpread, type Target, type TargetKind } from "../betting/targets.ts";
import { CATALOGUE, isBetKind } from "../catalogue/catalogue.ts";
import { hopNumber, TOTALS } from "../dice.ts";
import { parseDiceList } from "./amounts.ts";
import { NUMBER_WORDS } from "./number-words.ts";
import { type Phrase, phrasesOf, wordsOf } from "./phrases.ts";
import { refuseWord } from "./vocabulary.ts";

/** A bet's name and the phrases after it. Numbers before any name have no kind. */
interface Clause {
  readonly kind?: TargetKind | undefined;
  readonly rest: Phrase[];
}

/** Whether a number can follow a word, as in "place 6", "odds 4" or "down dont-come 9". */
export function takesNumber(kind: TargetKind): boolean {
  if (!isBetKind(kind)) return !isSpread(kind);
  const { numbers, travels, family } = CATALOGUE[kind];
  return numbers !== undefined || travels === true || family === "odds";
}

/** The total that a phrase names: "6", "six", "yo". */
export function totalIn({ text, kind }: Phrase): number | undefined {
  const total = /^\d+$/.test(text) ? Number(text) : NUMBER_WORDS.indexOf(kind ?? text);
  return TOTALS.includes(total) ? total : undefined;
}

/** Splits phrases at each name of a bet. In "horn high yo", the "yo" is only a number. */
function clausesOf(phrases: readonly Phrase[]): Clause[] {
  const clauses: Clause[] = [];
  for (const phrase of phrases) {
    const last = clauses.at(-1);
    const isNumber = last?.kind && takesNumber(last.kind) && totalIn(phrase) !== undefined;
    if (phrase.kind && !isNumber) clauses.push({ kind: phrase.kind, rest: [] });
    else if (last) last.rest.push(phrase);
    else clauses.push({ rest: [phrase] });
  }
  return clauses;
}

/** The numbers after a bet's name. A hop's are pairs of faces. */
function numbersIn({ kind, rest }: Clause): Result<number[]> {
  if (kind === "hop" && rest.length > 0) {
    const rolls = parseDiceList(rest.map(({ text }) => text).join(" "));
    return rolls.ok ? ok(rolls.value.map(hopNumber)) : rolls;
  }
  const wrong = rest.find((phrase) => totalIn(phrase) === undefined);
  if (!wrong) return ok(rest.flatMap((phrase) => totalIn(phrase) ?? []));
  if (!/^[-$\d]/.test(wrong.text)) return refuseWord(wrong.text);
  const reason = "Give one bet at a time, with the stake last";
  return refuse("bad-number", `${quoted(wrong.text)} is not a total of two dice. ${reason}.`);
}

/** The bets that some phrases point at. */
export function targetsIn(phrases: readonly Phrase[]): Result<Target[]> {
  const targets: Target[] = [];
  for (const clause of clausesOf(phrases)) {
    const numbers = numbersIn(clause);
    if (!numbers.ok) return numbers;
    const named = clause.kind ? { kind: clause.kind } : {};
    const each = [...new Set(numbers.value)].map((number) => ({ ...named, number }));
    targets.push(...(each.length > 0 ? each : [named]));
  }
  return ok(targets);
}

/** Reads bets named with no stake: "place 6 8", "the six", "inside", "come-odds 4". */
export function parseTargets(text: string): Result<Target[]> {
  return targetsIn(phrasesOf(wordsOf(text)));
}
