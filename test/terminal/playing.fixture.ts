import { rmSync } from "node:fs";
import { onTestFinished } from "vitest";
import { runParlour, scratchFolder, startParlour } from "../support/command.ts";

/** Makes the program take its pipes for a terminal, so that it edits lines and uses colour. */
export const AS_TERMINAL = {
  NODE_OPTIONS: "--import=data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=true",
  TERM: "xterm",
  NO_COLOR: "",
};

const typed = (lines: string[]) => lines.map((line) => `${line}\n`).join("");
const words = (args: string | string[]) =>
  Array.isArray(args) ? args : args.split(" ").filter(Boolean);

export const jsonLines = (stdout: string) =>
  stdout
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** A data folder of the test's own, and ways to run `parlour` on it. */
export function household() {
  const data = scratchFolder();
  onTestFinished(() => rmSync(data, { recursive: true, force: true, maxRetries: 5 }));

  async function run(args: string | string[], lines: string[] = [], env?: NodeJS.ProcessEnv) {
    const ended = await runParlour(data, words(args), typed(lines), env);
    // `text` is the output as one line, so that a test needn't know where it wraps.
    return { ...ended, text: ended.stdout.replace(/\s+/g, " ") };
  }

  function start(args: string, env?: NodeJS.ProcessEnv) {
    const running = startParlour(data, words(args), env);
    onTestFinished(async () => {
      running.child.kill("SIGKILL");
      await running.ended;
    });
    return { ...running, type: (...lines: string[]) => running.child.stdin.write(typed(lines)) };
  }

  return {
    data,
    run,
    start,
    script: async (args: string, lines: string[] = []) =>
      jsonLines((await run(`craps --json ${args}`, lines)).stdout),
    players: async () => JSON.parse((await run("players --json")).stdout),
  };
}
