import type { Command } from "commander";
import type { Connection } from "../host/index.ts";

type Players = typeof import("../terminal/players.ts");

/** Runs a task on the machine's players. It prints the task's words, or with --json the list. */
async function withPlayers(
  command: Command,
  task: (players: Players, connection: Connection) => Promise<string>,
): Promise<void> {
  const { database, json } = command.optsWithGlobals<{ database?: string; json?: true }>();
  const { openHost } = await import("./database.ts");
  const { MACHINE_HOUSEHOLD } = await import("../host/index.ts");
  const players = await import("../terminal/players.ts");
  const saved = await openHost({ database });
  try {
    const connection = saved.host.connect(MACHINE_HOUSEHOLD);
    const words = await task(players, connection);
    console.log(json ? await players.playersJson(connection) : words);
  } finally {
    await saved.close();
  }
}

export function define(program: Command): void {
  const players = program
    .command("players")
    .description("list, rename or remove the saved players")
    .option("--json", "print the players as JSON")
    .option("--database <url>", "a SQLite file, or postgres://…")
    .configureHelp({ showGlobalOptions: true });
  players
    .command("list", { isDefault: true })
    .description("list the players and their money (the default)")
    .action((_, command: Command) =>
      withPlayers(command, ({ listPlayers }, connection) => listPlayers(connection)),
    );
  players
    .command("rename <player> <new-name>")
    .description("rename a player, given by name or number")
    .action((player: string, name: string, _, command: Command) =>
      withPlayers(command, ({ renamePlayer }, connection) =>
        renamePlayer(connection, player, name),
      ),
    );
  players
    .command("remove <player>")
    .description("remove a player and their money, after asking")
    .option("-y, --yes", "don't ask")
    .action((player: string, { yes = false }: { yes?: boolean }, command: Command) => {
      if (!yes && players.opts()["json"]) command.error("--json asks nothing, so it needs --yes.");
      return withPlayers(command, ({ removePlayer }, connection) =>
        removePlayer(connection, player, yes),
      );
    });
}
