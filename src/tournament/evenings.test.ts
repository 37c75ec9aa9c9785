import { describe, expect, test } from "vitest";
import { setupFor } from "../carrom/index.ts";
import { english } from "../words/index.ts";
import { Evening, field } from "./evening.fixture.ts";
import {
  checkTournamentSetup,
  finalistsOf,
  importedRounds,
  nextUndo,
  ranking,
  sittingOut,
  tournament,
  tournamentSetupFor,
} from "./index.ts";

const score = ({ id }, a, b, ...confirmed) => ({
  type: "score",
  match: id,
  scores: [a, b],
  confirmed,
});
const rowOf = ({ state }, id) => ranking(state).find(({ entrant }) => entrant === id);

describe("a Swiss", () => {
  test("pairs neighbours, with the bye at the bottom", () => {
    const evening = new Evening(5).pair();
    expect(evening.sides).toEqual([
      [0, 1],
      [2, 3],
      [4, null],
    ]);
    expect(evening.matches.map(({ board }) => board)).toEqual([1, 2, null]);
    expect(evening.try(evening.nextRound)).toBe("scores-missing");
    expect(evening.scoreAll().pair().sides).toEqual([
      [4, 0],
      [2, 1],
      [3, null],
    ]);
    expect(evening.try({ type: "pair-round", round: 2 })).toBe("stale");
  });

  test("another seed gives another draw, and a record keeps the pairings that it was given", () => {
    expect(new Evening(16, { seed: 1 }).pair().sides).not.toEqual(
      new Evening(16, { seed: 2 }).pair().sides,
    );
    const pairings = [{ sides: [3, 0] }, { sides: [1, 2] }];
    const entry = { seat: 0, move: { type: "pair-round", round: 1 }, outcome: { pairings } };
    expect(tournament.apply(new Evening(4).state, entry).state.rounds[0].matches).toMatchObject(
      pairings,
    );
  });

  test("says when no legal round is left, and can then stop or go on with rematches", () => {
    const evening = new Evening(4).playOut();
    expect([evening.phase, evening.try(evening.nextRound)]).toEqual(["over", "no-more-rounds"]);
    expect(evening.do({ type: "set-rounds", rounds: 4 }).try(evening.nextRound)).toBe(
      "no-legal-round",
    );
    evening.do({ ...evening.nextRound, confirmed: ["no-legal-round"] });
    expect(evening.sides).toEqual([
      [0, 1],
      [2, 3],
    ]);
    expect(evening.try({ type: "set-rounds", rounds: 3 })).toBe("bad-rounds");
    expect(evening.do({ type: "end" }).phase).toBe("over");
  });

  test("a correction changes the table, and no round already paired", () => {
    const evening = new Evening(4).pair().scoreAll().pair();
    const [first, sides] = [evening.state.rounds[0].matches[0], evening.sides];
    expect(evening.try(score(first, 0, 25))).toBe("overwrite");
    evening.do(score(first, 0, 25, "overwrite"));
    expect([evening.order[0], evening.sides]).toEqual([1, sides]);
    expect(english(nextUndo(evening.state).what)).toBe("P0 0, P1 25.");
    evening.do({ type: "clear-score", match: first.id }).scoreAll().pair().scoreAll();
    expect(evening.phase).toBe("scores");
  });

  test.each([[-1], [2.5], [1000], [NaN]])("refuses a score of %d", (bad) => {
    const evening = new Evening(4).pair();
    expect(evening.try(score(evening.matches[0], 25, bad))).toBe("bad-score");
  });

  test("a latecomer plays the bye, the next waits, and the one after plays them", () => {
    const evening = new Evening(3).pair().do({ type: "enter", names: [" Zoe "] });
    expect(evening.matches[1]).toMatchObject({ sides: [2, 3], board: 2 });
    expect(evening.try({ type: "enter", names: ["ZOE"] })).toBe("name-taken");
    expect(sittingOut(evening.do({ type: "enter", names: ["Yan"] }).state)).toEqual([4]);
    expect(evening.do({ type: "enter", names: ["Xi"] }).sides[2]).toEqual([4, 5]);
    expect(english(nextUndo(evening.state).what)).toBe("Xi joined this round, against Yan.");
  });

  test("withdrawing forfeits the match in play, and coming back is paired again", () => {
    const evening = new Evening(4).pair().do({ type: "withdraw", entrant: 0 });
    expect(rowOf(evening, 1)).toMatchObject({ points: 2, net: 25 });
    expect(evening.scoreAll().pair().sides.flat()).not.toContain(0);
    expect(evening.do({ type: "come-back", entrant: 0 }).sides).toContainEqual([3, 0]);
  });

  test("when both forfeit, neither has a point", () => {
    const evening = new Evening(4).pair();
    evening.do({ type: "forfeit", match: evening.matches[0].id, absent: "both" });
    expect([0, 1].map((id) => rowOf(evening, id))).toMatchObject(
      Array(2).fill({ points: 0, lost: 1 }),
    );
  });

  test("a swap asks before a rematch, happens once, and leaves the old match unscorable", () => {
    const evening = new Evening(4).pair().scoreAll().pair();
    const [old] = evening.matches;
    expect(evening.try({ type: "swap", match: old.id, entrants: [2, 1] })).toBe("rematch");
    const swap = { type: "swap", match: old.id, entrants: [2, 3] };
    expect(evening.do(swap).sides).toEqual([
      [0, 3],
      [1, 2],
    ]);
    expect([evening.try(swap), evening.try(score(old, 25, 0))]).toEqual(["stale", "stale"]);
    evening.do({ type: "set-board", match: evening.matches[0].id, board: 2 });
    expect(evening.matches.map(({ board }) => board)).toEqual([2, 1]);
  });

  test("an undo sent twice is made once", () => {
    const evening = new Evening(4).pair().scoreAll();
    const { move } = nextUndo(evening.state);
    expect([evening.try(move), evening.try(move)]).toEqual(["ok", "stale"]);
  });
});

describe("a final", () => {
  test("decides the top two places, needs a winner, and adds to no measure", () => {
    const evening = new Evening(4, { format: "round-robin", final: true }).playOut();
    expect(evening.phase).toBe("final");
    const [final] = evening.do({ type: "pair-final" }).matches;
    expect(evening.try(score(final, 9, 9))).toBe("no-draws");
    expect(evening.try({ type: "enter", names: ["Zoe"] })).toBe("too-late");
    expect(evening.do(score(final, 9, 25)).phase).toBe("over");
    expect(ranking(evening.state).slice(0, 3)).toMatchObject([
      { entrant: 1, place: 1, points: 4, aheadOn: "final" },
      { entrant: 0, place: 2, points: 6 },
      { entrant: 2, place: 3, aheadOn: "points" },
    ]);
  });

  test("a tie for second is the organiser's to settle, among those tied", () => {
    const evening = new Evening(6, { rounds: 1, final: true });
    evening.playOut(([a]) => [25, a === 0 ? 0 : 10]);
    expect(finalistsOf(evening.state)).toEqual({ certain: [0], tied: [2, 4] });
    const final = (finalists?) => evening.try({ type: "pair-final", finalists });
    expect(final()).toBe("tied");
    for (const wrong of [
      [2, 4],
      [0, 1],
      [0, 0],
      [2, 2],
    ])
      expect(final(wrong)).toBe("not-finalists");
    expect([final([4, 0]), evening.sides]).toEqual(["ok", [[0, 4]]]);
  });
});

describe("a knockout", () => {
  const knockout = (count) => new Evening(count, { format: "knockout" }).pair();

  test("has no draws, and a winner who has gone on can't be changed", () => {
    const evening = knockout(4);
    const [first] = evening.matches;
    expect(evening.try(score(first, 5, 5))).toBe("no-draws");
    evening
      .scoreAll()
      .pair()
      .do(score(first, 25, 1, "overwrite"));
    expect(evening.try(score(first, 1, 25, "overwrite"))).toBe("already-advanced");
    expect(evening.try({ type: "clear-score", match: first.id })).toBe("already-advanced");
    evening.scoreAll();
    expect(evening.try({ type: "unpair-round", round: 2 })).toBe("drops-scores");
    evening.do({ type: "unpair-round", round: 2, confirmed: ["drops-scores"] });
    expect(evening.do(score(first, 1, 25, "overwrite")).pair().sides).toEqual([[3, 1]]);
  });

  test("takes a latecomer only in place of the lowest seed's bye", () => {
    const evening = knockout(6).do({ type: "enter", names: ["Zoe"] });
    expect(evening.sides).toEqual([
      [0, null],
      [3, 4],
      [1, 6],
      [2, 5],
    ]);
    evening.scoreAll().pair();
    expect(evening.try({ type: "enter", names: ["Yan"] })).toBe("too-late");
  });

  test("a double forfeit gives the next opponent a bye", () => {
    const evening = knockout(8);
    evening.do({ type: "forfeit", match: evening.matches[0].id, absent: "both" });
    expect(evening.scoreAll().pair().sides).toEqual([
      [3, null],
      [1, 2],
    ]);
    expect(evening.scoreAll().playOut().order.slice(0, 3)).toEqual([1, 3, 2]);
  });
});

describe("a setup", () => {
  const codeFor = (entrants, changes?) =>
    checkTournamentSetup(tournamentSetupFor(entrants, changes)).error?.code;

  test("is refused with its cause", () => {
    expect([codeFor(field(2)), codeFor(field(257))]).toEqual(["bad-entrants", "bad-entrants"]);
    expect(codeFor([...field(3), ["p1"]])).toBe("name-taken");
    expect(codeFor(field(3), { game: setupFor("family", { players: 4 }) })).toBe("bad-team");
    expect(codeFor(field(3), { game: setupFor("freestyle", { players: 3 }) })).toBe("bad-setup");
    expect(codeFor(field(3), { title: "x".repeat(81) })).toBe("bad-title");
    expect(codeFor(field(3), { clock: { minutes: 5, warningMinutes: 5 } })).toBe("bad-clock");
    expect(codeFor(field(3), { imported: [[{ sides: [1, 1] }]] })).toBe("bad-import");
  });

  test("keeps an imported forfeit", () => {
    const imported = importedRounds([{ sides: [0, 1], forfeit: "both" }]);
    expect(rowOf(new Evening(3, { imported }), 0)).toMatchObject({ points: 0, lost: 1 });
  });

  test("carries on from imported results", () => {
    const imported = importedRounds([
      { sides: [0, 1], scores: [25, 3] },
      { sides: [2, null] },
      { sides: [0, 2], scores: [4, 25] },
      { sides: [1, null] },
    ]);
    const evening = new Evening(3, { imported });
    expect([evening.state.rounds.length, evening.order]).toEqual([2, [2, 0, 1]]);
    expect(evening.pair().sides).toEqual([
      [2, 1],
      [0, null],
    ]);
    const numbered = importedRounds([
      { round: 7, sides: [0, 1] },
      { round: 2, sides: [1, 2] },
    ]);
    expect(numbered).toEqual([[{ sides: [1, 2] }], [{ sides: [0, 1] }]]);
  });
});

test("somebody who has withdrawn can't be swapped into a match, from either end", () => {
  const evening = new Evening(3, { format: "knockout" })
    .pair()
    .do({ type: "withdraw", entrant: 0 });
  const [bye, match] = evening.matches;
  expect(evening.try({ type: "swap", match: match.id, entrants: [1, 0] })).toBe("not-playing");
  expect(evening.try({ type: "swap", match: bye.id, entrants: [0, 1] })).toBe("not-playing");
});
