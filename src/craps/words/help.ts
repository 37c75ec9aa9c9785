import { capitalised, listed, ok, type Result } from "../../core/index.ts";
import { isSpread, SPREADS, type Target, type TargetKind } from "../betting/targets.ts";
import {
  type BetKind,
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
import { oddsOf } from "../odds/odds.ts";
import { paysText } from "../odds/pays.ts";
import { pointNumbers, type TableRules } from "../table-rules.ts";
import { phrasesOf, wordsOf } from "./phrases.ts";
import { targetsIn } from "./targets.ts";
import { exampleOf, numbersAfter, VERB_NAMES, type VerbName, verbOf, VERBS } from "./vocabulary.ts";

const FAMILY_TITLES: readonly (readonly [Family, string])[] = [
  ["line", "Line bets"],
  ["odds", "Odds"],
  ["number", "Number bets"],
  ["one-roll", "One-roll bets"],
  ["side", "Side bets"],
];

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
  const also =
    aliases.length > 0
      ? ` It also goes by ${listed(
          aliases.map((name) => `"${name}"`),
          "or",
        )}.`
      : "";
  return [about, ...figures(rules, kind, number), `Say "${exampleOf(kind, rules)}".${also}`];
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

/** Explains a command. */
function aboutVerb(verb: VerbName): string[] {
  return [`${VERBS[verb].example}: ${VERBS[verb].help}`];
}

/** The paragraphs that answer "help", "help horn" or "help press" at a table. */
export function helpText(topic: string, rules: TableRules): Result<string[]> {
  const words = wordsOf(topic);
  const verb = words[0] === "bets" ? undefined : verbOf(words)?.verb;
  if (verb) return ok(aboutVerb(verb));
  const targets = targetsIn(phrasesOf(words));
  if (!targets.ok) return targets;
  return ok(targets.value[0] ? aboutTarget(rules, targets.value[0]) : overview(rules));
}
