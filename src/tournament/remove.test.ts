import { expect, test } from "vitest";
import { english } from "../words/index.ts";
import { Evening, unscoredRounds } from "./evening.fixture.ts";
import { expectedRounds, nextUndo, ranking } from "./index.ts";

const remove = (entrant) => ({ type: "remove", entrant });
const pairs = ({ sides }) => sides.map((each) => each.join("-")).join(" ");

test("the opponent plays whoever had the bye, or else has it", () => {
  const evening = new Evening(5).pair().do(remove(0));
  expect(pairs(evening)).toBe("1-4 2-3");
  expect(english(nextUndo(evening.state).what)).toBe("P0 is removed. P1 now plays P4.");
  expect(pairs(evening.do(remove(2)))).toBe("1-4 3-");
  expect(evening.order.toSorted((a, b) => a - b)).toEqual([1, 3, 4]);
  expect(evening.try(remove(1))).not.toBe("ok");
  expect(pairs(evening.undo().undo())).toBe("0-1 2-3 4-");
});

test("a win by their forfeit is kept as a bye, and their name is free again", () => {
  const evening = new Evening(4).pair().do({ type: "withdraw", entrant: 0 }).scoreAll().pair();
  expect(evening.try(remove(2))).toBe("has-played");
  evening.do(remove(0));
  expect(evening.state.rounds[0].matches[0].sides).toEqual([1, null]);
  expect(ranking(evening.state).find(({ entrant }) => entrant === 1).points).toBe(2);
  expect(evening.try({ type: "come-back", entrant: 0 })).toBe("stale");
  expect(evening.try({ type: "enter", names: ["P0"] })).toBe("ok");
});

test("a round robin is as long as if they had never entered", () => {
  const evening = new Evening(5, { format: "round-robin" }).pair().do(remove(1));
  expect(evening.scoreAll().playOut().state.rounds).toHaveLength(3);
  expect(evening.order).toEqual([0, 2, 3, 4]);
});

test.each([0, 1, 2, 3, 4, 5])("a knockout keeps its bracket without P%i", (id) => {
  const evening = new Evening(6, { format: "knockout" }).pair().do(remove(id));
  expect(expectedRounds(evening.state)).toBe(3);
  evening.scoreAll().playOut();
  expect([evening.phase, evening.order[0], evening.order.length]).toEqual(["over", id ? 0 : 1, 5]);
});

test("withdrawing first leaves no second bye in a round in play", () => {
  const withdrawn = () => new Evening(5).pair().do({ type: "withdraw", entrant: 1 });
  expect(withdrawn().do(remove(1)).matches).toMatchObject([
    { sides: [0, 4], verdict: null },
    { sides: [2, 3] },
  ]);
  expect(pairs(withdrawn().scoreAll().do(remove(1)))).toBe("0- 2-3 4-");
});

test("the oldest steps of undo go when they are too large together, but never the latest", () => {
  const evening = new Evening(128, { format: "round-robin", imported: unscoredRounds(128) });
  for (const id of [0, 1, 2, 3]) evening.do(remove(id));
  expect(evening.state.steps.map(({ event }) => event.name)).toEqual(["P3"]);
  expect(evening.undo().order).toContain(3);
  expect(nextUndo(evening.state)).toBeNull();
});
