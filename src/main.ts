#!/usr/bin/env node
// Parlour's command line, by The Parlour authors. Each command loads its parts only when it runs.
import { readFileSync } from "node:fs";
import { Command } from "commander";
import * as backup from "./commands/backup.ts";
import * as craps from "./commands/craps.ts";
import * as lab from "./commands/lab.ts";
import * as odds from "./commands/odds.ts";
import * as players from "./commands/players.ts";
import * as serve from "./commands/serve.ts";
import * as site from "./commands/site.ts";
import * as standings from "./commands/standings.ts";
import { printable } from "./core/index.ts";

const manifest: { description: string; version: string } = JSON.parse(
  readFileSync(new URL("../package.json", import.meta.url), "utf8"),
);

const program = new Command("parlour").description(manifest.description).version(manifest.version);
for (const command of [serve, craps, players, odds, lab, standings, backup, site])
  command.define(program);

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (process.env["PARLOUR_DEBUG"] || !(error instanceof Error)) throw error;
  console.error(error.message.split("\n").map(printable).join("\n"));
  process.exit(1);
}
