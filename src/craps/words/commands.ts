import { ok, quoted, refuse, type Refused, type Result } from "../../core/index.ts";
import type { TableRules } from "../table-rules.ts";
import type { CrapsPlayerMove } from "../table/state.ts";
import { parseDice, parseDollars } from "./amounts.ts";
import { inPlainWords, phrasesOf, wordsOf } from "./phrases.ts";
import { chosenIn, parseDown, parseMoving, parsePress } from "./resizing.ts";
import { wagersIn } from "./wagers.ts";
import { type VerbName, verbOf } from "./vocabulary.ts";

export const MAX_COMMAND_LENGTH = 200;

/** What a player asks of the screen rather than of the table. */
export type ScreenCommand =
  | { readonly type: "help"; readonly topic: string }
  | { readonly type: "quit" | "look" | "coach" | "history" | "color-up" };

export type Command = CrapsPlayerMove | ScreenCommand;

/** Whether a command is for the table. */
export function isMove(command: Command): command is CrapsPlayerMove {
  return !["help", "quit", "look", "coach", "history", "color-up"].includes(command.type);
}

/** Reads a bet that is added to, or set to an amount. */
function parseWager(
  type: "bet" | "set",
  words: readonly string[],
  least?: number,
): Result<Command> {
  const said = words.filter((word) => word !== "to" || words.includes("lose"));
  const wagers = wagersIn(said, least);
  return wagers.ok ? ok({ type, wagers: wagers.value }) : wagers;
}

/** Whether some words make named bets come "to" an amount: "6 to 18". */
function setsNamedBets(words: readonly string[]): boolean {
  if (words.at(-2) !== "to" || words.at(-1) === "lose") return false;
  const named = chosenIn(words.slice(0, -2));
  return named.ok && named.value.length > 0;
}

/** Reads a call of bets on or off. */
function parseCall(type: "on" | "off", words: readonly string[]): Result<Command> {
  const targets = chosenIn(words);
  return targets.ok ? ok({ type, targets: targets.value }) : targets;
}

/** Reads "roll", with or without dice. */
function parseRoll(words: readonly string[]): Result<Command> {
  const faces = words.filter((word) => word !== "the" && word !== "dice");
  if (faces.length === 0) return ok({ type: "roll" });
  const dice = parseDice(faces.join(" "));
  return dice.ok ? ok({ type: "roll", dice: dice.value }) : dice;
}

/** Reads a verb that has no bets after it. */
function plainCommand(
  verb: Exclude<VerbName, "press" | "parlay" | "down" | "move" | "set" | "on" | "off">,
  rest: readonly string[],
  said: string,
): Result<Command> {
  if (verb === "roll") return parseRoll(rest);
  if (verb === "help") return ok({ type: "help", topic: rest.join(" ") });
  if (verb === "rules") return ok({ type: "help", topic: rest.join(" ") || verb });
  if (verb === "top-up") {
    const amount = parseDollars(rest.join(" "));
    return amount.ok ? ok({ type: verb, amount: amount.value }) : amount;
  }
  if (phrasesOf(rest).length > 0) {
    return refuse("bad-command", `"${said}" stands alone, so leave out ${quoted(rest.join(" "))}.`);
  }
  if (verb === "ready" || verb === "wait") return ok({ type: "ready", ready: verb === "ready" });
  return ok({ type: verb });
}

/** Moves a closing "off", "on", "working" or "down" to the front: "hard 8 off". */
function verbFirst(words: readonly string[]): readonly string[] {
  const last = words.at(-1) ?? "";
  const isQuestion = ["help", "rules"].includes(verbOf(words)?.verb ?? "");
  const closes = ["off", "on", "working", "down"].includes(last) && !isQuestion;
  return closes ? [last, ...words.slice(0, -1)] : words;
}

/** Reads a line. `least` is what each bet gets when a bundle, such as "ats", has no stake. */
function parseWords(line: string, least?: number): Result<Command> {
  const words = verbFirst(inPlainWords(wordsOf(line)));
  if (line.trim() === "") return ok({ type: "roll" });
  const spoken = verbOf(words);
  if (!spoken) return parseWager("bet", words[0] === "bet" ? words.slice(1) : words, least);
  const { verb, rest } = spoken;
  const mayBeSet = verb === "down" || ["press", "raise"].includes(words[0] ?? "");
  if (verb === "set" || (mayBeSet && setsNamedBets(rest))) return parseWager("set", rest, least);
  if (verb === "press" || verb === "parlay") return parsePress(words);
  if (verb === "down") return parseDown(rest);
  if (verb === "move") return parseMoving(rest);
  if (verb === "on" || verb === "off") return parseCall(verb, rest);
  return plainCommand(verb, rest, words.slice(0, words.length - rest.length).join(" "));
}

/** Sayings that the table knows and can't act on, each with what to say in its place. */
const UNCLEAR_SAYINGS: readonly (readonly [RegExp, string])[] = [
  [
    /\b(?:two|2)[ -]?way\b|\bfor the (?:dealers?|boys|crew)\b/,
    'A two-way bet is half for the dealers, who take no tips here. Give your own part, as in "hard 6 $1".',
  ],
  [
    /\bpress\b.*\ball the way\b/,
    'Say "full press" to double the bet, or "power press" to add the whole win.',
  ],
];

/** A better reason for a line that wasn't understood, if it is such a saying or two commands. */
function explainRefusal(line: string): Refused | undefined {
  const text = wordsOf(line).join(" ");
  const advice = UNCLEAR_SAYINGS.find(([saying]) => saying.test(text))?.[1];
  if (advice) return refuse("bad-command", advice);
  for (const { index, 0: joint } of text.matchAll(/ (?:and then|and|then) /g)) {
    const halves = [text.slice(0, index), text.slice(index + joint.length)];
    if (!halves.every((half) => parseWords(half).ok)) continue;
    const inTurn = halves.map((half) => quoted(half)).join(", and then ");
    return refuse("bad-command", `Give one command at a time: ${inTurn}.`);
  }
  return undefined;
}

/** Reads a line that is within the limit, or says what is wrong with it. */
function parseLine(line: string, least?: number): Result<Command> {
  if (line.length > MAX_COMMAND_LENGTH) {
    return refuse("too-long", `A command is at most ${MAX_COMMAND_LENGTH} characters.`);
  }
  const command = parseWords(line, least);
  return command.ok ? command : (explainRefusal(line) ?? command);
}

/** Reads a line as players say it. It needs no table: the engine works out what "odds" means. */
export function parseCommand(line: string): Result<Command> {
  return parseLine(line);
}

/** Reads a line at a table, which gives a bundle its least stake, and tells "same" from "repeat". */
export function parseCommandAt(rules: TableRules, line: string): Result<Command> {
  const command = parseLine(line, rules.smallMinimum);
  const isSame = command.ok && command.value.type === "repeat" && /same|collect|keep/i.test(line);
  return isSame ? ok({ type: "repeat", same: true }) : command;
}
