import { quoted, refuse, type Refused } from "../../core/index.ts";
import { properStake } from "../betting/limits.ts";
import { isSpread, SHORTHANDS, spreadSizes, type TargetKind } from "../betting/targets.ts";
import {
  BET_KINDS,
  betWords,
  CATALOGUE,
  isBetKind,
  isOffered,
  spotAt,
} from "../catalogue/catalogue.ts";
import { OPENING_PUCK, type TableRules, TABLES } from "../table-rules.ts";
import { BET_NAMES, NUMBER_WORDS } from "./phrases.ts";
import { likelyMeant } from "./spelling.ts";

interface Verb {
  readonly aliases: readonly string[];
  readonly example: string;
  readonly help: string;
}

/** The commands that are not the name of a bet. */
export const VERBS = {
  roll: {
    aliases: ["r", "throw", "shoot"],
    example: "roll",
    help: 'Rolls the dice, as Enter does. At a practice table, "roll 3-4" enters real dice.',
  },
  press: {
    aliases: ["raise", "full press", "half press", "power press"],
    example: "press 6",
    help: 'Doubles a bet, to a proper stake. "press it" means whatever just won, and "press all" every bet that can be raised. "half press" adds half, and "power press" the whole win, rounded up. You can also press "by 1 unit" (the table minimum; $6 for each $5 on the 6 and 8), "by 6" or "to 18".',
  },
  parlay: {
    aliases: [],
    example: "parlay",
    help: 'Bets a win again, with its stake. "parlay hard 6" names one winner.',
  },
  down: {
    aliases: ["take down", "remove", "clear", "cut", "reduce"],
    example: "down 8",
    help: 'Takes a bet back, or alone, every bet that can go. "down 8 by 6" takes part of it.',
  },
  set: {
    aliases: ["regress"],
    example: "set inside 22",
    help: "Raises or cuts a bet to exactly that amount.",
  },
  move: {
    aliases: [],
    example: "move 5 to 10",
    help: "Moves a place or buy bet to another number. $10 placed on the 5 becomes $12 on the 6.",
  },
  off: {
    aliases: [],
    example: "off",
    help: 'Rests odds, place, buy, lay and hardway bets until you call them on. "off 6" rests one.',
  },
  on: {
    aliases: ["working"],
    example: "on",
    help: 'Ends an "off". Said on a come-out, or of bets that are working already, it makes them work on come-outs too.',
  },
  undo: {
    aliases: ["u", "back", "go back"],
    example: "undo",
    help: "Reverses your latest change since the last roll.",
  },
  repeat: {
    aliases: ["same", "same again", "keep it", "collect", "again", "rebet"],
    example: "repeat",
    help: 'Makes again the bets that last came down. After a win, "same bet" keeps the bet as it was.',
  },
  "top-up": {
    aliases: ["topup"],
    example: "top-up 200",
    help: "Adds to your rack. It is counted in your lifetime result.",
  },
  fresh: { aliases: [], example: "fresh", help: "Gives up your rack and bets for a fresh $100." },
  ready: {
    aliases: [],
    example: "ready",
    help: "Tells a shared table that you have finished betting.",
  },
  wait: { aliases: ["not ready"], example: "wait", help: 'Takes back "ready".' },
  look: {
    aliases: ["bets", "show", "status", "balance", "money"],
    example: "look",
    help: "Shows the table and your bets.",
  },
  coach: {
    aliases: ["outlook"],
    example: "coach",
    help: "Shows what each total would win or lose you.",
  },
  history: { aliases: [], example: "history", help: "Shows the rolls so far, by shooter." },
  help: {
    aliases: ["h", "?", "explain", "what is", "whats"],
    example: "help horn",
    help: "Explains a bet or a command.",
  },
  rules: { aliases: ["how to play"], example: "rules", help: "Gives the rules of the game." },
  "color-up": {
    aliases: ["colour up", "color me up", "colour me up", "color in", "colour in", "cash out"],
    example: "color up",
    help: "Takes down every bet that can go, and leaves with your money.",
  },
  quit: {
    aliases: ["q", "exit", "leave", "bye"],
    example: "quit",
    help: "Stops for now. Your money and bets are kept.",
  },
} satisfies Record<string, Verb>;

export type VerbName = keyof typeof VERBS;

export const VERB_NAMES: readonly VerbName[] = Object.keys(VERBS).filter(isVerbName);

/** Every word that can start a command, for completion and suggestions. */
export const COMMAND_WORDS: readonly string[] = [...BET_KINDS, ...SHORTHANDS, "yo", ...VERB_NAMES];

/** Whether a word is a key of `VERBS`. */
function isVerbName(word: string): word is VerbName {
  return Object.hasOwn(VERBS, word);
}

/** The verb that starts some words, and the words after it. */
export function verbOf(words: readonly string[]): { verb: VerbName; rest: string[] } | undefined {
  for (const length of [3, 2, 1]) {
    const text = words.slice(0, length).join(" ");
    const verb = VERB_NAMES.find((name) =>
      [name.replace("-", " "), ...VERBS[name].aliases].includes(text),
    );
    if (verb) return { verb, rest: words.slice(length) };
  }
  return undefined;
}

/** Refuses a word that means nothing here, suggesting the nearest that does. */
export function refuseWord(word: string): Refused {
  const names = [...BET_NAMES.keys()].filter((name) => name.length > 2);
  const guess = likelyMeant(word, [
    ...COMMAND_WORDS,
    ...names,
    ...NUMBER_WORDS.slice(4, 13),
    "max",
  ]);
  if (guess === word) return refuse("bad-command", `${quoted(word)} can't go there. Try "help".`);
  const advice = guess ? `Did you mean "${guess}"?` : 'Type "help" for the words.';
  return refuse("unknown-word", `${quoted(word)} is not a bet or a command. ${advice}`);
}

/** Whether a table takes the bets that a word stands for. */
export function isWordOffered(rules: TableRules, kind: TargetKind): boolean {
  if (isBetKind(kind)) return isOffered(rules, kind);
  if (kind === "odds") return isOffered(rules, "pass-odds");
  return isOffered(rules, kind === "lay-odds" ? "dont-pass-odds" : "place");
}

/** The numbers that can follow a word at a table. */
export function numbersAfter(rules: TableRules, kind: TargetKind): readonly number[] {
  return (isBetKind(kind) && CATALOGUE[kind].numbers?.(rules)) || [];
}

/** A command that makes a bet, for the least proper stake: "place 9 5", "horn 4". */
export function exampleOf(kind: TargetKind, rules: TableRules = TABLES.casino): string {
  const position = { rules, puck: OPENING_PUCK, bets: [] };
  if (isSpread(kind)) return `${kind} ${spreadSizes(position, kind).least}`;
  if (!isBetKind(kind)) return `${kind} max`;
  const spot = spotAt(kind, numbersAfter(rules, kind).at(-2));
  const stake = CATALOGUE[kind].family === "odds" ? "max" : properStake(position, spot, 1);
  return `${betWords(spot)} ${stake}`;
}
