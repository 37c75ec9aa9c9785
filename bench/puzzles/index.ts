// Replays every shipped puzzle through the real rules. It counts results, and times nothing.
import { readFile } from "node:fs/promises";
import type { Benchmark } from "../lib/benchmark.ts";
import { auditPuzzles, percent } from "./audit.ts";
import { HANDS } from "./hands.ts";
import { SET_FILE } from "./set-file.ts";

const row = (cells: readonly string[]): string => cells.map((it) => it.padStart(12)).join("");

export const run: Benchmark = async ({ seed, parts }) => {
  if (parts.length > 0) return [];
  const { targets, themes, bands } = auditPuzzles(await readFile(SET_FILE, "utf8"), seed);
  console.log("Puzzles of each theme. One puzzle may have several.");
  for (const [theme, count] of Object.entries(themes)) console.log(row([theme, String(count)]));
  console.log("\nHow often each hand solves each fifth of the set, with errors from the seed.");
  console.log(row(["grades", ...HANDS.map(({ aim, speed }) => `${aim}°, ${100 * speed}%`)]));
  for (const { grades, rates } of bands) console.log(row([grades, ...rates.map(percent)]));
  return targets;
};
