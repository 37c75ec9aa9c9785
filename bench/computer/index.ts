// The computer's strength. Thinking is budgeted in work, so the results are the same on any machine
// under any load. Only the time a stroke, which is printed to check the budgets, is not.
import { availableParallelism } from "node:os";
import { Piscina } from "piscina";
import {
  type Level,
  type RuleSet,
  rulesFor,
  setupFor,
  SKILLS,
  STROKE_SECONDS,
  WORK_PER_SECOND,
} from "../../src/carrom/index.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { beginnerAndLearner, handicaps, noviceAndLearner, twoNovices } from "./first-games.ts";
import { meanOf, percent, shareOf, sum, withInterval } from "./intervals.ts";
import type { BoardResult, BoardTask, Play, Player } from "./play-board.ts";

const MATCH_BOARDS = 200;
const MATCH_WORK = 0.05 * WORK_PER_SECOND;
const CLEARANCE_BOARDS = 100;
const CLEARANCE_WORK = STROKE_SECONDS * WORK_PER_SECOND;
const TEST_ACCURACY = { aim: 0.25, speed: 0.03 };

const atLevel = (level: Level): Player => ({
  kind: "search",
  skill: SKILLS[level],
  work: MATCH_WORK,
});

const withTestAccuracy = (work: number): Player => ({
  kind: "search",
  skill: { ...SKILLS.champion, accuracy: TEST_ACCURACY },
  work,
});

/** Family rules, and the two sides take turns to break. */
async function match(
  play: Play,
  name: string,
  players: BoardTask["players"],
  wanted: number,
): Promise<Target> {
  const results = await play(MATCH_BOARDS, players, (board) =>
    setupFor("family", { breaker: board % 2 }),
  );
  const share = shareOf(results.filter(({ won }) => won).length, results.length);
  return {
    name: `${name}, ${MATCH_BOARDS} boards`,
    measured: withInterval(share, percent),
    wanted: `at least ${100 * wanted}%`,
    met: share.value >= wanted,
  };
}

function levelMatch(play: Play, upper: Level, lower: Level): Promise<Target> {
  return match(play, `${upper} beats ${lower}`, [atLevel(upper), atLevel(lower)], 0.7);
}

/** From the flower, black coins and all, by Family rules. The break and every miss count. */
async function clearance(play: Play): Promise<Target> {
  const player = withTestAccuracy(CLEARANCE_WORK);
  const results = await play(CLEARANCE_BOARDS, [player, player], () =>
    setupFor("family", { practice: true }),
  );
  const cleared = results.filter(({ won }) => won);
  const strokes = meanOf(cleared.map((result) => result.strokes));
  const mean = withInterval(strokes, (value) => value.toFixed(2));
  return {
    name: "strokes to clear nine coins and the queen alone",
    measured: `${mean}, with ${cleared.length} of ${CLEARANCE_BOARDS} boards cleared`,
    wanted: "a mean of 6.5 or fewer, and every board cleared",
    met: strokes.value <= 6.5 && cleared.length === CLEARANCE_BOARDS,
  };
}

/** Every rule set, singles and doubles, and house rules, so that the count of illegal moves covers them. */
async function ruleSets(play: Play): Promise<Target[]> {
  const names: readonly RuleSet[] = ["quick", "family", "tournament", "freestyle", "disc-pool"];
  const setups = [
    ...names.flatMap((name) => [setupFor(name), setupFor(name, { players: 4 })]),
    setupFor("freestyle", {
      players: 3,
      rules: rulesFor("freestyle", { noDirectHit: true, cover: "other-pocket" }),
    }),
    setupFor("tournament", {
      rules: rulesFor("tournament", {
        points: 29,
        coins: 6,
        noDirectHit: true,
        cover: "same-pocket",
      }),
    }),
  ];
  const players = [atLevel("club"), atLevel("beginner")] as const;
  await play(
    3 * setups.length,
    players,
    (board) => setups[board % setups.length] ?? setupFor("family"),
  );
  return [];
}

const PARTS: Readonly<Record<string, (play: Play) => Promise<Target | Target[]>>> = {
  clearance,
  champion: (play) => levelMatch(play, "champion", "master"),
  master: (play) => levelMatch(play, "master", "club"),
  club: (play) => levelMatch(play, "club", "beginner"),
  "ghost-coin": (play) =>
    match(
      play,
      "the search beats a ghost-coin player with the same hand",
      [withTestAccuracy(MATCH_WORK), { kind: "ghost-coin", accuracy: TEST_ACCURACY }],
      0.9,
    ),
  "rule-sets": ruleSets,
  novices: twoNovices,
  learner: noviceAndLearner,
  beginner: beginnerAndLearner,
  handicaps,
};

function legality(results: readonly BoardResult[]): Target {
  const illegal = sum(results.map((result) => result.illegal));
  const measured = `${illegal} of ${sum(results.map(({ moves }) => moves))}`;
  return { name: "illegal moves and fouls", measured, wanted: "none", met: illegal === 0 };
}

export const run: Benchmark = async ({ seed, parts }) => {
  const filename = new URL("play-board.js", import.meta.url).href;
  const pool = new Piscina<BoardTask, BoardResult>({
    filename,
    maxThreads: availableParallelism(),
  });
  const all: BoardResult[] = [];
  const play: Play = async (count, players, setupOf, options) => {
    const results = await Promise.all(
      Array.from({ length: count }, (_, board) =>
        pool.run({ setup: setupOf(board), players, seed, board, ...options }),
      ),
    );
    const strokes = sum(results.map((result) => result.strokes));
    const milliseconds = (1000 * sum(results.map(({ seconds }) => seconds))) / strokes;
    console.log(
      `  ${(strokes / count).toFixed(1)} strokes a board, ${milliseconds.toFixed(0)} ms a stroke by the wall clock`,
    );
    all.push(...results);
    return results;
  };

  const targets: Target[] = [];
  for (const [name, part] of Object.entries(PARTS)) {
    if (parts.length > 0 && !parts.includes(name)) continue;
    console.log(name);
    for (const target of [await part(play)].flat()) {
      console.log(`  ${target.measured}`);
      targets.push(target);
    }
  }
  await pool.destroy();
  return all.length > 0 ? [...targets, legality(all)] : [];
};
