// With no `--` before it, npm takes a flag for itself, and leaves only a trace in the environment.
import { existsSync } from "node:fs";

/** npm's own setting of this name may be left in the environment by anyone's .npmrc. */
const NPM_SETTING = "--proxy";

/**
 * @param {string} name
 * @returns {Promise<readonly import("commander").Option[]>}
 */
async function optionsOf(name) {
  const file = new URL(`../../dist/commands/${name}.js`, import.meta.url);
  if (!/^\w+$/.test(name) || !existsSync(file)) return [];
  const { Command } = await import("commander");
  const program = new Command();
  (await import(file.href)).define?.(program);
  return program.commands[0]?.options ?? [];
}

/** @param {import("commander").Option} option */
function wasTakenByNpm(option) {
  const setting = option.name().replace(/^no-/, "").replaceAll("-", "_");
  return option.long !== NPM_SETTING && `npm_config_${setting}` in process.env;
}

/**
 * Ends this process if npm kept a flag that was meant for Parlour.
 * @param {string[]} args
 */
export async function refuseLostFlags(args) {
  const script = process.env["npm_lifecycle_event"];
  if (!script) return;
  const given = args.map((arg) => arg.split("=")[0]);
  // A first word that is no command may be the value of a lost flag, such as the 8000 of --port.
  const named = await optionsOf(args[0] ?? "");
  const options = named.length > 0 ? named : await optionsOf("serve");
  const lost = options.filter((option) => wasTakenByNpm(option) && !given.includes(option.long));
  if (lost.length === 0) return;

  const npm = script === "start" ? "npm start" : `npm run ${script}`;
  const command = script === "parlour" && named.length > 0 ? `${args[0]} … ` : "";
  console.error(
    `npm kept ${lost.map(({ long }) => long).join(" and ")} for itself, so Parlour did not start.`,
  );
  console.error(`Flags go after --, which PowerShell drops unless it is in quotes. Type:`);
  console.error(`  ${npm} "--" ${command}${lost.map(({ flags }) => flags).join(" ")}`);
  process.exit(1);
}
