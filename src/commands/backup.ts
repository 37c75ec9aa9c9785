import { statSync } from "node:fs";
import path from "node:path";
import type { Command } from "commander";
import { counted, printable } from "../core/index.ts";
import { parseLocation, type Location } from "../store/location.ts";

/** A folder gets a file named for the moment, such as parlour-2031-05-04-183000.db. */
function targetOf(text: string): Location {
  const target = parseLocation(text);
  if (target.kind === "postgres") return target;
  const isFolder =
    /[/\\]$/.test(text) || statSync(target.file, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) return target;
  const moment = new Date().toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
  return { kind: "sqlite", file: path.join(target.file, `parlour-${moment}.db`) };
}

export function define(program: Command): void {
  program
    .command("backup")
    .description("copy the saved games and players, safely, even while Parlour runs")
    .argument("[to]", "a new file, a folder, or an empty postgres:// database", ".")
    .option("--database <url>", "the database to copy: a SQLite file, or postgres://…")
    .action(async (to: string, { database }: { database?: string }) => {
      const { locate } = await import("./database.ts");
      const { backUp } = await import("../store/backup.ts");
      const target = targetOf(to);
      const { players, game_tables: tables, entries } = await backUp(locate(database), target);
      const place = target.kind === "sqlite" ? printable(target.file) : "PostgreSQL";
      const what = `${counted(players, "player")}, ${counted(tables, "table")}`;
      console.log(`Copied ${what} and ${counted(entries, "move")} to ${place}`);
    });
}
