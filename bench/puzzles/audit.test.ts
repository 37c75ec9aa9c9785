// The benchmark must be able to fail: each test spoils a small sound set in one way.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Puzzle, readPuzzles, writePuzzle } from "../../src/carrom/index.ts";
import { auditPuzzles } from "./audit.ts";
import { isObvious, tryPuzzle } from "./hands.ts";
import { minePuzzles } from "./miner.ts";
import { SET_FILE } from "./set-file.ts";

const SOUND = readPuzzles(readFileSync(SET_FILE, "utf8"))
  .filter(({ goal }) => goal.kind === "pot")
  .toSorted((a, b) => a.grade - b.grade)
  .filter((_, at) => at % 25 === 0);
const missed = (puzzles: readonly Omit<Puzzle, "id">[]) =>
  auditPuzzles(puzzles.map(writePuzzle).join("\n"), 1)
    .targets.filter(({ met }) => !met)
    .map(({ name }) => name)
    .join("\n");

const turned = (puzzle: Puzzle, turn: number): Puzzle => ({
  ...puzzle,
  solution: puzzle.solution.map((it) => ({
    ...it,
    vx: Math.round(it.vx - turn * it.vy),
    vy: Math.round(it.vy + turn * it.vx),
  })),
});

/** The solution turned as far as it still works with no error. */
function onTheEdge(puzzle: Puzzle) {
  let turn = 0;
  while (tryPuzzle(puzzle, turned(puzzle, turn + 0.0005).solution[0])) turn += 0.0005;
  return turned(puzzle, turn);
}

const mirrored = (puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  pieces: puzzle.pieces.map((it) => ({ ...it, x: -it.x })),
  solution: puzzle.solution.map((it) => ({ ...it, x: -it.x, vx: -it.vx })),
});

const SPOILED: [RegExp, () => Puzzle[]][] = [
  [
    /fail with no error/,
    () =>
      SOUND.map((it, at) =>
        at ? it : { ...it, solution: [{ ...it.solution[0]!, vx: 0, vy: 100 }] },
      ),
  ],
  [/worst success rate/, () => SOUND.map(onTheEdge)],
  [/near-duplicates/, () => [...SOUND, mirrored(SOUND[0]!)]],
  [/differ from the trace/, () => SOUND.map((it, at) => (at ? it : { ...it, themes: ["two"] }))],
  [/obvious/, () => SOUND.map((it) => (isObvious(it) ? { ...it, grade: 1300 } : it))],
  [/order the hands/, () => SOUND.map((it) => ({ ...it, grade: 2600 - it.grade }))],
];

test("a small set misses only the targets of size", { tags: "slow" }, () => {
  const names = missed(SOUND);
  expect(names).toMatch(/^puzzles$/m);
  for (const [target] of SPOILED) expect(names).not.toMatch(target);
});

test.each(SPOILED)("a spoiled set misses %s", { tags: "slow" }, (target, spoil) => {
  expect(missed(spoil())).toMatch(target);
});

test("a seed mines the same puzzles again, but none like those of a set", { tags: "slow" }, () => {
  const options = { seed: 5, count: 100, games: 1, existing: [] };
  const mined = minePuzzles(options);
  expect(mined.length).toBeGreaterThan(1);
  expect(minePuzzles(options)).toEqual(mined);
  const more = minePuzzles({ ...options, existing: mined });
  expect(missed([...mined, ...more])).not.toMatch(/near-duplicates|no error|worst|obvious/);
});
