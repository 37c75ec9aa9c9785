// Printing and asking. Every question goes through here, so `help` and `quit` work at all of them.
import { ok, refuse, tidyText, type Result } from "../../core/index.ts";
import type { Dialogue, Completer } from "../dialogue.ts";
import { wrap } from "../layout.ts";
import type { Style, Tone } from "../style.ts";

/** How things are shown. */
export interface OutputOptions {
  readonly style: Style;
  /** Sentences alone, with no drawings or broken lines: for a screen reader. */
  readonly plain: boolean;
}

export interface TerminalScreen extends OutputOptions {
  readonly dialogue: Dialogue;
}

/** A paragraph as lines that fit the page, in a tone if one is given. */
export function paragraph({ style, plain }: OutputOptions, text: string, tone?: Tone): string[] {
  const lines = plain ? [text] : wrap(text);
  return tone ? lines.map(style[tone]) : lines;
}

/** Prints a paragraph. */
export function tell(screen: TerminalScreen, text: string, tone?: Tone): void {
  screen.dialogue.say(paragraph(screen, text, tone));
}

export interface TerminalQuestion {
  readonly prompt: () => string;
  /** The answer to a bare `help`. */
  readonly help: () => string[];
  readonly complete?: Completer;
}

/** A line in lower case, with single spaces and without a closing mark. */
export function plainWords(line: string): string {
  return tidyText(line).toLowerCase().replace(/\s+/g, " ").replace(/[.!]$/, "").trim();
}

/** The next line that isn't `help`, or nothing if the player is leaving. */
export async function askLine(
  screen: TerminalScreen,
  question: TerminalQuestion,
): Promise<string | undefined> {
  for (;;) {
    const line = await screen.dialogue.ask(question.prompt, question.complete);
    const words = plainWords(line ?? "quit");
    if (["quit", "q", "exit", "leave"].includes(words)) return undefined;
    if (!["help", "h", "?"].includes(words)) return line;
    screen.dialogue.say(question.help());
  }
}

/** Asks until `read` accepts an answer, with its reason for each that it doesn't. */
export async function askUntil<Value>(
  screen: TerminalScreen,
  question: TerminalQuestion,
  read: (line: string) => Result<Value> | Promise<Result<Value>>,
): Promise<Value | undefined> {
  for (;;) {
    const line = await askLine(screen, question);
    if (line === undefined) return undefined;
    const answer = await read(line);
    if (answer.ok) return answer.value;
    tell(screen, answer.error.message, "bad");
  }
}

/** A question in bold, with its hint, over the line to type on. */
export function promptFor({ style }: TerminalScreen, question: string, hint = ""): string {
  return `${style.strong(question)}${hint && ` ${style.quiet(hint)}`}\n> `;
}

/** A question whose words don't change. */
export function fixedQuestion(
  screen: TerminalScreen,
  text: string,
  hint: string,
  help: string,
): TerminalQuestion {
  return {
    prompt: () => promptFor(screen, text, hint),
    help: () => paragraph(screen, `${help} Type "quit" to leave.`),
  };
}

/** Yes or no, where Enter alone gives `usual`. */
export function readYesNo(line: string, usual: boolean): Result<boolean> {
  const words = plainWords(line);
  if (words === "") return ok(usual);
  if (/^(?:y|yes|yeah|yep|ok|okay|sure)(?: please)?$/.test(words)) return ok(true);
  if (/^(?:n|no|nope)(?:,? thanks)?$/.test(words)) return ok(false);
  return refuse("bad-answer", "Please answer yes or no.");
}

/** Asks for a yes or a no. Nothing comes back if the player is leaving. */
export function confirm(
  screen: TerminalScreen,
  { text, help, usual }: { text: string; help: string; usual: boolean },
): Promise<boolean | undefined> {
  const hint = usual ? "(Enter for yes, or no)" : "(yes, or Enter for no)";
  const question = fixedQuestion(screen, text, hint, help);
  return askUntil(screen, question, (line) => readYesNo(line, usual));
}
