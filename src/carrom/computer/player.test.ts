import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { distance, EDGES, fromEdge, toEdge } from "../board.ts";
import { carrom, type CarromState, RULE_SETS, setupFor } from "../rules/index.ts";
import { easeOf } from "./ease.ts";
import { after, at, black, BYSTANDERS, queen, strokeOf, white } from "./games.fixture.ts";
import { type Level, LEVELS, SKILLS } from "./skill.ts";
import { computerMove } from "./player.ts";

const WORK = 150_000;

const moveOf = (state: CarromState, level: Level, seed: number, work = WORK) =>
  computerMove(state, SKILLS[level], work, seededRandom(seed));

/** In how many of some seeded tries the stroke does what is asked. */
function timesOf(
  tries: number,
  state: CarromState,
  level: Level,
  does: (stroke: ReturnType<typeof strokeOf>) => boolean,
  work = WORK,
) {
  const moves = Array.from({ length: tries }, (_, seed) => moveOf(state, level, seed, work));
  return moves.filter((move) => does(strokeOf(state, move))).length;
}

describe.each([2, 4] as const)("with %d players", (players) => {
  test.each(["family", "tournament", "freestyle", "disc-pool"] as const)(
    "it plays a %s board to its end, with no illegal move or foul",
    (ruleSet) => {
      const holds = fc.property(fc.nat(), (seed) => {
        let state = carrom.start(setupFor(ruleSet, { players }));
        for (let moves = 0; state.match.game.boards.length === 0; moves++) {
          const step = after(state, moveOf(state, LEVELS[moves % 5]!, seed + moves, 10_000), seed);
          expect(JSON.stringify(step.events)).not.toContain('"reason":"back-shot"');
          expect(moves).toBeLessThan(1000);
          state = step.state;
        }
      });
      fc.assert(holds, { numRuns: 2 });
    },
  );
});

test("a seed and a work budget fix the move", () => {
  const state = at({ pieces: [white(120, 40), white(-200, 100), ...BYSTANDERS] });
  expect(moveOf(state, "master", 7)).toEqual(moveOf(state, "master", 7));
  expect(moveOf(state, "master", 8)).not.toEqual(moveOf(state, "master", 7));
});

test("every seat of a doubles game plays one position alike", () => {
  const layouts = EDGES.map((seat) => {
    const pieces = [white(120, 40), white(-200, 100), ...BYSTANDERS].map((piece) => ({
      ...piece,
      ...fromEdge(seat, piece),
    }));
    const state = at({ pieces, breaker: seat }, "family", { players: 4 });
    return after(state, moveOf(state, "master", 7)).state.board.pieces.map((p) => toEdge(seat, p));
  });
  expect(layouts).toEqual(EDGES.map(() => layouts[0]));
});

test("each level pots a long coin more often than the one below", () => {
  const state = at({ pieces: [white(60, 60), ...BYSTANDERS] });
  const pots = LEVELS.map((level) =>
    timesOf(40, state, level, ({ drop }) => drop.white > 0, 30_000),
  );
  expect(pots).toEqual([...new Set(pots)].toSorted((a, b) => a - b));
  expect(pots[1]).toBeLessThan(12);
  expect(pots[4]).toBeGreaterThan(34);
});

test("a beginner's misses are near misses: it goes for the pot, and hits the coin", () => {
  const state = at({ pieces: [white(150, 0), ...BYSTANDERS] });
  expect(timesOf(20, state, "beginner", ({ drop }) => drop.touched, 30_000)).toBeGreaterThan(16);
});

test("with back shots barred, it reaches a coin behind its line off the far frame", () => {
  const state = at({ pieces: [white(-300, -310), black(0, 354), black(60, 354)] });
  expect(timesOf(5, state, "champion", ({ ruling }) => ruling.ending?.winner === "us")).toBe(5);
});

describe("the queen", () => {
  const hanging = white(320, 320);

  test("is potted first, and the last coin kept to cover her", () => {
    const state = at({ pieces: [hanging, queen(-200, 180), ...BYSTANDERS] });
    const first = after(state, moveOf(state, "champion", 1));
    expect(first.state.board.queen).toMatchObject({ side: 0 });
    const { phase } = first.state;
    const end = phase === "over" ? first : after(first.state, moveOf(first.state, "champion", 1));
    expect(end.state.match.game.boards).toMatchObject([{ winner: 0, queen: 0 }]);
  });

  test.each(LEVELS)("is never left up while a %s pots its last coin", (level) => {
    // The way to the queen passes close by the coin.
    const state = at({ pieces: [hanging, queen(280, 300), ...BYSTANDERS] });
    expect(timesOf(25, state, level, ({ ruling }) => ruling.ending?.winner === "them", 8000)).toBe(
      0,
    );
  });
});

test("it leaves the other side's hanging coin alone, and pots its own", () => {
  const pieces = [white(-150, 100), white(250, 250), black(322, 322), ...BYSTANDERS];
  const isClean = ({ drop }: ReturnType<typeof strokeOf>) => drop.white > 0 && drop.black === 0;
  expect(timesOf(6, at({ pieces }), "champion", isClean)).toBe(6);
});

test("it frees a coin that is walled in", () => {
  const walled = white(0, 354);
  const pieces = [walled, black(-32, 354), black(32, 354), black(-16, 326), black(16, 326)];
  // Alone, since in a game the wall is as awkward for its owner.
  const state = at({ pieces }, "family", { practice: true });
  const { board } = after(state, moveOf(state, "champion", 1, 600_000)).state;
  const coin = board.pieces.find(({ colour }) => colour === "white");
  const ease = coin ? easeOf(coin, 0, board.pieces, false) : 1;
  expect(ease).toBeGreaterThan(3 * easeOf(walled, 0, pieces, false));
});

test("a champion's break usually pots a coin and keeps the turn", { tags: "slow" }, () => {
  const { state } = after(carrom.start(setupFor("family")), { type: "rack" });
  const potted = ({ drop }: ReturnType<typeof strokeOf>) => drop.white > 0 && !drop.striker;
  expect(timesOf(8, state, "champion", potted, 2_000_000)).toBeGreaterThanOrEqual(6);
});

test("it places a due where its owner has no easy pot", () => {
  const start = at({ pieces: [white(200, 200), white(90, 20), ...BYSTANDERS] }, "tournament");
  const board = { ...start.board, toPlace: [{ colour: "white", seat: 1 } as const] };
  const state = { ...start, board, phase: "due" } as const;
  const { pieces } = after(state, moveOf(state, "club", 1)).state.board;
  const due = pieces.at(-1)!;
  expect(distance(due, { x: 0, y: 0 })).toBeLessThan(70);
  expect(easeOf(due, 0, pieces, true)).toBeLessThan(easeOf({ x: -40, y: 40 }, 0, pieces, true) / 2);
});

test("it has a blocked board replayed, but leaves a stalled one to a person for a while", () => {
  const wall = [-210, -140, -70, 0, 70, 140, 210].map((x) => white(x, -252.6));
  expect(moveOf(at({ pieces: [...wall, ...BYSTANDERS] }), "club", 1)).toEqual({ type: "replay" });

  const open = at({ pieces: [white(0, 0), ...BYSTANDERS] });
  const idleFor = (idleTurns: number) => ({ ...open, board: { ...open.board, idleTurns } });
  expect(moveOf(idleFor(RULE_SETS.family.stallTurns), "club", 1).type).toBe("strike");
  expect(moveOf(idleFor(2 * RULE_SETS.family.stallTurns), "club", 1).type).toBe("replay");
});
