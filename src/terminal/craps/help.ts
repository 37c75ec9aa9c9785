import { listed, ok, printable, type Result } from "../../core/index.ts";
import {
  helpText,
  LAYOUTS,
  limitsText,
  oddsLimitText,
  type TableRules,
} from "../../craps/index.ts";
import { paragraph, type OutputOptions } from "./screen.ts";

const TABLE_HELP = `"table casino" changes table. You can name ${listed(LAYOUTS, "or")}, or a file that describes your own.`;
const COACH_HELP =
  '"coach off" stops the note on what each new bet costs, and "coach on" restores it.';

/** The whole of the classic game, in paragraphs. */
export function classicHelp({ bar }: TableRules): string[] {
  return [
    "Each round you bet on pass or on don't pass, and a win pays 1:1.",
    `On the first roll, 7 or 11 wins for pass, and ${bar === 12 ? "2 or 3" : "3 or 12"} wins for don't pass. ${bar} loses for pass, and gives a don't-pass stake back.`,
    "Any other total is the point. The dice then roll on until the point comes again (pass wins) or a 7 does (don't pass wins).",
    'Type "pass" or "don\'t pass" (or "p" or "dp") and whole dollars, such as "pass 10" or "dp all". Enter rolls.',
    '"undo" takes back a bet before its first roll, "history" shows the rolls so far, and "table casino" has every bet. "quit" leaves, and your round is kept.',
  ];
}

/** A table's name and limits in a sentence. */
export function tableSummary(rules: TableRules): string {
  const offer = rules.layout === "classic" ? "pass or don't pass" : oddsLimitText(rules);
  return `The ${printable(rules.name)} table: ${limitsText(rules)}, ${offer}.`;
}

/** The paragraphs that answer `help TOPIC` at a table. */
export function helpOn(topic: string, rules: TableRules): Result<string[]> {
  if (/^tables?$/.test(topic)) return ok([tableSummary(rules), TABLE_HELP]);
  const help = helpText(topic, rules);
  if (!help.ok) return help;
  if (topic === "coach") return ok([...help.value, COACH_HELP]);
  return ok(topic === "" ? [...help.value, TABLE_HELP] : help.value);
}

/** Paragraphs of help, with the heading of any that has one in bold. */
export function helpLines(output: OutputOptions, paragraphs: readonly string[]): string[] {
  return paragraphs.flatMap((text) =>
    paragraph(output, text.replace(/^[\w' -]{2,24}:(?= )/, output.style.strong)),
  );
}
