import { expect, test } from "vitest";
import { gameAt, pocket, rows } from "../../../carrom/rules/games.fixture.ts";
import { Presenter } from "./presenter.ts";

/** A presenter of a table at which `hear` makes each next move. */
function following() {
  const state = gameAt("family", { pieces: rows(9, 9) });
  let listener;
  const table = {
    view: { state, setup: state.setup, seats: [], lastEntry: 0 },
    subscribe: (added) => (listener = added),
    history: async () => ({ ok: true, value: [] }),
  };
  const presenter = new Presenter(table);
  presenter.follow();
  function hear(type) {
    const { state, events } = pocket(table.view.state);
    const number = table.view.lastEntry + 1;
    table.view = { ...table.view, state, lastEntry: number };
    const entry = { number, seat: 0, move: { type }, outcome: { type: "stroke" } };
    listener({ view: table.view, step: { entry, events } });
  }
  const showing = () => [presenter.shown.value.lastEntry, presenter.stroke.value !== undefined];
  return { presenter, hear, showing };
}

test("strokes are shown one at a time, and what follows one waits for it", () => {
  const { presenter, hear, showing } = following();
  ["strike", "guide", "strike"].forEach(hear);
  expect([showing(), presenter.log.value]).toEqual([[0, true], []]);
  const first = presenter.stroke.value;
  presenter.finish(first);
  presenter.finish(first);
  expect(showing()).toEqual([2, true]);
  presenter.finish(presenter.stroke.value);
  expect(showing()).toEqual([3, false]);
});

test("a screen that falls far behind jumps ahead, and loses no ruling", () => {
  const { presenter, hear, showing } = following();
  Array(10).fill("strike").forEach(hear);
  expect(showing()).toEqual([7, true]);
  expect(presenter.log.value).toHaveLength(7);
});

test("an undo cuts short the strokes that it takes back", () => {
  const { hear, showing } = following();
  ["strike", "strike", "undo"].forEach(hear);
  expect(showing()).toEqual([3, false]);
});
