// Reads the commands that change the size of bets already made: "press", "parlay" and "down".
import { ok, refuse, type Result } from "../../core/index.ts";
import { MAX_PRESS_UNITS, type PressSize } from "../betting/presses.ts";
import type { Target } from "../betting/targets.ts";
import { BOX_NUMBERS } from "../table-rules.ts";
import type { BettingMove, PressMove } from "../table/state.ts";
import { parseDollars } from "./amounts.ts";
import { bundleIn } from "./bundles.ts";
import { NUMBER_WORDS, type Phrase, phrasesOf } from "./phrases.ts";
import { takesNumber, targetsIn, totalIn } from "./wagers.ts";

/** Some bets, and the dollars by which each changes, if any were said. */
interface Resizing {
  readonly targets: Target[];
  readonly amount?: number;
}

/** The bets after a verb, where "all" is every bet and not the side bet. */
function plainTargets(phrases: readonly Phrase[]): Result<Target[]> {
  return targetsIn(phrases.filter(({ text }) => text !== "all" && text !== "everything"));
}

/** The bets that some words point at, of which some may be named as a bundle. */
export function chosenIn(words: readonly string[]): Result<Target[]> {
  const bundle = bundleIn(words);
  const others = plainTargets(phrasesOf(bundle?.rest ?? words));
  return others.ok ? ok([...(bundle?.spots ?? []), ...others.value]) : others;
}

/**
 * Whether the last phrase of a "press" or "down" is dollars. "press 6 8" names two numbers, but
 * "press 6 12", "press 6 6" and "press field 5" end in an amount.
 */
function endsInAmount(phrases: readonly Phrase[]): boolean {
  const [before, last] = [phrases.at(-2), phrases.at(-1)];
  if (!last || !/^[-$\d]/.test(last.text)) return false;
  if (before?.text === "by" || last.text.includes("$")) return true;
  if (!before) return false;
  if (phrases.some(({ kind }) => kind === "hop"))
    return /^\d.\d$/.test(before.text) && /^\d+$/.test(last.text);
  const total = totalIn(last);
  if (before.kind) return !takesNumber(before.kind) || total === undefined;
  return total === undefined || !BOX_NUMBERS.includes(total) || total === totalIn(before);
}

/** Reads bets, and the amount after them if there is one. */
function resizingIn(words: readonly string[]): Result<Resizing> {
  const bundle = bundleIn(words);
  const phrases = phrasesOf(bundle?.rest ?? words);
  const hasAmount = endsInAmount(phrases) || (bundle !== undefined && phrases.length === 1);
  const named = hasAmount ? phrases.slice(0, -1).filter(({ text }) => text !== "by") : phrases;
  const others = plainTargets(named);
  if (!others.ok) return others;
  const targets = [...(bundle?.spots ?? []), ...others.value];
  if (!hasAmount) return ok({ targets });
  const amount = parseDollars(phrases.at(-1)?.text ?? "");
  return amount.ok ? ok({ targets, amount: amount.value }) : amount;
}

/** Reads the words after "down": whole bets, or so much "by" which to cut them. */
export function parseDown(words: readonly string[]): Result<BettingMove> {
  const unnamed = refuse("no-bet", 'Say which bet, as in "down 6" or "down inside".');
  if (phrasesOf(words)[0]?.text === "to") return unnamed;
  const read = resizingIn(words);
  if (!read.ok) return read;
  const { targets, amount } = read.value;
  return targets.length > 0 || amount === undefined ? ok({ type: "down", ...read.value }) : unnamed;
}

/** Reads the words after "move": some bets, "to", and a number. */
export function parseMoving(words: readonly string[]): Result<BettingMove> {
  const phrases = phrasesOf(words.filter((word) => word !== "from" && word !== "over"));
  const [to, last] = phrases.slice(-2);
  const moveTo = last && totalIn(last);
  if (phrases.length < 3 || to?.text !== "to" || !moveTo) {
    return refuse("bad-command", 'Say which bet and where, as in "move 5 to 10".');
  }
  const targets = targetsIn(phrases.slice(0, -2));
  return targets.ok ? ok({ type: "down", targets: targets.value, moveTo }) : targets;
}

/** "by 2 units", "up a unit". In "press 6 2 units" the count is the last number. */
const UNITS = new RegExp(
  String.raw`(?:\b(?:by|up) )?(?:(?<![$.\d-])\b(an?|\d+|${NUMBER_WORDS.join("|")}) )?\bunits?\b`,
);
const SIZES: readonly (readonly [RegExp, PressSize])[] = [
  [/\b(?:by )?(?:a )?(?:half(?: ?way)?\b|50 ?%)/, "half"],
  [/\bpower\b/, "power"],
  [/\bparlay\b/, "parlay"],
  [/\b(?:in )?full(?:y)?\b/, "full"],
];
const PRESS_FILLERS = /\b(?:press|raise|up|them|em|both|that|winners?|winnings|win)\b/g;

/** The size that a press is given in words, and the text without it. */
function sizeIn(text: string): { size?: PressSize; rest: string } {
  const units = UNITS.exec(text);
  if (units) {
    const [, count = "a"] = units;
    const number = /^\d/.test(count) ? Number(count) : NUMBER_WORDS.indexOf(count);
    return { size: { units: number < 0 ? 1 : number }, rest: text.replace(UNITS, "") };
  }
  const [pattern, size] = SIZES.find(([each]) => each.test(text)) ?? [];
  if (!pattern) return { rest: text };
  return { ...(size !== "full" && { size }), rest: text.replace(pattern, "") };
}

/** Refuses a press that is given two sizes, or a count of units that is none. */
function checkPress(move: PressMove): Result<PressMove> {
  const { size, amount, to } = move;
  if ([size, amount, to].filter((given) => given !== undefined).length > 1) {
    return refuse("bad-command", 'Give a press one size, as in "half press 6" or "press 6 by 6".');
  }
  const isCounted = typeof size !== "object" || (size.units >= 1 && size.units <= MAX_PRESS_UNITS);
  return isCounted ? ok(move) : refuse("bad-amount", `Press by 1 to ${MAX_PRESS_UNITS} units.`);
}

/** Reads a whole command that presses. With no bet named, and no "all", it means the winners. */
export function parsePress(words: readonly string[]): Result<PressMove> {
  const { size, rest } = sizeIn(words.join(" "));
  const [, named = "", goal] = /^(.*?)(?: to (?!lose)(\S+))?$/.exec(rest) ?? [];
  const to = goal === undefined ? undefined : parseDollars(goal);
  if (to?.ok === false) return to;
  const read = resizingIn(named.replace(PRESS_FILLERS, "").split(" ").filter(Boolean));
  if (!read.ok) return read;
  const isIt = read.value.targets.length === 0 && !/\b(?:all|everything|bets)\b/.test(named);
  const extras = { ...(size && { size }), ...(to && { to: to.value }) };
  return checkPress({ type: "press", ...read.value, ...extras, ...(isIt && { winners: true }) });
}
