// Whether a novice can finish a first game, and win it.
import {
  type CarromSetup,
  type Handicap,
  type Level,
  type RuleSet,
  setupFor,
  SKILLS,
  STROKE_SECONDS,
  WORK_PER_SECOND,
} from "../../src/carrom/index.ts";
import type { Target } from "../lib/benchmark.ts";
import { type Estimate, percent, shareOf, sum, withInterval } from "./intervals.ts";
import type { BoardResult, Play, Player, StrokeCounts } from "./play-board.ts";

const BOARDS = 1000;
const BEGINNER_BOARDS = 200;
const HANDICAP_BOARDS = 400;

const NOVICE: Player = { kind: "novice", accuracy: { aim: 4.5, speed: 0.25 } };
/** A parent chooses strokes as a novice does, with about half the error. */
const PARENT: Player = { kind: "novice", accuracy: { aim: 2.5, speed: 0.15 } };

const computer = (level: Level, seconds: number): Player => ({
  kind: "search",
  skill: SKILLS[level],
  work: seconds * WORK_PER_SECOND,
});
/** Learner is given the work that it has in a game. Beginner has that of the other matches. */
const LEARNER = computer("learner", STROKE_SECONDS);
const BEGINNER = computer("beginner", 0.05);

const quick = (board: number): CarromSetup => setupFor("quick", { breaker: board % 2 });

function winsIn(results: readonly BoardResult[]): Estimate {
  return shareOf(results.filter(({ won }) => won).length, results.length);
}

/** The fewest strokes within which this share of the boards ended. */
function strokesWithin(results: readonly BoardResult[], share: number): number {
  const lengths = results.map(({ strokes }) => strokes).toSorted((a, b) => a - b);
  return lengths[Math.ceil(share * lengths.length) - 1] ?? Infinity;
}

const accidentsIn = (results: readonly BoardResult[]): number =>
  results.filter(({ byAccident }) => byAccident).length;

export async function twoNovices(play: Play): Promise<Target[]> {
  const family = await play(BOARDS, [NOVICE, NOVICE], (board) =>
    setupFor("family", { breaker: board % 2 }),
  );
  console.log(
    `  Family, to compare: median ${strokesWithin(family, 0.5)}, nine in ten within ${strokesWithin(family, 0.9)}, ${accidentsIn(family)} of ${BOARDS} ended by accident`,
  );
  const results = await play(BOARDS, [NOVICE, NOVICE], quick);
  const atMost = (name: string, value: number, most: number): Target => ({
    name: `two novices on Quick, ${BOARDS} boards: ${name}`,
    measured: String(value),
    wanted: most === 0 ? "none" : `at most ${most}`,
    met: value <= most,
  });
  return [
    atMost("median strokes", strokesWithin(results, 0.5), 45),
    atMost("strokes that end nine in ten", strokesWithin(results, 0.9), 80),
    atMost("ended by accident", accidentsIn(results), 0),
  ];
}

export async function noviceAndLearner(play: Play): Promise<Target[]> {
  const results = await play(BOARDS, [NOVICE, LEARNER], quick, { watchesIntent: true });
  const share = (player: 0 | 1, count: keyof StrokeCounts): number =>
    sum(results.map(({ byPlayer }) => byPlayer[player][count])) /
    sum(results.map(({ byPlayer }) => byPlayer[player].strokes));
  const wins = winsIn(results);
  const [novice, learner] = [share(0, "touched"), share(1, "touched")];
  return [
    {
      name: `a novice beats learner on Quick, ${BOARDS} boards`,
      measured: `${withInterval(wins, percent)}, in a median of ${strokesWithin(results, 0.5)} strokes`,
      wanted: "45% to 70%",
      met: wins.value >= 0.45 && wins.value <= 0.7,
    },
    {
      name: "learner's strokes that are meant to hit a piece",
      measured: `${(100 * share(1, "meantToTouch")).toFixed(2)}%, and ${percent(share(1, "meantToPot"))} are aimed as pots`,
      wanted: "at least 99.9%",
      met: share(1, "meantToTouch") >= 0.999,
    },
    {
      name: "learner's strokes that do hit a piece",
      measured: `${percent(learner)}, and the novice's ${percent(novice)}`,
      wanted: "within 5 points of the novice's",
      met: learner >= novice - 0.05,
    },
  ];
}

export async function beginnerAndLearner(play: Play): Promise<Target[]> {
  const novice = winsIn(await play(BEGINNER_BOARDS, [NOVICE, BEGINNER], quick));
  console.log(`  a novice beats beginner on Quick: ${withInterval(novice, percent)}`);
  const wins = winsIn(await play(BEGINNER_BOARDS, [BEGINNER, LEARNER], quick));
  const name = `beginner beats learner on Quick, ${BEGINNER_BOARDS} boards`;
  return [
    { name, measured: withInterval(wins, percent), wanted: "at least 70%", met: wins.value >= 0.7 },
  ];
}

/** The longer guide isn't here: it helps an eye, and these players have none. */
const HANDICAPS: readonly (readonly [RuleSet, Readonly<Record<string, Handicap>>])[] = [
  [
    "quick",
    {
      "one coin fewer": { fewerCoins: 1 },
      "two fewer": { fewerCoins: 2 },
      "a second try": { secondTry: true },
    },
  ],
  [
    "family",
    {
      "three coins fewer": { fewerCoins: 3 },
      "six fewer": { fewerCoins: 6 },
      "a second try": { secondTry: true },
    },
  ],
];

export async function handicaps(play: Play): Promise<Target[]> {
  const targets: Target[] = [];
  for (const [ruleSet, choices] of HANDICAPS) {
    const winsWith = async (handicap: Handicap): Promise<number> => {
      const setupOf = (board: number): CarromSetup =>
        setupFor(ruleSet, { breaker: board % 2, handicaps: [handicap, {}] });
      return winsIn(await play(HANDICAP_BOARDS, [NOVICE, PARENT], setupOf)).value;
    };
    const without = await winsWith({});
    const shares = new Map<string, number>();
    for (const [name, handicap] of Object.entries(choices))
      shares.set(name, await winsWith(handicap));
    const values = [...shares.values()];
    targets.push({
      name: `a novice beats a parent on ${ruleSet}, ${HANDICAP_BOARDS} boards each`,
      measured: [["no handicap", without] as const, ...shares]
        .map(([name, share]) => `${name} ${percent(share)}`)
        .join(", "),
      wanted: "each handicap helps, and one gives 40% to 60%",
      met:
        values.every((share) => share > without) &&
        values.some((share) => Math.abs(share - 0.5) <= 0.1),
    });
  }
  return targets;
}
