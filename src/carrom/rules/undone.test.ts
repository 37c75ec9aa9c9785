import { expect, test } from "vitest";
import { replay } from "../../core/index.ts";
import { make, pocketingEntry } from "./games.fixture.ts";
import { carrom, setupFor, undoMove, undoneEntries } from "./index.ts";

/** A number in the script is an undo to that many entries. */
function recordOf(script, undoOf) {
  const record = { setup: setupFor("family"), entries: [] };
  const stateAfter = (count) =>
    replay(carrom, { ...record, entries: record.entries.slice(0, count) });
  for (const line of [{ type: "rack" }, ...script]) {
    const state = stateAfter(Infinity);
    const move = typeof line === "number" ? undoOf(stateAfter(line), line) : line;
    record.entries.push(move.type ? make(state, move, 0).entry : pocketingEntry(state, move));
  }
  return record;
}

function releasedUndo(state) {
  const { firstTurn: _firstTurn, ...board } = state.board;
  return { type: "undo", state: { ...state, board } };
}

// prettier-ignore
const SCRIPTS = [
  ["no undo", [{}, {}], []],
  ["a miss and the reply", [{}, {}, 1, { white: 1 }], [1, 2]],
  ["the stroke that won", [{ white: 1 }, { white: 9, queen: 1 }, 2], [2]],
  ["two undos running", [{ white: 1 }, { white: 1 }, 2, 1, {}], [1, 2]],
  ["an undo over an undo", [{ white: 1 }, {}, 2, { white: 2 }, {}, 1], [1, 2, 4, 5]],
  ["the same stroke twice", [{}, 1, {}, 1, {}], [1, 3]],
  ["a change of guide", [{}, { type: "guide", on: false }, {}, 1], [1, 3]],
];

test.each(SCRIPTS)("the entries taken back with %s", (_, script, undone) => {
  expect([...undoneEntries(recordOf(script, undoMove))]).toEqual(undone);
  expect([...undoneEntries(recordOf(script, releasedUndo))]).toEqual(undone);
});
