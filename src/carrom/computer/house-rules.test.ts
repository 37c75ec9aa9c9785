// The computer, its hints and its reviews under house rules and handicaps.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { EDGES, fromEdge, pocketAt, POCKETS, strikeFrom } from "../board.ts";
import { simulate } from "../physics/index.ts";
import {
  carrom,
  type CarromState,
  checkSetup,
  foulOf,
  mostFewerCoins,
  RULE_SETS,
  rulesFor,
  setupFor,
  sideOf,
} from "../rules/index.ts";
import { findHint } from "./coach.ts";
import { evaluateStroke } from "./evaluate.ts";
import { after, at, black, BYSTANDERS, queen, strokeOf, white } from "./games.fixture.ts";
import { computerMove } from "./player.ts";
import { bestShot } from "./search.ts";
import { shooterView } from "./shooter-view.ts";
import { type Level, LEVELS, NO_ERROR, SKILLS, velocityOf } from "./skill.ts";

const moveOf = (state: CarromState, level: Level, seed: number, work = 100_000) =>
  computerMove(state, SKILLS[level], work, seededRandom(seed));
const hintAt = (state: CarromState, work = 200_000) => findHint(state, work, seededRandom(1))!;
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const reasonOf = (state: CarromState, strike) =>
  strokeOf(state, { type: "strike", strike }).ruling.reason;

describe.each([
  ["same-pocket", 2],
  ["other-pocket", 3],
] as const)("covering in the %s", (cover, queenPocket) => {
  /** The sitter is by the pocket that won't do, and the longer pot by the one that will. */
  function awaitingCover(seat) {
    const edge = EDGES[seat];
    const pieces = [white(-320, 320), white(230, 230), white(0, 354), ...BYSTANDERS].map(
      (piece) => ({
        ...piece,
        ...fromEdge(edge, piece),
      }),
    );
    const position = {
      pieces,
      breaker: seat,
      queen: { status: "awaiting-cover", side: seat % 2 },
    } as const;
    const state = at(position, "family", { players: 4, rules: rulesFor("family", { cover }) });
    const pocket = pocketAt(fromEdge(edge, POCKETS[queenPocket]));
    return { ...state, board: { ...state.board, queen: { ...position.queen, pocket } } };
  }

  test.each(EDGES)(
    "seat %d passes up a sitter for the right pocket, and so does its hint",
    (seat) => {
      const state = awaitingCover(seat);
      expect(reasonOf(state, moveOf(state, "champion", 1).strike)).toBe("queen-covered");
      expect(reasonOf(state, hintAt(state).strike)).toBe("queen-covered");
    },
  );

  test("a review doesn't take the wrong pocket for success", () => {
    const state = awaitingCover(0);
    const sitter = hintAt(at({ pieces: [white(-320, 320), white(0, 354), ...BYSTANDERS] })).strike;
    expect(reasonOf(state, sitter)).toBe("wrong-pocket");
    const { succeeds } = evaluateStroke(shooterView(state), sitter.x, {
      x: sitter.vx,
      y: sitter.vy,
    });
    expect(succeeds).toBe(false);
  });
});

describe("with no direct hit behind the line", () => {
  const position = { pieces: [white(-300, -310), white(280, -300), black(0, 354), black(60, 354)] };
  const free = at(position, "disc-pool");
  const barred = at(position, "disc-pool", { rules: rulesFor("disc-pool", { noDirectHit: true }) });

  test.each(LEVELS)("a %s never fouls, where without the rule it would hit directly", (level) => {
    const fouls = (state) =>
      seeds(12).filter((seed) => foulOf(barred, moveOf(state, level, seed, 10_000).strike));
    expect(fouls(barred)).toEqual([]);
    expect(fouls(free).length).toBeGreaterThan(6);
  });

  test("a hint pots off a frame where the direct hit is a foul", () => {
    expect(reasonOf(barred, hintAt(barred).strike)).toBe("pocketed");
    const direct = hintAt(free).strike;
    expect(reasonOf(barred, direct)).toBe("direct-hit");
  });
});

test("in Quick it goes for the queen, and leaves its hanging last coin to cover her", () => {
  const state = at({ pieces: [white(320, 320), queen(0, 354), ...BYSTANDERS] }, "quick");
  for (const level of ["club", "champion"] as const) {
    const reasons = seeds(5).map((seed) => reasonOf(state, moveOf(state, level, seed).strike));
    expect(reasons).not.toContain("last-coin-returns");
  }
});

test("a second try is no pot: it adds nothing to a hint's chance, and excuses no miss", () => {
  const handicaps = [{ secondTry: true }, {}];
  const walledIn = [
    white(0, 354),
    black(-32, 354),
    black(32, 354),
    black(-16, 326),
    black(16, 326),
  ];
  expect(hintAt(at({ pieces: walledIn }, "family", { handicaps })).chance).toBeLessThan(0.3);
  const sitter = at({ pieces: [white(300, 300), white(0, 354), ...BYSTANDERS] }, "family", {
    handicaps,
  });
  const nudge = strikeFrom(0, 0, { x: 0, y: 1500 });
  expect(reasonOf(sitter, nudge)).toBe("second-try");
});

test("a five-point queen is worth more to it, while she still counts", () => {
  const pieces = [queen(300, 300), white(-200, 200), white(0, 354), ...BYSTANDERS];
  const { x, vx, vy } = hintAt(
    at({ pieces: [white(300, 300), white(0, 354), ...BYSTANDERS] }),
  ).strike;
  const worth = (points, score) => {
    const state = at({ pieces, scores: [score, 0] }, "tournament", {
      rules: rulesFor("tournament", { points }),
    });
    return evaluateStroke(shooterView(state), x, { x: vx, y: vy }).value;
  };
  expect(worth(29, 0)).toBeGreaterThan(worth(25, 0));
  expect(worth(29, 24)).toBe(worth(25, 0));
});

test("of three players, each guards against the next", () => {
  const viewFrom = (seat) =>
    shooterView(at({ pieces: [white(0, 0), ...BYSTANDERS], seat }, "freestyle", { players: 3 }));
  expect([0, 1, 2].map(viewFrom)).toMatchObject(
    [1, 2, 1].map((edge) => ({ ourEdges: [0], theirEdges: [edge] })),
  );
});

test("once time is up it tries even a poor pot, and doesn't play safe", () => {
  const state = at({
    pieces: [white(0, 290), white(-20, -330), black(300, -300), black(-300, -300)],
  });
  const scatters = (it) =>
    seeds(8).filter(
      (seed) =>
        bestShot(shooterView(it), SKILLS.club, 60_000, seededRandom(seed)).kind === "scatter",
    );
  expect(scatters(state)).not.toEqual([]);
  expect(scatters({ ...state, timeUp: true })).toEqual([]);
});

const maybe = (...values) => fc.constantFrom(undefined, ...values);
const setups = fc
  .record({
    ruleSet: fc.constantFrom(...Object.keys(RULE_SETS)),
    players: fc.constantFrom(2, 3, 4),
    house: fc.record({
      points: maybe(15, 29),
      boards: maybe(4),
      minutes: maybe(5),
      noDirectHit: fc.boolean(),
      cover: maybe("same-pocket", "other-pocket"),
      coins: maybe(6),
      backShots: maybe(true, false),
    }),
    fewer: fc.nat(7),
    secondTry: fc.boolean(),
  })
  .map(({ ruleSet, players, house, fewer, secondTry }) => {
    const isFreestyle = ruleSet === "freestyle" || players === 3;
    const oneBoard = isFreestyle && { points: undefined, boards: undefined };
    const rules = rulesFor(isFreestyle ? "freestyle" : ruleSet, { ...house, ...oneBoard });
    const helped = { fewerCoins: Math.min(fewer, mostFewerCoins(rules)), secondTry };
    const handicaps = seeds(players).map((seat) => (sideOf({ players }, seat) === 0 ? helped : {}));
    return setupFor(ruleSet, { rules, players, handicaps });
  })
  .filter((setup) => checkSetup(setup).ok);

test(
  "under any rules every level finishes a board with no foul, and a hint is never one",
  { tags: "slow" },
  () => {
    const holds = fc.property(setups, fc.nat(), (setup, seed) => {
      let state = carrom.start(setup);
      for (let moves = 0; state.match.game.boards.length === 0; moves++) {
        if (moves === 20 && setup.rules.minutes) state = after(state, { type: "time-up" }).state;
        const move = moveOf(state, LEVELS[moves % 5]!, seed + moves, 8000);
        if (move.type === "strike") {
          expect(foulOf(state, move.strike)).toBeUndefined();
          if (moves === 12) expect(foulOf(state, hintAt(state, 8000).strike)).toBeUndefined();
        }
        expect(moves).toBeLessThan(1000);
        state = after(state, move, seed).state;
      }
    });
    fc.assert(holds, { numRuns: 20 });
  },
);

describe("Learner", () => {
  test.each(["quick", "family"] as const)("means every %s stroke to hit a piece", (ruleSet) => {
    const random = seededRandom(1);
    let state = carrom.start(setupFor(ruleSet));
    for (let moves = 0; moves < 150; moves++) {
      if (state.phase === "over") state = carrom.start(state.setup);
      if (state.phase === "stroke") {
        const view = shooterView(state);
        const shot = bestShot(view, SKILLS.learner, Infinity, random);
        const strike = strikeFrom(0, shot.offset, velocityOf(shot, NO_ERROR, true));
        expect(simulate(view.coins, strike).touched).toBe(true);
      }
      state = after(state, moveOf(state, "learner", moves)).state;
    }
  });

  test("plays alike on a slow phone and a fast desktop", () => {
    const state = at({ pieces: [white(120, 40), white(-200, 100), ...BYSTANDERS] }, "quick");
    expect(moveOf(state, "learner", 1, 15_000_000)).toEqual(moveOf(state, "learner", 1, 100_000));
  });
});
