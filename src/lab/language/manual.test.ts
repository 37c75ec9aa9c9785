import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readStrategy } from "./read.ts";

const manual = readFileSync(new URL("../../../docs/strategies.md", import.meta.url), "utf8");
const between = (from: string, to: string) =>
  manual.slice(manual.indexOf(from), manual.indexOf(to));
const phrases = (text: string) => [...text.matchAll(/`(.+?)`/g)].map((match) => match[1]!);
const firstCells = (text: string) => phrases(text.match(/^\| `.+? \|/gm)!.join(""));

const BETS = "pass 10\nplace 6 and 8 for 12";
const texts = [
  ...manual.split("```").filter((_, at) => at % 2 === 1),
  ...firstCells(between("## Actions", "## Conditions")).map((it) => `${BETS}\nafter a win: ${it}`),
  ...phrases(between("| The point", "Compare with")).map((it) => `${BETS}\nafter ${it}: off`),
  ...firstCells(manual.slice(manual.indexOf("## The session"))).map((it) => `${BETS}\n${it}`),
];

it("reads every strategy, action and condition in the manual", () => {
  expect(texts.length).toBeGreaterThan(80);
  expect(texts.filter((text) => !readStrategy(text).ok)).toEqual([]);
});
