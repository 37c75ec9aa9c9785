import fc from "fast-check";
import { expect, test } from "vitest";
import { checkPosition, flower, isDuePlace, POCKETS, setupFor } from "../../../../carrom/index.ts";
import { dropped, duePlaces } from "./arranging.ts";

test("wherever a piece is let go, the position is one that a real board could have", () => {
  const length = fc.integer({ min: -450, max: 450 });
  const setup = setupFor("family", { practice: true });
  fc.assert(
    fc.property(fc.nat(18), length, length, (index, x, y) => {
      const pieces = dropped(flower(), index, { x, y });
      expect(checkPosition(setup, { pieces }).ok).toBe(true);
    }),
  );
});

test("a piece stays where there is room, and goes off the board in a pocket", () => {
  expect(dropped(flower(), 0, { x: 200, y: 9 })[0]).toEqual({ colour: "queen", x: 200, y: 9 });
  expect(dropped(flower(), 0, POCKETS[1])).toEqual(flower().slice(1));
});

test("the places shown for a due are legal, and lie on every side of the centre", () => {
  const pieces = [{ x: 50, y: 0 }];
  const places = duePlaces((place) => isDuePlace(pieces, place));
  expect(places.every((place) => isDuePlace(pieces, place))).toBe(true);
  expect(new Set(places.map(({ x, y }) => `${x > 0} ${y > 0}`)).size).toBe(4);
});
