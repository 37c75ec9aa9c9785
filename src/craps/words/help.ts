// Help with the command words: their explanations, and Tab completion.
import { capitalised, listed, ok, type Result } from "../../core/index.ts";
import { isSpread, SHORTHANDS, SPREADS, type Target, type TargetKind } from "../betting/targets.ts";
import {
  BET_KINDS,
  type BetKind,
  betName,
  betTitle,
  CATALOGUE,
  isBetKind,
  isOffered,
  numberText,
  type Spot,
  spotAt,
  spotsOf,
} from "../catalogue/catalogue.ts";
import type { Family } from "../catalogue/definition.ts";
import { percentText } from "../odds/fraction.ts";
import { oddsOf, paysText } from "../odds/odds.ts";
import { pointNumbers, type TableRules } from "../table-rules.ts";
import { type Bundle, bundleIn } from "./bundles.ts";
import { inPlainWords, phrasesOf, wordsOf } from "./phrases.ts";
import { houseRuleText, rulesText } from "./rules.ts";
import { targetsIn } from "./wagers.ts";
import {
  exampleOf,
  isWordOffered,
  numbersAfter,
  VERB_NAMES,
  type VerbName,
  verbOf,
  VERBS,
} from "./vocabulary.ts";

const FAMILY_TITLES: readonly (readonly [Family, string])[] = [
  ["line", "Line bets"],
  ["odds", "Odds"],
  ["number", "Number bets"],
  ["one-roll", "One-roll bets"],
  ["side", "Side bets"],
];

const DEALER_WORDS =
  "Dealer's words: press it, half press, power press, same bet, hop the 7s, three-way craps, no 4, ats.";

/** The words for a table's bets, and the commands. */
function overview(rules: TableRules): string[] {
  const kinds = [...new Set(spotsOf(rules).map(({ kind }) => kind))];
  const families = FAMILY_TITLES.flatMap(([family, title]) => {
    const words = kinds.filter((kind) => CATALOGUE[kind].family === family);
    return words.length > 0 ? `${title}: ${words.join(", ")}.` : [];
  });
  const examples =
    rules.layout === "classic"
      ? '"pass 10"'
      : '"pass 10", "odds max", "place 6 8 12" or "inside 22"';
  return [
    `Name a bet and then its stake, as in ${examples}. Enter rolls.`,
    ...families,
    ...(rules.layout === "classic" ? [] : [DEALER_WORDS]),
    `Commands: ${VERB_NAMES.join(", ")}.`,
    'Type "help" and any of these words for more.',
  ];
}

/** What a bet pays and costs, with the numbers that share an answer on one line. */
function figures(rules: TableRules, kind: BetKind, only?: number): string[] {
  const all = CATALOGUE[kind].family === "odds" ? pointNumbers(rules) : numbersAfter(rules, kind);
  const numbers = all.filter((number) => number === only || !all.includes(only ?? 0));
  const spots: Spot[] =
    numbers.length > 0 ? numbers.map((number) => spotAt(kind, number)) : [{ kind }];
  const lines = new Map<string, string[]>();
  for (const spot of spots) {
    const { chance, edge } = oddsOf(rules, spot);
    const line = `pays ${paysText(rules, spot)}. It wins ${percentText(chance, 1)} of the time, and the house edge is ${percentText(edge)}.`;
    lines.set(line, [...(lines.get(line) ?? []), numberText(spot)]);
  }
  return [...lines].map(([line, on]) =>
    on[0] ? `On ${listed(on, "or")} it ${line}` : `It ${line}`,
  );
}

/** Explains one kind of bet at a table. */
function aboutBet(rules: TableRules, kind: BetKind, number?: number): string[] {
  const { help, aliases = [] } = CATALOGUE[kind];
  const about = `${betTitle({ kind })}: ${help}`;
  if (!isOffered(rules, kind)) return [about, "This table doesn't take it. The casino table does."];
  const names = aliases.map((name) => `"${name}"`);
  const also = names.length > 0 ? ` It also goes by ${listed(names, "or")}.` : "";
  const here = [about, houseRuleText(rules, { kind }) ?? []].flat().join(" ");
  return [here, ...figures(rules, kind, number), `Say "${exampleOf(kind, rules)}".${also}`];
}

/** Explains a word that stands for other bets. */
function aboutShorthand(rules: TableRules, kind: Exclude<TargetKind, BetKind>): string[] {
  const say = `Say "${exampleOf(kind, rules)}".`;
  if (!isSpread(kind)) {
    const about = aboutBet(rules, kind === "odds" ? "pass-odds" : "dont-pass-odds").slice(0, -1);
    return [...about, `${say} For a come or don't come bet, give its number too: "${kind} 4 max".`];
  }
  const numbers = listed(SPREADS[kind].map(String));
  const about = `${capitalised(kind)}: place bets on ${numbers}, with the total shared out in proper units.`;
  return [about, `${say} A sum that fits the numbers without the point leaves the point out.`];
}

/** Explains what a target points at. A bare number is a place bet. */
function aboutTarget(rules: TableRules, { kind = "place", number }: Target): string[] {
  return isBetKind(kind) ? aboutBet(rules, kind, number) : aboutShorthand(rules, kind);
}

/** Explains a dealer's name for several bets. */
function aboutBundle(rules: TableRules, { name, spots, shared }: Bundle): string[] {
  const stake = shared
    ? 'A stake is shared among them, unless you say "each".'
    : "Each gets the stake.";
  const each = spots.flatMap((spot) =>
    isOffered(rules, spot.kind) ? `${betTitle(spot)} pays ${paysText(rules, spot)}.` : [],
  );
  const about = `${capitalised(name)}: A bet on ${listed(spots.map(betName))}. ${stake}`;
  return [about, each.join(" ") || "This table doesn't take it. The casino table does."];
}

/** Explains a command. */
function aboutVerb(verb: VerbName): string[] {
  return [`${VERBS[verb].example}: ${VERBS[verb].help}`];
}

/** The paragraphs that answer "help", "help horn" or "help press" at a table. */
export function helpText(topic: string, rules: TableRules): Result<string[]> {
  const words = wordsOf(topic);
  const verb = words[0] === "bets" ? undefined : verbOf(words)?.verb;
  if (verb) return ok(verb === "rules" ? rulesText(rules) : aboutVerb(verb));
  const bundle = bundleIn(words);
  if (bundle) return ok(aboutBundle(rules, bundle));
  const targets = targetsIn(phrasesOf(inPlainWords(words)));
  if (!targets.ok) return targets;
  return ok(targets.value[0] ? aboutTarget(rules, targets.value[0]) : overview(rules));
}

/** The words that could come after these. */
function nextWords(before: readonly string[], rules: TableRules): string[] {
  const bets: string[] = [...BET_KINDS, ...SHORTHANDS].filter((kind) => isWordOffered(rules, kind));
  const verb = verbOf(before)?.verb;
  if (before.length === 0 || verb === "help") return [...bets, ...VERB_NAMES];
  if (verb && !["press", "parlay", "down", "set", "on", "off"].includes(verb)) return [];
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
