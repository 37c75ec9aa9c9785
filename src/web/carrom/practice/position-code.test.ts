import fc from "fast-check";
import { expect, test } from "vitest";
import { carrom, distance, flower, positionOf, setupFor } from "../../../carrom/index.ts";
import { seededRandom, unwrap } from "../../../core/index.ts";
import { decodeExercise, encodeExercise, linkTo, practiceSetup } from "./position-code.ts";
import { scattered } from "./positions.ts";

const doubles = setupFor("tournament", {
  players: 4,
  position: { pieces: scattered(seededRandom(3)), seat: 3 },
});
const setup = practiceSetup(doubles, positionOf(carrom.start(doubles)));
const exercise = { setup, strike: { x: -252.6, y: 1 / 3, vx: 900.25, vy: -4 } };
const CODE = encodeExercise(exercise);
const linked = (shared) => unwrap(decodeExercise(linkTo(shared).split("#")[1])).setup.position;

test("a position comes back exactly, also with a sentence's punctuation after it", () => {
  expect(unwrap(decodeExercise(CODE))).toEqual(exercise);
  expect(unwrap(decodeExercise(`${CODE}).`))).toEqual(exercise);
});

test("a link is short and true to 0.01 mm, and keeps touching pieces exact", () => {
  expect(linkTo({ setup }).length).toBeLessThan(1400);
  const moved = linked({ setup }).pieces.map((piece, index) =>
    distance(piece, setup.position.pieces[index]),
  );
  expect(Math.max(...moved)).toBeLessThan(0.01);
  const pieces = [flower()[0], { colour: "white", x: 22.4849, y: 22.4871 }];
  expect(linked({ setup: { ...setup, position: { pieces } } }).pieces).toEqual(pieces);
});

test.each([
  [CODE.slice(0, 300), "bad-link"],
  ["hello", "bad-link"],
  [
    encodeExercise({ setup: { ...setup, position: { pieces: [flower()[1], flower()[1]] } } }),
    "bad-link",
  ],
  [CODE.replace("1.", "2."), "too-new"],
  [CODE.repeat(5), "too-large"],
])("bad link %# is refused as %s", (code, expected) => {
  expect(decodeExercise(code).error.code).toBe(expected);
});

test("a mangled link is refused or gives a board that can start", () => {
  fc.assert(
    fc.property(fc.nat(CODE.length), fc.nat(8), fc.string({ maxLength: 4 }), (at, cut, typed) => {
      const read = decodeExercise(CODE.slice(0, at) + typed + CODE.slice(at + cut));
      if (read.ok) expect(carrom.start(read.value.setup).phase).toBe("stroke");
      else expect(read.error.message).toMatch(/link/);
    }),
    { numRuns: 500 },
  );
});
