import { expect, test } from "vitest";
import { setupFor } from "../../../carrom/index.ts";
import { playAtRandom } from "../../../carrom/rules/games.fixture.ts";
import { reviewedGameOf } from "./strokes.ts";
import {
  finishedSubjects,
  learnerOfSeat,
  subjectInAddress,
  subjectsOf,
  usualSubject,
} from "./subjects.ts";

const { record } = playAtRandom(setupFor("tournament", { players: 4, hints: true }), 1);
const NAMES = ["Ann", "Computer 2 (Club)", "Bo", "Computer 4 (Club)"];
const game = reviewedGameOf({ record, names: NAMES });
const subjects = subjectsOf(game.strokes);
const boards = game.end.before.match.game.boards.length;
const addressed = (query, path = ["carrom", "review", "id"]) =>
  subjectInAddress(subjects, { path, query: new URLSearchParams(query), hash: "" });

test("each person of a doubles match has a review of each board, and no computer has", () => {
  expect(boards).toBeGreaterThan(1);
  expect(subjects.map(({ board, seat }) => [board, seat])).toEqual(
    Array.from({ length: boards }, (_, at) => [0, 2].map((seat) => [at + 1, seat])).flat(),
  );
});

test("the viewer's last finished board comes first", () => {
  expect(usualSubject(subjects, game.end.before, 2)).toMatchObject({ seat: 2, board: boards });
  const midway = addressed("player=1&board=2")!.strokes[0];
  const soFar = subjectsOf(game.strokes.slice(0, midway.number));
  expect(usualSubject(soFar, midway.before, 1)).toMatchObject({ seat: 0, board: 1 });
});

test("the board in play has no review, until it is over or the game is", () => {
  const boardsAfter = (count) => {
    const entries = record.entries.slice(0, count);
    const soFar = reviewedGameOf({ record: { ...record, entries }, names: NAMES });
    return [...new Set(finishedSubjects(soFar).map(({ board }) => board))];
  };
  const secondRack = record.entries.findIndex(({ move }, at) => at > 0 && move.type === "rack");
  expect([-1, 0, 8].map((more) => boardsAfter(secondRack + more))).toEqual([[], [1], [1]]);
  expect(finishedSubjects(game)).toEqual(subjects);
});

test("an address finds a review by its player and board, or by any of its strokes", () => {
  const wanted = subjects[3];
  const { number } = wanted.strokes.at(-1)!;
  expect(addressed("player=2&board=2")).toBe(wanted);
  expect(addressed(`moment=${number}`)).toBe(wanted);
  expect(addressed("", ["carrom", "review", "id", "try", String(number)])).toBe(wanted);
  expect(["", "moment=x", "player=9&board=1"].filter((query) => addressed(query))).toEqual([]);
});

test("two who had one seat are reviewed apart, and strokes that were taken back not at all", () => {
  const formerNames = [{ seat: 0, until: 8, name: "Cy" }];
  const { strokes } = reviewedGameOf({ record, names: NAMES, formerNames });
  const first = subjectsOf(strokes).filter(({ board }) => board === 1);
  expect(first.map(({ strokes }) => strokes[0].recordedName)).toEqual(["Cy", "Ann", "Bo"]);
  expect(subjectsOf(strokes.map((stroke) => ({ ...stroke, isUndone: true })))).toEqual([]);
});

test("a review's lesson is its player's, and never that of another at the table", () => {
  const seats = [
    { playerId: "thatha", mine: true },
    { playerId: "meena", mine: true },
    { playerId: null, mine: true },
    { playerId: null, mine: false },
  ];
  const learners = (now) => seats.map((_, seat) => learnerOfSeat(seats, seat, now));
  expect(learners("meena")).toEqual(["thatha", "meena", "", "meena"]);
  expect(learners("ravi")).toEqual(["thatha", "meena", "ravi", "ravi"]);
  expect(learners(null)).toEqual(["thatha", "meena", null, null]);
});
