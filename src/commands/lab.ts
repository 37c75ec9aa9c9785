import { type Command, Option } from "commander";
import type { LabFlags } from "../terminal/lab/flags.ts";

const EXAMPLES = `
Examples:
  parlour lab iron-cross pass-odds --bankroll 300 --rolls 120
  parlour lab "pass 10; odds 2x; win goal 100"
  parlour lab martingale --print > mine.txt
  parlour lab mine.txt --shooters 10 --trace`;

const SAMPLING = ["method", "sessions", "threads", "risk"];

export function define(program: Command): void {
  program
    .command("lab")
    .description("find out what craps betting systems really do")
    .argument("[strategy...]", "a built-in's name, a file, or rules in quotes")
    .option("--bankroll <n>", "the money to start with (default: 300)")
    .option("--unit <n>", "the dollars in a unit (default: 5)")
    .option("--rolls <n>", "the length of a session (default: 120)")
    .addOption(new Option("--shooters <n>", "the length, in shooters instead").conflicts("rolls"))
    .option("--play-out", "at the end, roll on until the live bets are decided")
    .option("--table <table>", "classic, casino, crapless or a file", "casino")
    .addOption(
      new Option("--method <method>", "how to answer").choices(["auto", "exact", "simulate"]),
    )
    .option("--sessions <n>", "how many sessions to sample")
    .option("--seed <n>", "the dice to sample with (default: 1)")
    .option("--threads <n>", "how many to sample on (default: every core)")
    .option("--risk <percent>", "find the bankroll for this risk (default: 5%)")
    .addOption(new Option("--trace", "show one session, roll by roll").conflicts(SAMPLING))
    .option("--log <file>", "replay on recorded dice, and judge if they look fair")
    .option("--log-form <form>", "read the log as totals, faces or characters")
    .option("--list", "describe the built-in strategies")
    .option("--print", "print a strategy's text, to start your own from")
    .option("--json", "print JSON")
    .addOption(new Option("--csv", "print CSV, with a row for each strategy").conflicts("json"))
    .addOption(
      new Option("--distribution", "print CSV, with the chance of each final sum").conflicts([
        "json",
        "trace",
        "log",
      ]),
    )
    .addHelpText("after", EXAMPLES)
    .action(async (strategies: string[], flags: LabFlags) => {
      const { runCommand } = await import("../terminal/lab/command.ts");
      await runCommand(strategies, flags);
    });
}
