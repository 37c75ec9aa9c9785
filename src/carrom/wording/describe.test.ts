import { expect, test } from "vitest";
import { english } from "../../words/index.ts";
import { gameAt, pocket, racked, rows } from "../rules/games.fixture.ts";
import {
  describe,
  describeHint,
  describePoints,
  foulWarning,
  headline,
  strikeFrom,
} from "../index.ts";

const nameOf = (seat) => ["Ann", "Bo", "Cy", "Di"][seat];
const told = ({ events }) => events.map((event) => describe(event, nameOf)).join(" ");
const MID_GAME = { pieces: rows(6, 7) };
const COVERING = { pieces: rows(6, 7, false), queen: { status: "awaiting-cover", side: 0 } };

// prettier-ignore
test.each([
  [MID_GAME, {}, "Nothing went in: Ann's turn ends."],
  [MID_GAME, { black: 1 }, "A black went in, but no white: Ann's turn ends."],
  [MID_GAME, { white: 2, black: 1 }, "Two whites and a black went in: Ann plays on."],
  [MID_GAME, { white: 1, striker: true }, "The striker and a white went in: two whites come back, and Ann plays on."],
  [MID_GAME, { queen: 1 }, "The queen went in: Ann must cover the queen next."],
  [MID_GAME, { backShot: true }, "A back shot is a foul: a white comes back, and Ann's turn ends."],
  [MID_GAME, { backShot: true, queen: 1 }, "The queen went in from a back shot, which is a foul: the queen and a white come back, and Ann's turn ends."],
  [COVERING, { white: 1 }, "A white went in: the queen is covered, and Ann plays on."],
  [COVERING, { black: 1 }, "A black went in, so there is no cover: the queen comes back, and Ann's turn ends."],
  [{ pieces: rows(9, 9) }, { striker: true }, "The striker went in: a due is owed, and Ann's turn ends."],
  [{ pieces: rows(9, 9) }, { queen: 1 }, "The queen went in before any white: the queen comes back, and Ann's turn ends."],
  [{ pieces: rows(9, 9), owed: [1, 0] }, { white: 1 }, "A white went in: a white comes back to pay a due, and Ann plays on."],
  [{ pieces: rows(9, 9), breakTries: 3 }, { touched: false }, "The striker touched nothing: Ann has two more tries."],
  [{ pieces: rows(9, 9), breakTries: 1 }, { touched: false }, "Three tries have touched nothing: Ann's turn ends."],
  [{ pieces: rows(1, 4) }, { white: 1 }, "A white went in: the last white before the queen loses the board. Bo wins the board, for 3 points."],
])("stroke %# is told in a line", (position, pocketing, line) => {
  expect(told(pocket(gameAt("family", position), pocketing))).toBe(line);
});

// prettier-ignore
test.each([
  [{ type: "tossed" }, "de Silva wins the toss.", "You win the toss."],
  [{ type: "racked", board: 2 }, "Board 2: de Silva breaks, and plays white.", "Board 2: you break, and play white."],
  [{ type: "placed", colour: "black" }, "de Silva puts a black back on the board.", "You put a black back on the board."],
  [{ type: "timed-out" }, "de Silva ran out of time: the turn passes.", "You ran out of time: your turn ends."],
  [{ type: "timed-out", queenReturns: true }, "de Silva ran out of time: the queen comes back, and the turn passes.", "You ran out of time: the queen comes back, and your turn ends."],
  [{ type: "slam", slam: "sweep", coins: 6 }, "A clean sweep: de Silva finished a board of six coins in one turn.", "A clean sweep: you finished a board of six coins in one turn."],
  [{ type: "conceded", claimed: true }, "de Silva has left, and the win is claimed.", "You left, and the win is claimed."],
  [{ type: "match-won", winners: [0], scores: [2, 1] }, "de Silva wins the match, 2 games to 1.", "You win the match, 2 games to 1."],
  [{ type: "board-won", winners: [0], scores: [1, 0], queenUncovered: true }, "de Silva wins the board, for 1 point: nobody scores the uncovered queen.", "You win the board, for 1 point: nobody scores the uncovered queen."],
])("event %# is told of a player, and to that player", (event, ofThem, toThem) => {
  const lines = [undefined, 0].map((you) => describe({ ...event, seat: 0 }, () => "de Silva", you));
  expect(lines).toEqual([ofThem, toThem]);
});

test.each(["de Silva", "You", "The", "A. J.", "ملک", 1])("the name %s is kept as it is", (name) => {
  const [event] = pocket(gameAt("family", MID_GAME), { white: 1, striker: true }).events;
  expect(describe(event, () => name)).toBe(
    `The striker and a white went in: two whites come back, and ${name} plays on.`,
  );
});

const SAME = { rules: { cover: "same-pocket" } };
const IN_POCKET_2 = { ...COVERING, queen: { ...COVERING.queen, pocket: 2 } };

// prettier-ignore
test.each([
  [gameAt("family", MID_GAME), {}, "Nothing went in.", "Nothing went in: your turn ends."],
  [gameAt("family", MID_GAME), { white: 2 }, "Two whites went in!", "Two whites went in: you play on."],
  [gameAt("family", MID_GAME), { white: 1, striker: true }, "Striker in. 2 coins come back.", "The striker and a white went in: two whites come back, and you play on."],
  [gameAt("family", MID_GAME, SAME), { queen: 1 }, "Cover the queen: same pocket!", "The queen went in: you must cover the queen next, in the same pocket."],
  [gameAt("family", IN_POCKET_2, SAME), { white: 1 }, "Wrong pocket. The queen comes back.", "A white went in, but that pocket doesn't cover the queen: the queen comes back, and you play on."],
  [gameAt("family", MID_GAME, { handicaps: [{ secondTry: true }, {}] }), {}, "Missed. One more try!", "Nothing went in: you have a second try."],
  [gameAt("quick", { pieces: rows(1, 2) }), { white: 1 }, "Queen first! The coin comes back.", "The last white went in before the queen: it comes back, and your turn ends."],
  [gameAt("quick", { pieces: rows(2, 1) }), { black: 1 }, "The last black comes back.", "A black went in, but no white: the last black comes back, and your turn ends."],
  [gameAt("quick", { ...COVERING, pieces: rows(2, 2, false) }), {}, "Nothing went in.", "Nothing went in: the queen waits for her cover, and your turn ends."],
  [gameAt("quick", { pieces: rows(2, 2) }), { queen: 1 }, "Queen in! Next white covers her.", "The queen went in: you play on, and the next white covers the queen."],
])("stroke %# is told to its player, in short and in full", (state, pocketing, short, full) => {
  const [event] = pocket(state, pocketing).events;
  expect([english(headline(event, nameOf, 0)), describe(event, nameOf, 0)]).toEqual([short, full]);
});

test("a queen who still waits when the other side wins is accounted for", () => {
  const queenIs = (status) =>
    gameAt("quick", { pieces: rows(1, 2, false), queen: { status, side: 1 } });
  expect(told(pocket(queenIs("awaiting-cover"), { white: 1 }))).toMatch(
    /for 2 points: nobody scores the uncovered queen\.$/,
  );
  expect(told(pocket(queenIs("covered"), { white: 1 }))).toMatch(/for 2 points\.$/);
});

test("a slam and its win are told to one partner", () => {
  const { events } = pocket(racked("family", {}, { players: 4 }), { white: 9, queen: 1 });
  expect(
    events.slice(1).flatMap((it) => [english(headline(it, nameOf, 2)), describe(it, nameOf, 2)]),
  ).toEqual([
    "White slam!",
    "A white slam: Ann pocketed all nine and the queen in the first turn.",
    "You and Ann win the board!",
    "You and Ann win the board, for 12 points.",
  ]);
});

test.each(["quick", "family", "freestyle", "disc-pool"])(
  "practice of %s never speaks of turns, winning or losing",
  (ruleSet) => {
    const lines = [];
    for (const coins of [1, 3]) {
      const pieces = rows(coins, coins, ruleSet !== "disc-pool");
      const state = gameAt(ruleSet, { pieces }, { practice: true });
      lines.push(english(foulWarning(state, strikeFrom(0, 0, { x: 0, y: -900 })) ?? ""));
      for (let bits = 0; bits < 32; bits++) {
        const [white, black, queen, striker, backShot] = [0, 1, 2, 3, 4].map(
          (bit) => (bits >> bit) & 1,
        );
        const { events } = pocket(state, {
          white,
          black,
          queen,
          striker: !!striker,
          backShot: !!backShot,
        });
        lines.push(
          ...events.flatMap((it) => [describe(it, nameOf), english(headline(it, nameOf))]),
        );
      }
    }
    expect(
      lines.filter((line) => /\b(turn|loses?|lost|wins?|gives|drawn|Ann|Bo)\b/.test(line)),
    ).toEqual([]);
    expect(lines).toContain("Nothing went in.");
  },
);

test("partners win the board and the game together", () => {
  const state = gameAt("tournament", { pieces: rows(1, 4), scores: [20, 9] }, { players: 4 });
  expect(told(pocket(state, { white: 1, queen: 1 }))).toBe(
    "The queen and a white went in: that is the last white, and it covers the queen. " +
      "Ann and Cy win the board, for 7 points. Ann and Cy win the game, 27 to 9.",
  );
});

const OURS = { status: "covered", side: 0 };
const THEIRS = { status: "covered", side: 1 };

// prettier-ignore
test.each([
  [{ pieces: rows(1, 4, false), queen: OURS }, { white: 1 }, "The board scores 4 for the blacks left and 3 for the queen."],
  [{ pieces: rows(1, 1, false), queen: THEIRS }, { white: 1 }, "The board scores 1 for the black left."],
  [{ pieces: rows(1, 4, false), queen: OURS, scores: [22, 0] }, { white: 1 }, "The board scores 4 for the blacks left: past 21, the queen adds nothing."],
  [{ pieces: rows(5, 1, false), queen: OURS }, { black: 1, striker: true }, "The board scores 5 for the whites left and 1 for the striker."],
  [{ pieces: rows(9, 1) }, { black: 1, striker: true }, "The board scores 9 for the whites left, 3 for the queen and 1 for the striker, but 12 is the most."],
  [{ pieces: rows(1, 4) }, { white: 1 }, undefined],
])("the points of ending %# are added up", (position, pocketing, line) => {
  const points = describePoints(pocket(gameAt("tournament", position), pocketing).events[0]);
  expect(points && english(points)).toBe(line);
});

test.each([
  [0.874, "87%"],
  [1, "over 99%"],
  [0, "under 1%"],
])("a hint's chance of %d is given as %s", (chance, words) => {
  expect(english(describeHint({ kind: "cut", chance }))).toBe(`Try this. Chance: ${words}.`);
});
