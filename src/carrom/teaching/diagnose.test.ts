import { describe, expect, test } from "vitest";
import { EDGES, fromEdge, POCKETS, strikeFrom, strikerAt } from "../board.ts";
import { at, black, BYSTANDERS, white } from "../computer/games.fixture.ts";
import {
  DEGREE,
  lineInto,
  lineToPocket,
  shooterView,
  strikeOfShot,
  withError,
} from "../computer/index.ts";
import { diagnose } from "./diagnose.ts";
import { openPot } from "./open-pots.ts";
import { routesOf } from "./route.ts";

const FAR_RIGHT = { coin: 0, pocket: 2 } as const;
const board = (...pieces) => at({ pieces: [...pieces, white(-340, 100), ...BYSTANDERS] });
const slip = (strike, degrees, speed = 0) => withError(strike, { turn: degrees * DEGREE, speed });
function potFrom(state, offset) {
  const view = shooterView(state);
  return strikeOfShot(view, openPot(view, view.coins[0], POCKETS[2], offset, [])!.shot);
}

describe("a cut to the right", () => {
  const state = board(white(200, 200));
  const pot = potFrom(state, 100);

  test.each([
    [0, 0, undefined],
    [1.2, 0, "thin"],
    [-1.2, 0, "thick"],
    [6, 0, "missed-left"],
    [-9, 0, "missed-right"],
    [0, -0.5, "soft"],
    [80, 0, "way"],
  ])("turned by %s° with %s more speed is %s", (degrees, speed, mistake) => {
    expect(diagnose(state, slip(pot, degrees, speed), FAR_RIGHT)?.mistake).toBe(mistake);
  });

  test("names the power first when the aim was wrong too, and its correction works", () => {
    const found = diagnose(state, slip(pot, 1.2, -0.6), FAR_RIGHT)!;
    expect(found).toMatchObject({ mistake: "soft", aim: { side: "right" } });
    expect(diagnose(state, found.corrected!, FAR_RIGHT)).toBeUndefined();
  });

  test("says when a coin is in the way", () => {
    expect(diagnose(board(white(200, 200), black(270, 280)), pot, FAR_RIGHT)).toEqual({
      mistake: "blocked",
    });
  });

  test("a back shot is a foul, and a piece that isn't there is refused", () => {
    const back = strikeFrom(0, 0, { x: 0, y: -900 });
    expect(diagnose(state, back, FAR_RIGHT)?.mistake).toBe("foul");
    expect(() => diagnose(state, pot, { coin: 9 })).toThrow(/no piece 9/);
  });
});

test.each(EDGES)("left and right are those of a player at edge %s", (edge) => {
  const pieces = [white(200, 100), white(-340, 100), ...BYSTANDERS].map((piece) => ({
    ...piece,
    ...fromEdge(edge, piece),
  }));
  const state = at({ pieces, seat: edge, breaker: edge }, "family", { players: 4 });
  const mistakes = [1.5, -1.5].map((degrees) =>
    diagnose(state, slip(potFrom(state, -10), degrees), { coin: 0 }),
  );
  expect(mistakes.map((it) => it?.mistake)).toEqual(["left", "right"]);
});

test("a striker that follows the coin in was too hard", () => {
  const state = board(white(200, 100));
  expect(diagnose(state, slip(potFrom(state, -10), 0, 1), FAR_RIGHT)).toMatchObject({
    mistake: "striker",
    power: "hard",
  });
});

test("a place from which no aim works is the mistake", () => {
  const state = board(white(-100, -150));
  const found = diagnose(state, strikeFrom(0, 100, { x: -1500, y: 700 }), FAR_RIGHT)!;
  expect(found.mistake).toBe("place");
  expect(found.corrected!.x).toBeLessThan(-100);
});

test("a model shows the way of a rebound", () => {
  const state = at({ pieces: [white(310, -300), white(-340, 100), black(-100, -354)] });
  const [coin] = state.board.pieces;
  const onward = lineToPocket({ from: coin, isStriker: false }, POCKETS[1], [])!;
  const { heading } = lineInto(
    { from: strikerAt(0, 0), isStriker: true, bank: 2 },
    coin,
    onward,
    [],
  )!;
  const model = strikeFrom(0, 0, { x: heading.x * 2200, y: heading.y * 2200 });
  expect(routesOf(state.board.pieces, model)).toEqual([
    { coin: 0, pocket: 1, contacts: ["frame 2", "drives 0"] },
  ]);
  const mistakeOf = (strike) => diagnose(state, strike, { coin: 0, pocket: 1, model })?.mistake;
  expect([slip(model, 0, -0.5), slip(model, 4)].map(mistakeOf)).toEqual(["soft", "missed-left"]);
});
