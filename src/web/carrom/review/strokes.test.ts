import { expect, onTestFinished, test } from "vitest";
import { carrom, setupFor, undoMove } from "../../../carrom/index.ts";
import { play, seededRandom, unwrap } from "../../../core/index.ts";
import { CATALOGUE } from "../../../words/english.generated.ts";
import { createTranslator } from "../../../words/translator.ts";
import { translator } from "../../language/words.ts";
import { strikeOf } from "../board/aim.ts";
import { loneSeatOf, mayAdvise, reviewedGameOf, storyOf } from "./strokes.ts";

/** The last white hangs over the far right pocket. */
const PIECES = [
  { colour: "white", x: 315, y: 291.2 },
  { colour: "black", x: -100, y: 0 },
];
const strike = (edge, aim) => ({ type: "strike", strike: strikeOf(edge, aim) });
const MISS = { offset: 100, angle: 0, power: 0.1 };
const POT = { offset: 0, angle: -Math.atan2(347.75, 600.35), power: 0.46 };

/** `"undo"` goes back to the start. */
function reviewed(moves, changes = {}, names = ["Ann", "Bo"]) {
  const setup = setupFor("family", { position: { pieces: PIECES }, ...changes });
  const start = carrom.start(setup);
  let state = start;
  const entries = moves.map((move) => {
    const made = move === "undo" ? undoMove(start, 0) : move;
    const seat = move === "undo" ? 0 : state.board.seat;
    const played = unwrap(play(carrom, state, seat, made, seededRandom(1)));
    state = played.state;
    return played.entry;
  });
  return reviewedGameOf({ record: { setup, entries }, names });
}

test("an undo marks the stroke and the reply to it, and not what was played after", () => {
  const { strokes } = reviewed([strike(0, MISS), strike(2, MISS), "undo", strike(0, MISS)]);
  expect(strokes.map((stroke) => storyOf(stroke).startsWith("Taken back."))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a winning stroke that was undone doesn't read as the result", () => {
  const { strokes } = reviewed([strike(0, POT), "undo", strike(0, MISS), { type: "concede" }]);
  expect(storyOf(strokes[0])).toMatch(/^Taken back\..* wins/);
  expect(storyOf(strokes[1])).toMatch(/^(?!Taken back).*Bo concede/);
});

test("a game that is open in review follows a change of language", () => {
  const { strokes } = reviewed([strike(0, MISS), "undo"], {}, ["Player 1", "Bo"]);
  const catalogue = CATALOGUE.replace(
    /^seat-player = .*/m,
    "seat-player = வீரர் { $number }",
  ).replace(/^review-undone-short = .*/m, "review-undone-short = ரத்து.");
  expect(storyOf(strokes[0])).toMatch(/^Taken back\..*Player 1/);
  translator.value = createTranslator("ta", catalogue, "none");
  onTestFinished(() => void (translator.value = undefined));
  expect(storyOf(strokes[0])).toMatch(/^ரத்து\..*வீரர் 1/);
});

test("a record of a game without hints is advised on only once it is over", () => {
  expect(mayAdvise(reviewed([strike(0, MISS)], { hints: false }))).toBe(false);
  expect(mayAdvise(reviewed([strike(0, POT)], { hints: false }))).toBe(true);
  expect(mayAdvise(reviewed([strike(0, MISS)]))).toBe(true);
});

test("only a nameless person who plays computers alone is called you", () => {
  const seatOf = (...names) => loneSeatOf({ record: { setup: {}, entries: [] }, names });
  expect(seatOf("Computer (Club)", "Player 2")).toBe(1);
  expect(seatOf("Player 1", "Player 2")).toBeUndefined();
  expect(seatOf("Asha", "Computer (Club)")).toBeUndefined();
});
