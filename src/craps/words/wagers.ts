import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import { isOdds, type Target, type TargetKind } from "../betting/targets.ts";
import { BET_KINDS, CATALOGUE } from "../catalogue/catalogue.ts";
import { MAX_ODDS_MULTIPLE, TABLES } from "../table-rules.ts";
import type { TableWager } from "../table/state.ts";
import { parseAmount } from "./amounts.ts";
import { type Phrase, phrasesOf } from "./phrases.ts";
import { targetsIn, totalIn } from "./targets.ts";
import { exampleOf, numbersAfter } from "./vocabulary.ts";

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

/** Reads a stake, which for odds may be a multiple of the flat bet: "2x". */
function stakeIn(text: string, areOdds: boolean): Result<TableWager["amount"]> {
  if (!/^[\d-]+x$/.test(text)) return parseAmount(text);
  if (!areOdds) return refuse("bad-amount", "Only odds are bet as a multiple. Give dollars.");
  const times = Number(text.slice(0, -1));
  if (times >= 1 && times <= MAX_ODDS_MULTIPLE) return ok({ times });
  return refuse("bad-amount", `Give a multiple from 1x to ${MAX_ODDS_MULTIPLE}x, or "max".`);
}

/** Reads a bet and its stake: "place 6 8 12", "$12 on the six", "odds max". */
export function wagersIn(words: readonly string[]): Result<TableWager[]> {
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
  const short = bets.find(lacksNumber);
  return short
    ? refuseShort(short.kind)
    : ok(bets.map((bet) => ({ ...bet, amount: amount.value })));
}
