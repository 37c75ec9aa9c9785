import { SHORTHANDS } from "../betting/targets.ts";
import { BET_KINDS, isBetKind, numberText } from "../catalogue/catalogue.ts";
import type { TableRules } from "../table-rules.ts";
import { phrasesOf, wordsOf } from "./phrases.ts";
import { isSpoken, numbersAfter, VERB_NAMES, verbOf } from "./vocabulary.ts";

/** The words that could come after these. */
function nextWords(before: readonly string[], rules: TableRules): string[] {
  const bets: string[] = [...BET_KINDS, ...SHORTHANDS].filter((kind) => isSpoken(rules, kind));
  const verb = verbOf(before)?.verb;
  if (before.length === 0 || verb === "help") return [...bets, ...VERB_NAMES];
  if (verb && !["press", "down", "set", "on", "off"].includes(verb)) return [];
  const kind = phrasesOf(before).findLast((phrase) => phrase.kind)?.kind;
  if (kind === undefined) return bets;
  const numbers = numbersAfter(rules, kind);
  const texts = isBetKind(kind) ? numbers.map((number) => numberText({ kind, number })) : [];
  return [...texts, "max"];
}

/** The whole lines that Tab could make of a line, by finishing its last word. */
export function complete(line: string, rules: TableRules): string[] {
  const head = line.slice(0, line.lastIndexOf(" ") + 1);
  const partial = line.slice(head.length).toLowerCase().replace(/['’]/g, "");
  const words = nextWords(wordsOf(head), rules).filter((word) => word.startsWith(partial));
  // "dont p" is the start of "dont-pass", though it has a space.
  const joined = wordsOf(line).join("-");
  const names = head.trim() === "" || partial === "" ? [] : nextWords([], rules);
  const whole = names.filter((name) => name.startsWith(joined));
  return whole.length > 0 ? whole : words.map((word) => head + word);
}
