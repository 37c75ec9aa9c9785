// Questions and answers, at a keyboard or through a pipe.
import { clearScreenDown, createInterface, moveCursor, cursorTo } from "node:readline";
import { setImmediate } from "node:timers/promises";
import { printable } from "../core/index.ts";
import { pipedLines } from "./piped-lines.ts";

/** What Tab offers for a line, and the end of the line that an offer would replace. */
export type Completer = (line: string) => [string[], string];

/** Asked for again whenever news is printed, since the news may have changed the question. */
export type Prompt = () => string;

export interface Dialogue {
  /** Prints lines, above the question if one is waiting. */
  say(lines: readonly string[]): void;
  /** The next line, or nothing once input has ended or Ctrl-C was pressed. */
  ask(prompt: Prompt, complete?: Completer): Promise<string | undefined>;
  close(): void;
}

const write = (text: string): void => void process.stdout.write(text);
const paragraph = (lines: readonly string[]): string => lines.map((line) => `${line}\n`).join("");

/** Line editing, history and Tab. */
function atKeyboard(): Dialogue {
  let waiting: { prompt: Prompt; complete: Completer | undefined } | undefined;
  let isClosed = false;
  const editor = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer: (line: string) => waiting?.complete?.(line) ?? [[], line],
  });
  // The iterator keeps lines that are typed or pasted ahead of their question.
  const answers = editor[Symbol.asyncIterator]();
  editor.on("SIGINT", () => editor.close()).on("close", () => (isClosed = true));
  return {
    say(lines) {
      if (!waiting || isClosed) return write(paragraph(lines));
      const { rows } = editor.getCursorPos();
      moveCursor(process.stdout, 0, -rows);
      cursorTo(process.stdout, 0);
      clearScreenDown(process.stdout);
      // The editor redraws from as many rows up as it last took.
      write(paragraph(lines) + "\n".repeat(rows));
      editor.setPrompt(waiting.prompt());
      editor.prompt(true);
    },
    async ask(prompt, complete) {
      waiting = { prompt, complete };
      editor.setPrompt(prompt());
      if (!isClosed) editor.prompt(true);
      const answer = await answers.next();
      waiting = undefined;
      if (answer.done) write("\n");
      return answer.done ? undefined : answer.value;
    },
    close() {
      editor.close();
      process.stdin.destroy();
    },
  };
}

/** Answers are printed after their questions, so that the output reads as the game went. */
function throughPipe(): Dialogue {
  let waiting: Prompt | undefined;
  let isClosed = false;
  const answers = pipedLines(process.stdin);
  return {
    say(lines) {
      const shown = waiting?.() ?? "";
      write(`${shown && "\n"}${paragraph(lines)}${shown}`);
    },
    async ask(prompt) {
      waiting = prompt;
      const shown = prompt();
      write(shown);
      // Lets Ctrl-C and other programs' moves be heard, however much input is waiting.
      await setImmediate();
      // Closing the input in mid-read is one more way for it to end.
      const answer = isClosed ? undefined : await answers.next().catch(() => undefined);
      waiting = undefined;
      const line: string | undefined = answer?.value;
      const isEchoed = process.stdin.isTTY && line !== undefined;
      if (shown && !isEchoed) write(`${printable(line ?? "")}\n`);
      return line;
    },
    close() {
      isClosed = true;
      process.stdin.destroy();
    },
  };
}

/** Talks on standard input and output until closed. `editing` is for a person at a terminal. */
export function openDialogue(editing = process.stdin.isTTY && process.stdout.isTTY): Dialogue {
  const dialogue = editing ? atKeyboard() : throughPipe();

  // The listener stays, since npm passes on a Ctrl-C that this process has already heard.
  process.on("SIGINT", () => dialogue.close());
  return dialogue;
}
