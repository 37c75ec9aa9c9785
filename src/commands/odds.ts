import type { Command } from "commander";

export function define(program: Command): void {
  program
    .command("odds")
    .description("list what every craps bet pays and costs, exactly")
    .option("--table <table>", "classic, casino, crapless or a file", "casino")
    .option("--json", "print JSON, with exact fractions")
    .action(async (options: { table: string; json?: true }) => {
      const { printOdds } = await import("../terminal/odds.ts");
      await printOdds(options.table, options.json ?? false);
    });
}
