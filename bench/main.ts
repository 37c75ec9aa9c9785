import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { Argument, InvalidArgumentError, program } from "commander";
import type { Benchmark } from "./lib/benchmark.ts";

function entryOf(name: string): URL {
  return new URL(`${name}/index.js`, import.meta.url);
}

function parseSeed(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("A seed is a whole number.");
  return Number(text);
}

const names = readdirSync(import.meta.dirname).filter((name) => existsSync(entryOf(name)));

await program
  .name("npm run bench --")
  .addArgument(new Argument("<name>").choices(names))
  .argument("[parts...]", "run only these parts of it")
  .option("--seed <n>", "the seed of its scenes", parseSeed, 1)
  .option("--check", "exit non-zero on a missed target")
  .action(async (name: string, parts: string[], options: { seed: number; check?: true }) => {
    console.log(`${name}: Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
    const { run } = (await import(entryOf(name).href)) as { run: Benchmark };
    const targets = await run({ seed: options.seed, parts });
    console.log();
    for (const { name, measured, wanted, met } of targets) {
      console.log(`${met ? "met   " : "MISSED"} ${name}: ${measured} (target: ${wanted})`);
    }
    if (targets.length === 0) program.error(`${name} has no part called ${parts.join(" or ")}.`);
    if (options.check && targets.some(({ met }) => !met)) process.exitCode = 1;
  })
  .parseAsync();
