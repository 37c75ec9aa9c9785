import { describe, expect, test } from "vitest";
import { distance, strikeFrom, strikerAt } from "../board.ts";
import { gameAt, make, playAtRandom, pocket, rows } from "./games.fixture.ts";
import {
  carrom,
  clockSeconds,
  isBackShot,
  positionOf,
  refusalOf,
  replayOffer,
  routineMove,
  seatToMove,
  setupFor,
  tallyOf,
  undoMove,
} from "./index.ts";

const racked = (ruleSet = "family") =>
  make(carrom.start(setupFor(ruleSet)), { type: "rack" }).state;
const strike = (offset, speed = 1000, edge = 0) => ({
  type: "strike",
  strike: strikeFrom(edge, offset, { x: 0, y: speed }),
});
const onLine = (offset) => ({ colour: "white", ...strikerAt(0, offset) });
const codeOf = (state, seat, move) => refusalOf(state, seat, move)?.error.code;

test.each([
  [0, strike(182.5), undefined],
  [0, strike(-219.1, 5000), undefined],
  [1, strike(0, 1000, 2), "not-your-turn"],
  [2, { type: "concede" }, "no-such-seat"],
  [0, strike(0, 1000, 2), "striker-off-line"],
  [0, strike(200), "striker-off-line"],
  [0, strike(NaN), "striker-off-line"],
  [0, strike(70), "striker-on-coin"],
  [0, strike(0, 5001), "bad-speed"],
  [0, strike(0, 0), "bad-speed"],
  [0, strike(0, NaN), "bad-speed"],
  [0, { type: "rack" }, "not-now"],
  [0, { type: "place", x: 50, y: 0 }, "not-now"],
  [0, { type: "turn-flower", angle: 1 }, "flower-set"],
  [0, { type: "replay" }, "not-stalled"],
  [0, { type: "timeout" }, "no-clock"],
  [0, { type: "arrange", position: { pieces: [] } }, "not-practice"],
  [0, { type: "roll" }, "unknown-move"],
])("seat %i making %j is refused as %s", (seat, move, code) => {
  const state = gameAt("family", { pieces: [...rows(3, 3), onLine(100)] });
  expect(codeOf(state, seat, move)).toBe(code);
});

test.each([0, 1, 2, 3])(
  "from edge %i, only a stroke towards one's own frame is a back shot",
  (edge) => {
    const isBack = (y) => isBackShot(edge, strikeFrom(edge, 0, { x: 900, y }));
    expect([1, 0, -1].map(isBack)).toEqual([false, false, true]);
  },
);

test("law 41: the breaker turns the flower, until the first stroke", () => {
  const state = racked();
  const turned = make(state, { type: "turn-flower", angle: Math.PI / 2 }).state;
  state.board.pieces.forEach(({ x, y }, index) => {
    expect(distance(turned.board.pieces[index], { x: -y, y: x })).toBeLessThan(1e-9);
  });
  const missed = pocket(turned, { touched: false }).state;
  expect(codeOf(missed, 0, { type: "turn-flower", angle: 1 })).toBe("flower-set");
});

test("Disc pool is racked without the queen", () => {
  expect(racked("disc-pool").board.pieces.map(({ colour }) => colour)).not.toContain("queen");
});

describe("dues placed by hand", () => {
  const doubles = (position) =>
    gameAt("tournament", position, { players: 4, rules: { clock: 15 } });

  test("law 78: the player on the shooter's right places them, while the clock waits", () => {
    let { state } = pocket(doubles({ pieces: rows(6, 7), seat: 2 }), { white: 1, striker: true });
    expect(codeOf(state, 2, strike(0, 1000, 2))).toBe("not-now");
    expect(codeOf(state, 1, routineMove(state))).toBe("not-your-turn");
    expect(codeOf(state, 3, { type: "place", x: 0, y: 80 })).toBe("bad-place");
    for (const whites of [6, 7]) {
      expect([seatToMove(state), clockSeconds(state)]).toEqual([3, null]);
      state = make(state, routineMove(state)).state;
      expect(tallyOf(state.board.pieces).white).toBe(whites);
    }
    expect([seatToMove(state), clockSeconds(state)]).toEqual([2, 15]);
  });

  test("law 78: a shooter who pockets a coin that the other side owes places it", () => {
    const { state } = pocket(doubles({ pieces: rows(6, 9), owed: [0, 1] }), { black: 1 });
    expect(state.board.toPlace).toEqual([{ colour: "black", seat: 0 }]);
    expect(seatToMove(make(state, routineMove(state)).state)).toBe(1);
  });
});

test("law 50: when the clock runs out, the turn is lost and an uncovered queen returns", () => {
  const position = { pieces: rows(5, 5, false), queen: { status: "awaiting-cover", side: 0 } };
  const start = gameAt("tournament", position, { rules: { clock: 15 } });
  const { board } = make(start, { type: "timeout" }).state;
  expect(board).toMatchObject({ seat: 1, queen: { status: "on-board" }, owed: [0, 0] });
  expect(board.pieces).toEqual([...position.pieces, { colour: "queen", x: 0, y: 0 }]);
});

describe("stalling", () => {
  test("law 142: a board that leaves the striker no place is replayed by the same breaker", () => {
    const wall = [-210, -140, -70, 0, 70, 140, 210].map(onLine);
    const start = gameAt(
      "tournament",
      { pieces: [...rows(0, 3), ...wall], seat: 1, breaker: 1 },
      { rules: { clock: 15 } },
    );
    const { state, events } = pocket(start);
    expect(events.at(-1)).toMatchObject({ type: "replay-offered", offer: "blocked" });
    expect(clockSeconds(state)).toBeNull();
    const { board, match } = make(state, routineMove(state)).state;
    expect([board.seat, board.pieces.length, match.game.boards]).toEqual([1, 19, []]);
  });

  test("30 turns with no coin pocketed bring an offer, which the next coin ends", () => {
    let state = gameAt("family", { pieces: rows(5, 5) });
    for (let turn = 0; turn < 30; turn++) {
      expect(replayOffer(state)).toBeNull();
      state = pocket(state).state;
    }
    expect(replayOffer(state)).toBe("stalled");
    expect(make(state, { type: "replay" }).state.board.pieces).toHaveLength(19);
    expect(replayOffer(pocket(state, { black: 1 }).state)).toBeNull();
  });
});

test("a seat sets its own guide at any time, and undo leaves it as set", () => {
  const before = racked();
  const { state } = make(pocket(before).state, { type: "guide", on: false }, 0);
  expect(make(state, { type: "undo", state: before }).state).toEqual({
    ...before,
    guides: [false, true],
  });
});

describe("an undo's stored state", () => {
  const before = pocket(gameAt("tournament", { pieces: rows(6, 7) }), { striker: true }).state;
  const withField = (it) => ({ ...it, stray: 1 });
  const { setup, board, match } = before;
  const otherShape = withField({
    ...before,
    setup: withField({ ...setup, rules: withField(setup.rules) }),
    board: withField({ ...board, pieces: board.pieces.map(withField) }),
    match: withField({ ...match, game: withField(match.game) }),
  });

  test("is the JSON that version 0.1 wrote, whatever else the live state holds", () => {
    expect(JSON.stringify(undoMove(otherShape, 1))).toBe(
      JSON.stringify({ type: "undo", state: before, to: 1 }),
    );
  });

  test("is read into today's shape", () => {
    expect(make(before, { type: "undo", state: otherShape }).state).toStrictEqual(before);
  });

  test("restores every state of a best of three", () => {
    const rules = { ...setup.rules, games: 3, gameBoards: 2 };
    const start = carrom.start(setupFor("tournament", { rules }));
    playAtRandom(start.setup, 2, ({ state }) => {
      const move = JSON.parse(JSON.stringify(undoMove(state, 0)));
      expect(make(start, move).state).toEqual(state);
    });
  }, 60_000);
});

describe("practice", () => {
  const practice = gameAt("family", { pieces: rows(1, 1) }, { practice: true });

  test("the striker stays with the player, and a finished board can be arranged again", () => {
    expect(seatToMove(pocket(practice).state)).toBe(0);
    const over = pocket(practice, { white: 1 }).state;
    expect(over.phase).toBe("over");
    const { state } = make(over, { type: "arrange", position: { pieces: rows(2, 0, false) } }, 0);
    expect(pocket(state, { white: 1 }).state.phase).toBe("stroke");
  });

  test("a position taken from a game keeps its dues, rights and queen", () => {
    const { state } = pocket(pocket(racked(), { white: 1, queen: 1 }).state, {
      white: 1,
      striker: true,
    });
    expect(gameAt("family", positionOf(state)).board).toEqual({
      ...state.board,
      firstTurn: undefined,
    });
  });

  test.each([
    [{ pieces: [...rows(9, 1), onLine(0)] }, "only nine"],
    [{ pieces: [...rows(1, 1), { colour: "queen", x: 0, y: 0 }] }, "one queen"],
    [{ pieces: [{ colour: "white", x: 347, y: 347 }] }, "pocket"],
    [{ pieces: [onLine(0), onLine(30)] }, "overlap"],
    [{ pieces: rows(1, 1), seat: 2 }, "no such seat"],
    [{ pieces: rows(1, 1), queen: { status: "covered", side: 0 } }, "add up"],
    [{ pieces: rows(1, 1, false), queen: { status: "awaiting-cover", side: 1 } }, "queen"],
    [{ pieces: rows(1, 1), owed: [1, 0] }, "owe"],
  ])("impossible position %# is refused", (position, cause) => {
    expect(refusalOf(practice, 0, { type: "arrange", position })?.error.message).toContain(cause);
  });
});
