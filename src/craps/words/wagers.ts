import { ok, refuse, type Refused, type Result } from "../../core/index.ts";
import type { Target, TargetKind } from "../betting/targets.ts";
import { BET_KINDS, CATALOGUE } from "../catalogue/catalogue.ts";
import { TABLES } from "../table-rules.ts";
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

/** Reads a bet and its stake: "place 6 8 12", "$12 on the six", "odds max". */
export function wagersIn(words: readonly string[]): Result<TableWager[]> {
  const phrases = phrasesOf(words);
  const at = stakeIndex(words, phrases);
  const targets = targetsIn(phrases.filter((_, index) => index !== at));
  if (!targets.ok) return targets;
  const bets = targets.value.map(named);
  if (at === undefined || bets.length === 0) return refuseShort(bets[0]?.kind);
  const amount = parseAmount(phrases[at]?.text ?? "");
  if (!amount.ok) return amount;
  if (new Set(targets.value.map(({ kind }) => kind)).size > 1) {
    return refuse("bad-command", "Give one kind of bet at a time, with its stake last.");
  }
  const short = bets.find(lacksNumber);
  return short
    ? refuseShort(short.kind)
    : ok(bets.map((bet) => ({ ...bet, amount: amount.value })));
}
