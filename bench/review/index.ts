// Whether the review tells the truth, on players whose intentions and errors are known. It only counts.
import { diagnosesOf, nameOfPlanted, PLANTED } from "../../src/carrom/teaching/planted.fixture.ts";
import {
  type Chooser,
  hitter,
  playedBoard,
  searcher,
} from "../../src/carrom/teaching/players.fixture.ts";
import { type Accuracy, setupFor, SKILLS } from "../../src/carrom/index.ts";
import { noviceMove } from "../computer/ghost-coin.ts";
import { percent } from "../computer/intervals.ts";
import type { Benchmark, Target } from "../lib/benchmark.ts";
import { percentile } from "../lib/statistics.ts";
import { type Audit, auditReview } from "../../src/carrom/teaching/audit.fixture.ts";

const PLANTED_EACH = 300;
const BOARDS = 50;

function diagnoses(seed: number): Target[] {
  const shares = PLANTED.map((error) => {
    const counts = diagnosesOf(error, PLANTED_EACH, seed);
    const found = [...counts].toSorted((a, b) => b[1] - a[1]).map(([name, n]) => `${name} ${n}`);
    console.log(`  planted ${error.padEnd(12)} ${found.join(", ")}`);
    return (counts.get(nameOfPlanted(error)) ?? 0) / PLANTED_EACH;
  });
  const worst = Math.min(...shares);
  return [
    {
      name: `planted errors that are named, ${PLANTED_EACH} of each of ${PLANTED.length} kinds`,
      measured: `${percent(shares.reduce((a, b) => a + b) / shares.length)}, and ${percent(worst)} of the worst kind`,
      wanted: "at least 90% of each",
      met: worst >= 0.9,
    },
  ];
}

const novice: Chooser = (state, random) => {
  const move = noviceMove(state, { aim: 0, speed: 0 }, random);
  if (move.type !== "strike") throw new Error("A stroke was called for.");
  return move.strike;
};

const PLAYERS: readonly (readonly [string, "quick" | "family", Chooser, Accuracy])[] = [
  ["child who only hits at coins", "quick", hitter, { aim: 3, speed: 0.2 }],
  ["novice", "quick", novice, { aim: 4.5, speed: 0.25 }],
  ["novice", "family", novice, { aim: 4.5, speed: 0.25 }],
  ["parent", "family", novice, { aim: 2.5, speed: 0.15 }],
  ["careful novice", "family", novice, { aim: 0.8, speed: 0.15 }],
  ["club", "family", searcher("club"), SKILLS.club.accuracy],
  ["master", "family", searcher("master"), SKILLS.master.accuracy],
];

function outOf(checks: readonly boolean[]): string {
  return `${checks.filter(Boolean).length} of ${checks.length}`;
}

function printAudits(audits: readonly Audit[]): void {
  const kinds = audits.flatMap((audit) => audit.kinds);
  const each = (count: number): string => (count / audits.length).toFixed(1);
  const byKind = [...new Set(kinds)]
    .toSorted()
    .map((kind) => `${kind} ${each(kinds.filter((it) => it === kind).length)}`);
  const all = (key: "namings" | "praises" | "suggestions" | "blames"): string =>
    outOf(audits.flatMap((audit) => audit[key]));
  const aims = [0.5, 0.1, 0.9].map((share) =>
    percentile(
      audits.map(({ aim }) => aim),
      share,
    ).toFixed(1),
  );
  const strokes = audits.reduce((sum, audit) => sum + audit.strokes, 0);
  console.log(
    `    ${each(strokes)} strokes and ${each(kinds.length)} moments a review: ${byKind.join(", ")}`,
  );
  console.log(`    reviews with no moment: ${outOf(audits.map((it) => it.kinds.length === 0))}`);
  console.log(`    aim estimated at ${aims[0]}°, and eight in ten from ${aims[1]}° to ${aims[2]}°`);
  console.log(`    pots named as meant: ${all("namings")}; praise earned: ${all("praises")}`);
  console.log(
    `    suggestions usually made: ${all("suggestions")}; blame for a choice earned: ${all("blames")}`,
  );
}

function reviews(seed: number): Target[] {
  const audits = PLAYERS.flatMap(([name, ruleSet, chooser, accuracy]) => {
    const own = Array.from({ length: BOARDS }, (_, board) =>
      playedBoard(setupFor(ruleSet), chooser, accuracy, 1000 * seed + board),
    )
      .flat()
      .map((strokes) => auditReview(strokes, accuracy, seed));
    console.log(`  ${name} (${accuracy.aim}°), ${ruleSet}, both sides of ${BOARDS} boards`);
    printAudits(own);
    return own;
  });
  const atLeast = (name: string, checks: readonly boolean[], share: number): Target => ({
    name,
    measured: outOf(checks),
    wanted: share === 1 ? "all" : `at least ${percent(share)}`,
    met: checks.filter(Boolean).length >= share * checks.length,
  });
  return [
    atLeast(
      "reviews of at most five moments",
      audits.map(({ kinds }) => kinds.length <= 5),
      1,
    ),
    atLeast(
      "named pots that were the one meant",
      audits.flatMap((it) => it.namings),
      0.9,
    ),
    atLeast(
      "praised strokes that were no fluke",
      audits.flatMap((it) => it.praises),
      0.95,
    ),
    atLeast(
      "suggestions that the true hand makes over half the time",
      audits.flatMap((it) => it.suggestions),
      0.95,
    ),
    atLeast(
      "blamed choices that were truly worse",
      audits.flatMap((it) => it.blames),
      0.95,
    ),
  ];
}

export const run: Benchmark = async ({ seed, parts }) =>
  Object.entries({ diagnoses, reviews })
    .filter(([name]) => parts.length === 0 || parts.includes(name))
    .flatMap(([, part]) => part(seed));
