import { expect, test } from "vitest";
import { carrom, RULE_SETS, setupFor } from "../carrom/index.ts";
import { rows } from "../carrom/rules/games.fixture.ts";
import { carromMoveSchema, carromSetupSchema } from "./carrom.ts";

test.each(Object.keys(RULE_SETS))("the %s preset is a valid setup for four", (ruleSet) => {
  const setup = setupFor(ruleSet, { players: 4, breaker: "toss" });
  expect(carromSetupSchema.parse(setup)).toEqual(setup);
});

test.each([
  [{ breaker: 2 }, "one of the players"],
  [{ guides: [true] }, "Each seat"],
  [{ guides: Array(1e5).fill(0) }, "at most 4"],
  [{ rules: "family" }, "expected object"],
  [{ rules: { ...RULE_SETS.family, games: 3 } }, "best of three"],
  [{ rules: { ...RULE_SETS.freestyle, gameBoards: 8 } }, "one board"],
  [{ position: { pieces: rows(0, 3) } }, "already decided"],
  [{ position: { pieces: 7 } }, "expected array"],
  [{ cheat: true }, "Unrecognized key"],
])("bad setup %# is refused", (changes, cause) => {
  const { error } = carromSetupSchema.safeParse(setupFor("family", changes));
  expect(error?.issues.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  [{ type: "strike", strike: { x: 0, y: -252.6, vx: 0, vy: 900 } }, true],
  [{ type: "strike", strike: { x: 0, y: -252.6, vx: 0, vy: 1e9 } }, false],
  [{ type: "place", x: "1", y: 0 }, false],
  [{ type: "concede", seat: 1 }, false],
  [{ type: "timeout" }, false],
  [{ type: "undo", state: carrom.start(setupFor("family")) }, false],
])("only a well-formed move of a player is accepted (%#)", (move, isAccepted) => {
  expect(carromMoveSchema.safeParse(move).success).toBe(isAccepted);
});
