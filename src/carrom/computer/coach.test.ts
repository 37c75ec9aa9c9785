import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/index.ts";
import { carrom, type CarromState, setupFor } from "../rules/index.ts";
import { findHint } from "./coach.ts";
import { at, black, BYSTANDERS, strokeOf, white } from "./games.fixture.ts";

const hintAt = (state: CarromState) => findHint(state, 1_000_000, seededRandom(1));

const sitter = at({ pieces: [white(300, 300), white(0, 354), ...BYSTANDERS] });
const walledIn = at({
  pieces: [white(0, 354), black(-32, 354), black(32, 354), black(-16, 326), black(16, 326)],
});

describe("a hint", () => {
  test("pots a sitter, and says that it nearly always will", () => {
    const { strike, chance } = hintAt(sitter)!;
    expect(strokeOf(sitter, { type: "strike", strike }).ruling.reason).toBe("pocketed");
    expect(chance).toBeGreaterThan(0.9);
  });

  test("owns up to a poor chance", () => {
    expect(hintAt(walledIn)!.chance).toBeLessThan(0.3);
  });

  test("is for the seat on turn, and its colour", () => {
    const state = at({ pieces: [white(0, 354), black(-290, -290), black(0, 0)], seat: 1 });
    const { seat, drop } = strokeOf(state, { type: "strike", strike: hintAt(state)!.strike });
    expect([seat, drop.white, drop.black > 0]).toEqual([1, 0, true]);
  });

  test.each([[[]], [BYSTANDERS]])(
    "is not given on a practice board with nothing to pot",
    (pieces) => {
      expect(hintAt(at({ pieces }, "family", { practice: true }))).toBeUndefined();
    },
  );

  test("is not given when no stroke is called for", () => {
    expect(hintAt(carrom.start(setupFor("family")))).toBeUndefined();
  });
});
