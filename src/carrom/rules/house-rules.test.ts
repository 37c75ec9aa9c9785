import { describe, expect, test } from "vitest";
import { english } from "../../words/index.ts";
import { POCKETS, strikeFrom } from "../board.ts";
import { foulWarning } from "../wording/advice.ts";
import { gameAt, make, pocket, pocketEach, racked, rows } from "./games.fixture.ts";
import {
  auditEntry,
  awaitedCover,
  checkPosition,
  checkSetup,
  positionOf,
  refusalOf,
  rematchSetup,
  resultOf,
  RULE_SETS,
  ruleSetOf,
  rulesFor,
  secondsAllowed,
  setupFor,
  standingOf,
  tallyOf,
  tidyHouseName,
  undoMove,
} from "./index.ts";

const houseAt = (ruleSet, house, position, setup) =>
  gameAt(ruleSet, position, { rules: rulesFor(ruleSet, house), ...setup });
const reasonOf = ({ events }) => events[0].ruling.reason;
const timeUp = (state) => make(state, { type: "time-up" });

describe("a setup", () => {
  test.each(Object.keys(RULE_SETS))("of %s keeps its name under any switches", (ruleSet) => {
    expect(rulesFor(ruleSet)).toEqual(RULE_SETS[ruleSet]);
    for (const boards of [1, 4, 8]) {
      expect(ruleSetOf(rulesFor(ruleSet, { boards, coins: 6, backShots: true }))).toBe(ruleSet);
    }
  });

  test("from version 0.1 is named and allowed as it was", () => {
    expect(ruleSetOf({ ...RULE_SETS.family, gameBoards: 4 })).toBe("tournament");
    expect(ruleSetOf({ ...RULE_SETS.tournament, gameBoards: 1 })).toBe("family");
    const rules = { ...RULE_SETS.freestyle, gamePoints: 15 };
    expect(checkSetup(setupFor("freestyle", { rules })).ok).toBe(true);
  });

  // prettier-ignore
  test.each([
    ["family", {}, { players: 3 }, "Choose Freestyle"],
    ["freestyle", { boards: 4 }, {}, "one board"],
    ["freestyle", { points: 29 }, {}, "its own points"],
    ["family", { points: 15 }, {}, "One board can't reach 15"],
    ["disc-pool", { points: 29 }, {}, "One board can't reach 29"],
    ["disc-pool", { cover: "same-pocket" }, {}, "no queen"],
    ["tournament", {}, { rules: { ...RULE_SETS.tournament, games: 3, minutes: 5 } }, "time limit"],
    ["quick", {}, { rules: { ...RULE_SETS.quick, queen: false } }, "colours and a queen"],
    ["quick", {}, { rules: { ...RULE_SETS.quick, basedOn: "family" } }, "not those of Family"],
    ["quick", {}, { handicaps: [{ fewerCoins: 3 }, {}] }, "at least two coins"],
    ["quick", {}, { handicaps: [{}] }, "Each seat"],
    ["freestyle", {}, { handicaps: [{ fewerCoins: 1 }, {}] }, "everyone's"],
    ["family", {}, { players: 4, handicaps: [{ fewerCoins: 1 }, {}, {}, {}] }, "Partners"],
    ["family", {}, { houseName: " \n" }, "empty"],
    ["family", {}, { houseName: "a".repeat(41) }, "at most 40"],
    ["family", {}, { houseName: "கு".repeat(41) }, "at most 40"],
    ["family", {}, { houseName: "a".padEnd(401, "\u0301") }, "at most 40"],
    ["freestyle", {}, { players: 3, position: { pieces: rows(9, 9), owed: [0, 0] } }, "number of sides"],
  ])("of %s with %j and %j is refused", (ruleSet, house, changes, reason) => {
    const setup = setupFor(ruleSet, { rules: rulesFor(ruleSet, house), ...changes });
    expect(checkSetup(setup).error.message).toContain(reason);
  });

  test("has a tidy name, which a rematch keeps with the handicaps", () => {
    expect(tidyHouseName("  Paati's \t\n rules\u200b ")).toBe("Paati's rules");
    const setup = setupFor("quick", { houseName: "Ours", handicaps: [{ longGuide: true }, {}] });
    expect(rematchSetup(setup)).toEqual({ ...setup, breaker: 1 });
  });
});

// prettier-ignore
test.each([
  [29, 23, 9], [29, 24, 4], [25, 21, 7], [25, 22, 4], [15, 11, 7], [15, 12, 4],
])("in a game to %d, a side on %d scores %d for four coins and the queen", (points, score, worth) => {
  const state = houseAt("tournament", { points }, { pieces: rows(1, 4), scores: [score, 0] });
  const { game, result } = pocket(state, { white: 1, queen: 1 }).state.match;
  expect(game.scores).toEqual([score + worth, 0]);
  expect(result !== null).toBe(score + worth >= points);
});

test.each([
  [{ points: 29 }, 9, 14],
  [{ coins: 6 }, 6, 9],
])("with %j a board is worth all %d coins and the queen at most", (house, coins, most) => {
  const state = houseAt("family", house, { pieces: rows(coins, 1) });
  expect(resultOf(pocket(state, { black: 1, striker: true }).state).scores).toEqual([0, most]);
});

test("with six coins, a full board is six: a due is owed, and the queen needs two", () => {
  const state = racked("family", { coins: 6 });
  expect(pocket(state, { striker: true }).state.board.owed).toEqual([1, 0]);
  expect(reasonOf(pocket(state, { queen: 1, white: 1 }))).toBe("queen-pocketed");
  expect(reasonOf(pocket(racked("freestyle", { coins: 6 }), { white: 6 }))).toBe("past-half");
});

describe("a direct hit", () => {
  const behind = { colour: "white", x: 100, y: -270 };
  const at = (coin, house = { noDirectHit: true }) =>
    houseAt("tournament", house, { pieces: [...rows(3, 3), coin] });
  const alongLine = strikeFrom(0, 0, { x: 500, y: 0 });

  test("on a coin behind the line is warned of, stored, and a foul", () => {
    expect(english(foulWarning(at(behind), alongLine))).toContain("behind your line");
    const step = make(at(behind), { type: "strike", strike: alongLine });
    expect(step.entry.outcome.directHit).toBe(7);
    expect(step.events[0].ruling).toMatchObject({
      reason: "direct-hit",
      turnGoesOn: false,
      returned: { white: 1 },
    });
    const outcome = { ...step.entry.outcome, directHit: 8 };
    expect(auditEntry(at(behind), { ...step.entry, outcome }).ok).toBe(false);
  });

  test.each([
    ["on a coin that touches the front line", at({ ...behind, y: -250 }), alongLine],
    ["off the frame", at({ ...behind, y: -320 }), strikeFrom(0, 20, { x: 1000, y: -2000 })],
    ["without the rule", at(behind, {}), alongLine],
  ])("%s is fair", (_, state, strike) => {
    expect(foulWarning(state, strike)).toBeUndefined();
    const [{ drop }] = make(state, { type: "strike", strike }).events;
    expect([drop.touched, drop.directHit]).toEqual([true, undefined]);
  });

  test("is judged from the shooter's own edge", () => {
    const north = pocket(at(behind)).state;
    expect(reasonOf(pocket(north, { directHit: 7 }))).toBe("missed");
    const turned = pocket(at({ ...behind, y: 270 })).state;
    expect(reasonOf(pocket(turned, { directHit: 7 }))).toBe("direct-hit");
  });
});

describe("the cover's pocket", () => {
  const awaiting = (cover, white = 3, ruleSet = "family") =>
    pocket(houseAt(ruleSet, { cover }, { pieces: rows(white, 3) }), {
      queen: 1,
      into: { queen: 2 },
    }).state;

  // prettier-ignore
  test.each([
    ["same-pocket", 2, "queen-covered"], ["same-pocket", 1, "wrong-pocket"],
    ["other-pocket", 2, "wrong-pocket"], ["other-pocket", 1, "queen-covered"],
  ])("under %s, pocket %d is %s, and the coin stays down", (cover, white, reason) => {
    const step = pocket(awaiting(cover), { white: 1, into: { white } });
    expect(reasonOf(step)).toBe(reason);
    expect(step.state.board).toMatchObject({ seat: 0, trays: [{ white: 7 }, {}] });
    expect(awaitedCover(awaiting(cover)).pockets.includes(white)).toBe(reason === "queen-covered");
  });

  test("a coin in the wrong pocket in her own stroke leaves her awaiting cover", () => {
    const state = houseAt("family", { cover: "same-pocket" }, { pieces: rows(3, 3) });
    const { board } = pocket(state, { queen: 1, white: 1, into: { queen: 3 } }).state;
    expect(board.queen).toEqual({ status: "awaiting-cover", side: 0, pocket: 3 });
  });

  test("a last coin in the wrong pocket comes back with her", () => {
    const { board } = pocket(awaiting("same-pocket", 1), { white: 1 }).state;
    expect(board).toMatchObject({ seat: 1, queen: { status: "on-board" } });
    expect(tallyOf(board.pieces).white).toBe(1);
  });

  test("in Freestyle any coin in the right pocket covers", () => {
    const full = houseAt("freestyle", { cover: "same-pocket" }, { pieces: rows(9, 9) });
    const { state } = pocket(full, { queen: 1, into: { queen: 2 } });
    expect(reasonOf(pocket(state, { white: 1, black: 1, into: { black: 2 } }))).toBe(
      "queen-covered",
    );
    expect(pocket(state, { white: 1 }).state.board.queen.status).toBe("on-board");
  });

  test.each([0, 1, 2, 3])("is the same pocket from seat %d", (seat) => {
    const state = houseAt(
      "family",
      { cover: "same-pocket" },
      { pieces: rows(3, 3), seat, breaker: seat },
      { players: 4 },
    );
    const after = pocket(state, { queen: 1, into: { queen: seat } }).state;
    expect(standingOf(after).queenPocket).toBe(0); // The near left one.
    const covers = POCKETS.map((_, white) =>
      reasonOf(pocket(after, { white: 1, into: { white } })),
    );
    expect(covers.flatMap((it, at) => (it === "queen-covered" ? [at] : []))).toEqual([seat]);
  });

  test("is kept by a striker, an undo and a position", () => {
    const state = awaiting("same-pocket");
    const { queen } = state.board;
    expect(pocket(state, { white: 1, striker: true }).state.board.queen).toEqual(queen);
    expect(make(pocket(state).state, undoMove(state, 1)).state).toEqual(state);
    expect(checkPosition(state.setup, positionOf(state)).value.queen).toEqual(queen);
    const forgotten = { ...positionOf(state), queen: { status: "awaiting-cover", side: 0 } };
    expect(checkPosition(state.setup, forgotten).ok).toBe(false);
  });
});

describe("when time is up", () => {
  const timed = (ruleSet = "family", house = {}, setup = {}) =>
    racked(ruleSet, { minutes: 5, ...house }, setup);

  test("the round is played out, and the side with fewer to go scores the difference", () => {
    const before = pocket(timed(), { white: 1 }).state;
    expect(secondsAllowed(before)).toBe(300);
    const lastTurn = pocket(timeUp(before).state).state;
    expect([resultOf(lastTurn), secondsAllowed(lastTurn)]).toEqual([null, null]);
    const { state, events } = pocketEach(lastTurn, { black: 3, queen: 1 }, {});
    expect(resultOf(state)).toMatchObject({ winner: 1, scores: [0, 5] });
    expect(events.map(({ type }) => type)).toEqual(["stroke", "time-called", "board-won"]);
  });

  test("level sides play another round, and a due owed counts as a coin", () => {
    const level = pocketEach(timeUp(timed()).state, {}, {});
    expect(level.events.at(-1)).toEqual({ type: "time-called", level: true });
    const { state } = pocketEach(level.state, { striker: true }, {});
    expect(resultOf(state)).toMatchObject({ winner: 1, scores: [0, 1] });
  });

  test("the queen decides between sides that are level on coins", () => {
    const { state } = pocketEach(
      timeUp(timed()).state,
      { white: 2, queen: 1 },
      {},
      { black: 2 },
      {},
    );
    expect(resultOf(state)).toMatchObject({ winner: 0, scores: [3, 0] });
  });

  test("all three players have their turn", () => {
    const two = pocketEach(
      timeUp(timed("freestyle", {}, { players: 3 })).state,
      { black: 1 },
      {},
      {},
    );
    expect(resultOf(pocketEach(two.state, { white: 1 }, {}).state)).toMatchObject({
      winner: 2,
      scores: [10, 0, 20],
    });
  });

  const afterOneBoard = pocket(timed("family", { boards: 4 }), {
    white: 9,
    black: 8,
    queen: 1,
  }).state;

  test("between boards the leader wins at once", () => {
    expect(resultOf(timeUp(afterOneBoard).state)).toMatchObject({ winner: 0, scores: [4, 0] });
  });

  test("in a later board the totals decide, and level totals play on", () => {
    const second = timeUp(make(afterOneBoard, { type: "rack" }).state).state;
    expect(resultOf(pocketEach(second, { white: 3 }, {}, {}).state)).toMatchObject({
      winner: 0,
      scores: [4, 3],
    });
    expect(pocketEach(second, { white: 4 }, {}, {}).state.phase).toBe("stroke");
    expect(resultOf(pocket(second, { white: 9, queen: 1 }).state)).toMatchObject({
      winner: 1,
      scores: [4, 12],
    });
  });

  test("an undo doesn't give the time back, and time is called only once", () => {
    const { state } = make(pocket(timeUp(timed()).state).state, undoMove(timed(), 1));
    expect(state).toEqual({ ...timed(), timeUp: true });
    expect(refusalOf(state, 0, { type: "time-up" }).error.code).toBe("no-clock");
    expect(refusalOf(racked("family"), 0, { type: "time-up" }).error.code).toBe("no-clock");
  });
});
