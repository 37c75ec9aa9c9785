import { ok, quoted, refuse, type Result } from "../../core/index.ts";
import type { Target } from "../betting/targets.ts";
import { BOX_NUMBERS } from "../table-rules.ts";
import type { CrapsPlayerMove } from "../table/state.ts";
import { parseDice, parseDollars } from "./amounts.ts";
import { inPlainWords, type Phrase, phrasesOf, wordsOf } from "./phrases.ts";
import { takesNumber, targetsIn, totalIn, wagersIn } from "./wagers.ts";
import { type VerbName, verbOf } from "./vocabulary.ts";

export const MAX_COMMAND_LENGTH = 200;

/** What a player asks of the screen rather than of the table. */
export type ScreenCommand =
  | { readonly type: "help"; readonly topic: string }
  | { readonly type: "quit" | "look" | "coach" | "history" };

export type Command = CrapsPlayerMove | ScreenCommand;

/** Whether a command is for the table. */
export function isMove(command: Command): command is CrapsPlayerMove {
  return !["help", "quit", "look", "coach", "history"].includes(command.type);
}

/** Reads a bet that is added to, or set to an amount. */
function parseWager(type: "bet" | "set", words: readonly string[]): Result<Command> {
  const wagers = wagersIn(words.filter((word) => word !== "to" || words.includes("lose")));
  return wagers.ok ? ok({ type, wagers: wagers.value }) : wagers;
}

/** The bets after "down", "on" or "off", where "all" is every bet and not the side bet. */
function chosenIn(phrases: readonly Phrase[]): Result<Target[]> {
  return targetsIn(phrases.filter(({ text }) => text !== "all" && text !== "everything"));
}

/**
 * Whether the last phrase of a "press" or "down" is dollars. "press 6 8" names two numbers, but
 * "press 6 12", "press 6 6" and "press field 5" end in an amount.
 */
function endsInAmount(phrases: readonly Phrase[]): boolean {
  const [before, last] = phrases.slice(-2);
  if (!before || !last || !/^[-$\d]/.test(last.text)) return false;
  if (before.text === "by" || last.text.includes("$")) return true;
  if (phrases.some(({ kind }) => kind === "hop"))
    return /^\d.\d$/.test(before.text) && /^\d+$/.test(last.text);
  const total = totalIn(last);
  if (before.kind) return !takesNumber(before.kind) || total === undefined;
  return total === undefined || !BOX_NUMBERS.includes(total) || total === totalIn(before);
}

/** Reads a "press" or a "down": of whole bets, "by" an amount, or "to" one. */
function parseResize(type: "press" | "down", words: readonly string[]): Result<Command> {
  if (words.at(-2) === "to" && words.at(-1) !== "lose") return parseWager("set", words);
  const phrases = phrasesOf(words);
  const hasAmount = endsInAmount(phrases);
  const named = hasAmount ? phrases.slice(0, -1).filter(({ text }) => text !== "by") : phrases;
  const targets = chosenIn(named);
  if (!targets.ok) return targets;
  if (targets.value.length === 0 && (type === "press" || hasAmount)) {
    return refuse("no-bet", `Say which bet, as in "${type} 6" or "${type} inside".`);
  }
  if (!hasAmount) return ok({ type, targets: targets.value });
  const amount = parseDollars(phrases.at(-1)?.text ?? "");
  return amount.ok ? ok({ type, targets: targets.value, amount: amount.value }) : amount;
}

/** Reads a call of bets on or off. */
function parseCall(type: "on" | "off", words: readonly string[]): Result<Command> {
  const targets = chosenIn(phrasesOf(words));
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
  verb: Exclude<VerbName, "press" | "down" | "set" | "on" | "off">,
  rest: readonly string[],
): Result<Command> {
  if (verb === "roll") return parseRoll(rest);
  if (verb === "help") return ok({ type: "help", topic: rest.join(" ") });
  if (verb === "top-up") {
    const amount = parseDollars(rest.join(" "));
    return amount.ok ? ok({ type: verb, amount: amount.value }) : amount;
  }
  if (phrasesOf(rest).length > 0) {
    return refuse("bad-command", `"${verb}" stands alone, so leave out ${quoted(rest.join(" "))}.`);
  }
  if (verb === "ready" || verb === "wait") return ok({ type: "ready", ready: verb === "ready" });
  return ok({ type: verb });
}

/** Moves a closing "off", "on", "working" or "down" to the front: "hard 8 off". */
function verbFirst(words: readonly string[]): readonly string[] {
  const last = words.at(-1) ?? "";
  const closes = ["off", "on", "working", "down"].includes(last) && verbOf(words)?.verb !== "help";
  return closes ? [last, ...words.slice(0, -1)] : words;
}

/** Reads a line as players say it. It needs no table: the engine works out what "odds" means. */
export function parseCommand(line: string): Result<Command> {
  if (line.length > MAX_COMMAND_LENGTH) {
    return refuse("too-long", `A command is at most ${MAX_COMMAND_LENGTH} characters.`);
  }
  const words = inPlainWords(wordsOf(line));
  if (line.trim() === "") return ok({ type: "roll" });
  const spoken = verbOf(verbFirst(words));
  if (!spoken) return parseWager("bet", words[0] === "bet" ? words.slice(1) : words);
  const { verb, rest } = spoken;
  if (verb === "set") return parseWager(verb, rest);
  if (verb === "press" || verb === "down") return parseResize(verb, rest);
  return verb === "on" || verb === "off" ? parseCall(verb, rest) : plainCommand(verb, rest);
}
