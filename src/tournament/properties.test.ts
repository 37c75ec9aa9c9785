import fc from "fast-check";
import { expect, test } from "vitest";
import { replay, seededRandom } from "../core/index.ts";
import { english } from "../words/index.ts";
import { proceedingsOf } from "./apply.ts";
import { Evening } from "./evening.fixture.ts";
import {
  CONFIRMATIONS,
  expectedRounds,
  isActive,
  isBye,
  listedEntrants,
  MAX_UNDO_STEPS,
  nextUndo,
  ranking,
  tournament,
  TOURNAMENT_FORMATS,
  winnerOf,
} from "./index.ts";

const SLOW = { tags: "slow" };
const sizes = (most) =>
  fc.oneof(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 3, max: most }));
const activeIn = ({ state }) => [...state.entrants.keys()].filter((id) => isActive(state, id));
const playing = (evening) => evening.sides.flat().filter((id) => id !== null);
const sorted = (ids) => ids.toSorted((a, b) => a - b);
const pairKeys = ({ state }) =>
  state.rounds.flatMap(({ matches }) =>
    matches.map(({ sides }) => sorted(sides.filter((id) => id !== null)).join()),
  );

function comeAndGo(evening, random) {
  const entrant = random.below(evening.state.entrants.length);
  const names = [`Late ${evening.entries.length}`];
  const moves = [
    { type: "enter", names },
    { type: "withdraw", entrant },
    { type: "come-back", entrant },
  ];
  const move = moves[random.below(5)];
  if (move) evening.try(move);
}

function untidySwiss(count, seed) {
  const random = seededRandom(seed);
  const evening = new Evening(count, { seed, rounds: 9 });
  while (evening.phase === "next-round") {
    comeAndGo(evening, random);
    const code = evening.try(evening.nextRound);
    if (code !== "ok") {
      expect(["no-legal-round", "too-few"]).toContain(code);
      // By Dirac's theorem, a round exists while everybody has met fewer than half the rest.
      expect(activeIn(evening).length).toBeLessThanOrEqual(2 * evening.state.rounds.length + 2);
      break;
    }
    expect(sorted(playing(evening))).toEqual(activeIn(evening));
    comeAndGo(evening, random);
    expect(new Set(playing(evening)).size).toBe(playing(evening).length);
    evening.scoreAll(() => [random.below(26), random.below(26)]);
  }
  return evening;
}

test(
  "Swiss: all are paired once a round, with no rematch or second bye, as the seed says",
  SLOW,
  () => {
    fc.assert(
      fc.property(sizes(256), fc.nat(), (count, seed) => {
        const evening = untidySwiss(count, seed);
        expect(new Set(pairKeys(evening)).size).toBe(pairKeys(evening).length);
        expect(pairKeys(untidySwiss(count, seed))).toEqual(pairKeys(evening));
      }),
      {
        numRuns: 20,
        examples: [
          [256, 1],
          [255, 2],
          [3, 3],
        ],
      },
    );
  },
);

test("a tidy round robin has everyone meet once, in the fewest rounds", SLOW, () => {
  for (const count of [3, 4, 5, 6, 7, 8, 15, 32, 33, 256]) {
    const evening = new Evening(count, { format: "round-robin", seed: count });
    const rounds = count - 1 + (count % 2);
    expect(expectedRounds(evening.state)).toBe(rounds);
    evening.playOut();
    expect(evening.state.rounds).toHaveLength(rounds);
    expect(pairKeys(evening)).toHaveLength((count * (count - 1)) / 2);
    expect(new Set(pairKeys(evening)).size).toBe((count * (count - 1)) / 2);
    expect(evening.order).toEqual([...Array(count).keys()]);
  }
});

test("an untidy round robin still has all who stay meet once", SLOW, () => {
  fc.assert(
    fc.property(sizes(40), fc.nat(), (count, seed) => {
      const random = seededRandom(seed);
      const evening = new Evening(count, { format: "round-robin", seed });
      while (evening.phase === "next-round") {
        evening.pair();
        if (evening.state.rounds.length < count) comeAndGo(evening, random);
        expect(new Set(playing(evening)).size).toBe(playing(evening).length);
        evening.scoreAll();
      }
      const met = new Set(pairKeys(evening));
      expect(met.size).toBe(pairKeys(evening).length);
      const active = activeIn(evening);
      const wanted = active.flatMap((a) => active.filter((b) => b > a).map((b) => `${a},${b}`));
      expect(wanted.filter((key) => !met.has(key))).toEqual([]);
    }),
    { numRuns: 60 },
  );
});

test("a knockout of any size gives its byes to the top seeds, and keeps them apart", SLOW, () => {
  for (let count = 3; count <= 256; count++) {
    const rounds = Math.ceil(Math.log2(count));
    const evening = new Evening(count, { format: "knockout" }).pair();
    const byes = evening.matches.filter(isBye).map(({ sides }) => sides[0]);
    expect(sorted(byes)).toEqual([...Array(2 ** rounds - count).keys()]);
    expect(expectedRounds(evening.state)).toBe(rounds);
    evening.scoreAll();
    for (let round = 2; round <= rounds; round++) {
      evening.pair().scoreAll();
      expect(sorted(playing(evening))).toEqual([...Array(2 ** (rounds - round + 1)).keys()]);
    }
    expect([evening.phase, ...evening.order.slice(0, 2)]).toEqual(["over", 0, 1]);
  }
});

function anyMove({ state, nextRound, entries }, random) {
  const pick = (list) => list[random.below(list.length || 1)];
  const round = random.below(6) === 0 ? pick(state.rounds) : state.rounds.at(-1);
  const { id: match = 0, sides = [0] } = pick(round?.matches ?? []) ?? {};
  const entrant = random.below(state.entrants.length);
  const names = [`N${entries.length}`];
  const score = { type: "score", match, scores: [random.below(4), random.below(4)] };
  return pick([
    ...Array(12).fill(score),
    ...Array(6).fill(nextRound),
    { type: "pair-final" },
    { type: "unpair-round", round: state.rounds.length },
    { type: "forfeit", match, absent: pick([0, 1, "both"]) },
    { type: "clear-score", match },
    { type: "swap", match, entrants: [sides[0], entrant] },
    { type: "set-board", match, board: 1 + random.below(5) },
    { type: "enter", names },
    { type: "withdraw", entrant },
    { type: "come-back", entrant },
    { type: "remove", entrant },
    { type: "rename", entrant, names },
    { type: "retitle", title: names[0] },
    { type: "set-rounds", rounds: random.below(8) },
    random.below(10) === 0 ? { type: "end" } : score,
  ]);
}

function expectSound(state) {
  for (const [at, { matches }] of state.rounds.entries()) {
    const ids = matches.flatMap(({ sides }) => sides).filter((id) => id !== null);
    const boards = matches.flatMap(({ board }) => board ?? []);
    expect([new Set(ids).size, new Set(boards).size]).toEqual([ids.length, boards.length]);
    if (state.format !== "knockout" || at === 0) continue;
    expect(state.rounds[at - 1].matches.map(winnerOf)).toEqual(expect.arrayContaining(ids));
  }
  expect(sorted(ranking(state).map(({ entrant }) => entrant))).toEqual(listedEntrants(state));
}

test("whatever the organiser does replays from JSON, and undoes step by step", SLOW, () => {
  const formats = fc.constantFrom(...TOURNAMENT_FORMATS);
  fc.assert(
    fc.property(formats, sizes(9), fc.nat(), (format, count, seed) => {
      const random = seededRandom(seed);
      const evening = new Evening(count, { format, seed, final: true });
      const earlier = [];
      const undo = () => {
        expect(english(nextUndo(evening.state).what)).toMatch(/^[^{}]+\.$/);
        expect(proceedingsOf(evening.undo().state)).toEqual(earlier.pop());
      };
      for (let step = 0; step < 120; step++) {
        const before = proceedingsOf(evening.state);
        const move = { ...anyMove(evening, random), confirmed: CONFIRMATIONS };
        if (evening.try(move) !== "ok") continue;
        earlier.push(before);
        expectSound(evening.state);
        if (random.below(8) === 0) undo();
        if (step % 9 === 0) evening.state = JSON.parse(JSON.stringify(evening.state));
      }
      const record = JSON.parse(JSON.stringify({ setup: evening.setup, entries: evening.entries }));
      expect(replay(tournament, record)).toStrictEqual(evening.state);
      while (earlier.length > 0) undo();
      expect(nextUndo(evening.state)).toBeNull();
    }),
    { numRuns: 80 },
  );
});

test("a step of undo costs the same in a small field and a large one", () => {
  const stepSize = (count) =>
    JSON.stringify(new Evening(count).pair().scoreAll().state.steps.at(-1)).length;
  expect(stepSize(256)).toBeLessThan(stepSize(4) + 20);
  expect(new Evening(64).playOut().undo().state.steps).toHaveLength(6 * 33 - 1);
  expect(new Evening(128).playOut().state.steps).toHaveLength(MAX_UNDO_STEPS);
});
