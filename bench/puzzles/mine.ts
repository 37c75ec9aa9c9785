// Adds mined puzzles to the end of a set. It never changes a line, since a line's number is a link.
import { appendFileSync, readFileSync } from "node:fs";
import { InvalidArgumentError, program } from "commander";
import { readPuzzles, writePuzzle } from "../../src/carrom/index.ts";
import { minePuzzles } from "./miner.ts";
import { SET_FILE } from "./set-file.ts";

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

const { seed, count, games, file } = program
  .name("node scripts/mine-puzzles.js")
  .requiredOption("--seed <n>", "the seed of its games", wholeNumber)
  .requiredOption("--count <n>", "how many puzzles to add", wholeNumber)
  .option("--games <n>", "stop after this many games", wholeNumber, 2000)
  .option("--file <path>", "the set to add them to", SET_FILE)
  .parse()
  .opts<{ seed: number; count: number; games: number; file: string }>();

// This makes a missing file, so that a bad path fails before the minutes of mining.
const text = readFileSync(file, { encoding: "utf8", flag: "a+" });
const existing = readPuzzles(text);
const onGame = (played: number, found: number): void => {
  if (played % 100 === 0) console.log(`${played} games: ${found} puzzles`);
};
const mined = minePuzzles({ seed, count, games, existing, onGame });
const lastLineEnd = text === "" || text.endsWith("\n") ? "" : "\n";
appendFileSync(file, lastLineEnd + mined.map((puzzle) => `${writePuzzle(puzzle)}\n`).join(""));
console.log(`Added ${mined.length} puzzles to the ${existing.length} in ${file}.`);
