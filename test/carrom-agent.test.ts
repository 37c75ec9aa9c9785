import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const ROOT = path.resolve(import.meta.dirname, "..");

function exampleIn(page: string) {
  const text = readFileSync(path.join(ROOT, "docs", page), "utf8");
  return /```js\r?\n(.*?)```/s.exec(text)?.[1] ?? "";
}

/** Inside the package, Node resolves `parlour/carrom` to the built library by its exports. */
const outputOf = (input: string) =>
  execFileSync(process.execPath, ["--input-type=module"], { cwd: ROOT, input, encoding: "utf8" });

test("the manual's agent is ten lines long, and plays a game to its end", () => {
  const example = exampleIn("carrom-computer.md");
  expect(example.split("\n").filter((line) => line.trim())).toHaveLength(10);
  expect(outputOf(example)).toMatch(/winner: [01],/);
});

test("the manual's stroke pots its coin", () => {
  expect(outputOf(exampleIn("carrom-physics.md")).trim()).toBe("true false");
});
