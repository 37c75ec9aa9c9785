import { expect, test } from "vitest";
import { EDGES, flower, fromEdge, isStrikerPlace, simulate } from "../../../../carrom/index.ts";
import { strikeOf } from "../aim.ts";
import { exampleStroke } from "./example.ts";

const NEAR_POCKETS = [
  { colour: "black", x: 250, y: 260 },
  { colour: "white", x: -240, y: 240 },
];

test.each(EDGES)("from edge %i the hand pots the player's own coin, for real", (edge) => {
  const pieces = NEAR_POCKETS.map((coin) => ({ ...coin, ...fromEdge(edge, coin) }));
  for (const [index, { colour }] of pieces.entries()) {
    const { aim } = exampleStroke({ edge, colour }, pieces, 0);
    expect(simulate(pieces, strikeOf(edge, aim)).coins[index].pocketed).toBe(true);
  }
});

test("at the break it slides the striker to a legal place, and hits the player's own colour", () => {
  for (const colour of ["white", "black"]) {
    const { aim, struck } = exampleStroke({ edge: 0, colour }, flower(), 100);
    expect(isStrikerPlace(0, strikeOf(0, aim), flower())).toBe(true);
    expect(Math.abs(aim.offset - 100)).toBeGreaterThan(60);
    expect(struck.coin.colour).toBe(colour);
  }
});

test("it never shows a foul", () => {
  const foul = ({ vx }) => (vx < 0 ? "Not to the left." : undefined);
  expect(
    exampleStroke({ edge: 0, colour: "white", foul }, NEAR_POCKETS, 0).struck.coin.colour,
  ).toBe("black");
});

test.each(EDGES)(
  "from edge %i it plays up the board, though every coin is beside the line",
  (edge) => {
    const pieces = [{ colour: "white", ...fromEdge(edge, { x: 300, y: -262 }) }];
    expect(Math.abs(exampleStroke({ edge, colour: "white" }, pieces, 0).aim.angle)).toBeLessThan(
      0.8,
    );
  },
);

test("it goes for a marked coin, though another is easier", () => {
  const marked = { colour: "white", x: 20, y: 60 };
  const task = { edge: 0, colour: "white", targets: [{ ...marked }] };
  expect(exampleStroke(task, [...NEAR_POCKETS, marked], 0).struck.coin).toBe(marked);
});
