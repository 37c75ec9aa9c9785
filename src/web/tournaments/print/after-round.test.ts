import { expect, test } from "vitest";
import { Evening } from "../../../tournament/evening.fixture.ts";
import { afterRound, linesOfRound } from "./after-round.ts";

const resting = (state, round) => linesOfRound(state, round).filter((it) => typeof it === "number");

test("a player who was away for a round is not printed as resting in it", () => {
  const evening = new Evening(6, { rounds: 3 }).pair().scoreAll();
  evening.do({ type: "withdraw", entrant: 5 }).pair().scoreAll();
  const { state } = evening.do({ type: "come-back", entrant: 5, wait: true }).pair();
  expect(linesOfRound(state, 2)).toHaveLength(3);
  expect(resting(state, 2)).toEqual([]);
});

test("the latest round of a round robin says who rests", () => {
  const { state, sides } = new Evening(5, { format: "round-robin" }).pair();
  expect(resting(state, 1)).toEqual([0, 1, 2, 3, 4].filter((id) => !sides.flat().includes(id)));
});

test("an earlier round has no later entry, and no later withdrawal", () => {
  const evening = new Evening(4).pair().scoreAll().pair().scoreAll();
  evening.do({ type: "enter", names: ["Yan"] }).do({ type: "withdraw", entrant: 0 });
  const withdrawn = afterRound(evening.state, 1).entrants.map((entrant) => entrant.withdrawn);
  expect(withdrawn).toEqual([false, false, false, false]);
});
