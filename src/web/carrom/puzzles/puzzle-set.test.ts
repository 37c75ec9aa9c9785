import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  goalMet,
  LESSON_IDS,
  type PlayedStroke,
  readPuzzles,
  startFrom,
  strokeFrom,
  themesOf,
  writePuzzle,
} from "../../../carrom/index.ts";
import { unwrap } from "../../../core/index.ts";
import { attemptSchema } from "../../../protocol/attempts.ts";
import { speedOf } from "../board/aim.ts";
import { dailyPuzzle, puzzleNamed, PUZZLES } from "./puzzle-set.ts";
import text from "./puzzles.txt?raw";

test("every solution meets its goal by the real rules, with the themes that it is tagged with", () => {
  for (const puzzle of PUZZLES) {
    const played: PlayedStroke[] = [];
    for (const strike of puzzle.solution) {
      expect(Math.hypot(strike.vx, strike.vy)).toBeGreaterThan(speedOf(0));
      played.push(unwrap(strokeFrom(played.at(-1)?.after ?? startFrom(puzzle.pieces), strike)));
    }
    expect(goalMet(puzzle.goal, played), `puzzle ${puzzle.id}`).toBe(true);
    expect(themesOf(puzzle, puzzle.solution[0]!), `puzzle ${puzzle.id}`).toEqual(puzzle.themes);
  }
});

test("the set reads the same with any line ends, and writes back as it is", () => {
  expect(readPuzzles(text.replaceAll("\n", "\r\n"))).toEqual(PUZZLES);
  expect(PUZZLES.map(writePuzzle)).toEqual(text.trim().split(/\r?\n/));
});

// Links, saved attempts and the dailies rest on these lines. Add to the file; never change them.
test("the released puzzles keep their numbers", () => {
  const released = PUZZLES.slice(0, 1100).map(writePuzzle).join("\n");
  expect(createHash("sha256").update(released).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
    `"aebe1a30e6aaf5b5"`,
  );
});

test("a date keeps its puzzle when more are added, and a year's are all different", () => {
  const days = Array.from({ length: 366 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const ids = days.map((day) => dailyPuzzle(day).id);
  expect(ids.slice(0, 3)).toMatchInlineSnapshot(`
    [
      "243",
      "244",
      "246",
    ]
  `);
  expect(new Set(ids).size).toBe(366);
  expect(days.map((day) => dailyPuzzle(day, [...PUZZLES, ...PUZZLES]).id)).toEqual(ids);
});

test("a link names one puzzle or none", () => {
  for (const name of ["12", "012", "12.", "12)."]) expect(puzzleNamed(name)?.id).toBe("12");
  for (const name of ["", "0", "-1", "1.2", "12x", "1e2", "99999"]) {
    expect(puzzleNamed(name)).toBeUndefined();
  }
});

test("a try at any puzzle or lesson fits what the host takes", () => {
  const attempts = [
    ...PUZZLES.map(({ id, grade, themes }) => ({
      kind: "puzzle",
      puzzle: id,
      grade,
      themes,
      solved: true,
    })),
    ...LESSON_IDS.map((lesson) => ({ kind: "lesson", lesson, step: 0 })),
  ];
  expect(attempts.filter((attempt) => !attemptSchema.safeParse(attempt).success)).toEqual([]);
});
