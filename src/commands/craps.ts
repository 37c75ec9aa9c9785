import { Option, type Command } from "commander";
import type { CrapsFlags } from "./playing.ts";

export function define(program: Command): void {
  program
    .command("craps")
    .description("play craps in the terminal")
    .option("--player <name>", "play as this player, saved or new")
    .addOption(new Option("--new", "start with a fresh $100").conflicts("saved"))
    .option("--saved", "go on with the saved money")
    .option("--table <table>", "classic, casino, crapless or a file (default: where you left off)")
    .option("--practice <amount>", "play with this bankroll, and save nothing")
    .option("--seed <n>", "roll the same dice every time")
    .option("--dice <rolls>", "roll these first, such as 3-4,6-6")
    .option("--plain", "no drawings or colour, for a screen reader")
    .option("--json", "ask nothing, and answer each command with a line of JSON")
    .option("--database <url>", "a SQLite file, or postgres://…")
    .action(async (flags: CrapsFlags) => {
      const { play } = await import("./playing.ts");
      await play(flags);
    });
}
