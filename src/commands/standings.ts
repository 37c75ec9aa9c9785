import type { Command } from "commander";

export function define(program: Command): void {
  program
    .command("standings")
    .description("print a tournament's table from a file of results")
    .argument("<file>", "a CSV file with the columns Round,Player 1,Player 2,Score 1,Score 2")
    .option("--json", "print JSON")
    .action(async (file: string, options: { json?: true }) => {
      const { printStandings } = await import("../terminal/standings.ts");
      await printStandings(file, options.json ?? false);
    });
}
