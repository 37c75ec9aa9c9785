import { InvalidArgumentError, Option, type Command } from "commander";
import { closest, quoted } from "../core/index.ts";
import type { ServeOptions } from "./serving.ts";

const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"];
const LAST_PORT = 65_535;

function parsePort(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= LAST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${LAST_PORT}.`);
}

function parsePublicUrl(text: string): URL {
  const address = text.includes("://") ? text.trim() : `https://${text.trim()}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("Give a whole site with no path, like https://games.example.org.");
}

function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,;]+/).filter(Boolean)];
}

/** As the default command, this one is handed every word that names no other. */
function refuseUnknownCommand(program: Command, command: Command): void {
  const [word = "serve"] = program.args;
  if (command.name() !== "serve" || word === "serve" || word.startsWith("-")) return;
  const meant = closest(word, ["help", ...program.commands.map((each) => each.name())]);
  const advice = meant ? `Did you mean "${meant}"?` : "See parlour --help.";
  program.error(`There is no command called ${quoted(word)}. ${advice}`);
}

export function define(program: Command): void {
  program
    .hook("preSubcommand", refuseUnknownCommand)
    .command("serve", { isDefault: true })
    .description("open the games room in your browser (the default)")
    .option("--port <n>", "the port, or 0 for any (default: 7711, or the next free)", parsePort)
    .option("--no-open", "don't open a browser")
    .option("--share", "let others on your network join")
    .option("--public-url <url>", "the address of your tunnel or proxy", parsePublicUrl)
    .option("--proxy <addresses>", "proxies on other machines, such as 10.0.0.0/8", parseList)
    .option("--database <url>", "a SQLite file, or postgres://…")
    .addOption(
      new Option("--log <level>", "how much to log (default: warn in a terminal, else info)")
        .choices(LOG_LEVELS)
        .env("PARLOUR_LOG"),
    )
    .action(async (options: ServeOptions) => {
      const { serve } = await import("./serving.ts");
      await serve(options);
    });
}
