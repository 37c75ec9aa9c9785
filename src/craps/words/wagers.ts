// Reads the bets that a command names, and their stakes.
import { ok, quoted, refuse, type Refused, type Result } from "../../core/index.ts";
import { roundDown, roundUp } from "../betting/limits.ts";
import { isOdds, isSpread, type Target, type TargetKind } from "../betting/targets.ts";
import { BET_KINDS, CATALOGUE, isBetKind } from "../catalogue/catalogue.ts";
import { hopNumber, TOTALS } from "../dice.ts";
import { dollars } from "../money.ts";
import { parseAmount, parseDiceList, parseDollars } from "./amounts.ts";
import { type Bundle, bundleIn, type NamedBundle } from "./bundles.ts";
import { NUMBER_WORDS, type Phrase, phrasesOf, wordsOf } from "./phrases.ts";
import { exampleOf, numbersAfter, refuseWord } from "./vocabulary.ts";
import { MAX_ODDS_MULTIPLE, TABLES } from "../table-rules.ts";
import type { TableWager } from "../table/state.ts";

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

/** Whether a stake comes first, as in "10 on pass" or "22 inside". */
function leadsWithStake([first = "", second = ""]: readonly string[]): boolean {
  if (first === "all") return second === "on" || second === "in";

  return /^-?\d/.test(first) && /^[a-z]/.test(second) && second !== "and" && second !== "for";
}

/** Which phrase is the stake: the one with a dollar sign, or else the first or the last. */
function stakeIndex(words: readonly string[], phrases: readonly Phrase[]): number | undefined {
  const signed = phrases.findLastIndex(({ text }) => text.includes("$"));
  if (signed >= 0) return signed;
  if (leadsWithStake(words) || ["max", "full"].includes(phrases[0]?.text ?? "")) return 0;
  // "place 6 and 8" names two numbers, and is not $8 on the six.
  if (words.slice(0, -1).findLast((word) => word !== "the") === "and") return undefined;
  const last = phrases.at(-1);
  if (!last || (phrases.length === 1 && !/^-?\d/.test(last.text))) return undefined;
  return !last.kind || last.text === "all" || totalIn(last) ? phrases.length - 1 : undefined;
}

/** The bet that a bare number means: a place bet, or a one-roll bet on 2, 3, 7, 11 or 12. */
function named({ kind, number = 0 }: Target): Omit<TableWager, "amount"> {
  const single = BET_KINDS.find((each) => CATALOGUE[each].total === number);
  if (kind) return number === 0 ? { kind } : { kind, number };
  return single ? { kind: single } : { kind: "place", number };
}

/** Refuses a bet that lacks its stake or its number, with an example to follow. */
function refuseShort(kind: TargetKind | undefined): Refused {
  if (kind === undefined) return refuse("no-bet", 'Say what to bet on, as in "pass 10".');
  const needs =
    numbersAfter(TABLES.casino, kind).length > 0 ? "the number and then the stake" : "a stake";
  return refuse("no-stake", `Give ${needs}, as in "${exampleOf(kind)}".`);
}

/** Whether a bet needs a number that it wasn't given. */
function lacksNumber({ kind, number }: Omit<TableWager, "amount">): boolean {
  return number === undefined && numbersAfter(TABLES.casino, kind).length > 0;
}

/** Refuses a bet with no number. The table finds that of come odds, unless the stake could be it. */
function checkNumbered(
  bets: readonly Omit<TableWager, "amount">[],
  stake: Phrase | undefined,
): Refused | undefined {
  const kind = bets.find(lacksNumber)?.kind;
  if (!kind || !isOdds(kind)) return kind && refuseShort(kind);
  const total = stake && totalIn(stake);
  if (!total || !numbersAfter(TABLES.casino, kind).includes(total)) return undefined;
  const ways = `"${kind} ${dollars(total)}" for that stake, or "${kind} ${total} max" for that number`;
  return refuse("no-stake", `Say ${ways}.`);
}

/** Reads a stake, which for odds may be a multiple of the flat bet: "2x". */
function stakeIn(text: string, areOdds: boolean): Result<TableWager["amount"]> {
  if (!/^[\d-]+x$/.test(text)) return parseAmount(text);
  if (!areOdds) return refuse("bad-amount", "Only odds are bet as a multiple. Give dollars.");
  const times = Number(text.slice(0, -1));
  if (times >= 1 && times <= MAX_ODDS_MULTIPLE) return ok({ times });
  return refuse("bad-amount", `Give a multiple from 1x to ${MAX_ODDS_MULTIPLE}x, or "max".`);
}

/** Refuses a stake that a bundle's bets can't share equally. */
function refuseShare({ name, spots: { length } }: Bundle, stake: number): Refused {
  const near = [roundDown(stake, length), roundUp(stake, length)].filter(Boolean).map(dollars);
  const advice = `make it ${near.join(" or ")}, or say "${name} ${dollars(stake)} each"`;
  return refuse("not-in-units", `"${name}" is ${length} equal bets: ${advice}.`);
}

/** Reads the stake on a bundle. With none, each of its bets gets `least`. */
function bundleWagers(bundle: NamedBundle, least: number): Result<TableWager[]> {
  const { name, spots, shared, rest } = bundle;
  const said = phrasesOf(rest).filter(({ text }) => text !== "apiece" && text !== "total");
  if (said.length > 1) {
    return refuse("bad-command", `Give one bet and one stake, as in "${name} $1 each".`);
  }
  const stake = said[0] ? parseDollars(said[0].text) : ok(least);
  if (!stake.ok) return stake;
  const isEach = !said[0] || rest.includes("each") || rest.includes("apiece");
  const parts = !isEach && (shared || rest.includes("total")) ? spots.length : 1;
  if (stake.value % parts !== 0) return refuseShare(bundle, stake.value);
  return ok(spots.map((spot) => ({ ...spot, amount: stake.value / parts })));
}

/** Reads bets and their stake. A bundle with no stake gets `least` on each of its bets. */
export function wagersIn(words: readonly string[], least = 1): Result<TableWager[]> {
  const bundle = bundleIn(words);
  return bundle ? bundleWagers(bundle, least) : plainWagers(words);
}

/** Reads a bet and its stake: "place 6 8 12", "$12 on the six", "odds max". */
function plainWagers(words: readonly string[]): Result<TableWager[]> {
  const phrases = phrasesOf(words);
  const at = stakeIndex(words, phrases);
  const targets = targetsIn(phrases.filter((_, index) => index !== at));
  if (!targets.ok) return targets;
  const bets = targets.value.map(named);
  if (at === undefined || bets.length === 0) return refuseShort(bets[0]?.kind);
  const amount = stakeIn(
    phrases[at]?.text ?? "",
    bets.every(({ kind }) => isOdds(kind)),
  );
  if (!amount.ok) return amount;
  if (new Set(targets.value.map(({ kind }) => kind)).size > 1) {
    return refuse("bad-command", "Give one kind of bet at a time, with its stake last.");
  }
  const short = checkNumbered(bets, phrases[at]);
  return short ?? ok(bets.map((bet) => ({ ...bet, amount: amount.value })));
}
