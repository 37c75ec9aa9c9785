import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readStrategy } from "./read.ts";

const manual = readFileSync(new URL("../../../docs/lab.md", import.meta.url), "utf8");
const between = (from: string, to: string) =>
  manual.slice(manual.indexOf(from), manual.indexOf(to));
const phrases = (text: string) => [...text.matchAll(/`(.+?)`/g)].map((match) => match[1]!);

const blocks = between("## Writing", "## What the answers")
  .split("```")
  .filter((_, at) => at % 2 === 1);
const firstCells = (text: string) => phrases(text.match(/^\| `.+? \|/gm)!.join(""));
const lines = [
  between("### Actions", "### Conditions"),
  between("### The session", "## What the answers"),
].flatMap(firstCells);
const conditions = phrases(between("| The point", "Compare with")).filter(
  (phrase) => !/^(money|rack|profit|loss)$/.test(phrase),
);

it("reads every strategy, action and condition in the manual", () => {
  const texts = [...blocks, ...lines, ...conditions.map((condition) => `when ${condition}: off`)];
  expect(texts.length).toBeGreaterThan(50);
  expect(texts.filter((text) => !readStrategy(`${text}\npass 5`).ok)).toEqual([]);
});
