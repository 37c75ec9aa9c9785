import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { play, seededRandom, unwrap } from "../../core/index.ts";
import {
  awaitsScore,
  checkTournamentSetup,
  entrantName,
  ranking,
  tournament,
  tournamentSetupFor,
} from "../../tournament/index.ts";
import { decodeText } from "../decode-text.ts";
import { readResults, resultsCsv, standingsCsv, tableOfResults } from "./index.ts";

const NOT_TEXT = ["=1+1", "+91 Kings", "-Ann", "@Bo", "＝A1", "007", "1-2", "1e5", "May 5", "TRUE"];
// oxfmt-ignore
const AWKWARD = [
  ...NOT_TEXT,
  "bye", "(Bye)", "TBD", "-", "???", "#N/A", "'007", "''=x", "'", "'t Hart", "'bye", "' 5",
  'Ann "Ace", Jr', '"', 'a, "b"', "a;b", "a|b", "Total", "Round 2", "Player 1", "Score",
  "மீனா", "عائشہ", "ශ්‍රී", "१२", "absent", "sep=;",
];

function attempted(state, move) {
  const step = play(tournament, state, 0, move, seededRandom(1));
  return step.ok ? step.value.state : state;
}

/** An evening with draws, forfeits and byes. Its last round may be unfinished. */
function evening(setup, seed: number) {
  const random = seededRandom(seed);
  let state = tournament.start(setup);
  for (const round of [1, 2, 3, "final"]) {
    state = attempted(
      state,
      round === "final" ? { type: "pair-final" } : { type: "pair-round", round },
    );
    for (const { id: match } of state.rounds.at(-1)!.matches.filter(awaitsScore)) {
      const luck = random.below(12);
      if (luck === 3 && round !== 1) continue;
      const scores = [random.below(3) * 12, random.below(3) * 12];
      const absent = [0, 1, "both"][luck];
      const verdict =
        absent === undefined ? { type: "score", scores } : { type: "forfeit", absent };
      state = attempted(state, { ...verdict, match });
    }
  }
  return state;
}

const setupOf = (names: string[], changes = {}) =>
  checkTournamentSetup(
    tournamentSetupFor(
      names.map((name) => [name]),
      { rounds: 3, ...changes },
    ),
  );

/** Rows that share a place may come in any order. */
const byName = (rows, nameOf) =>
  new Map(rows.map(({ entrant, ...row }) => [nameOf(entrant), { ...row, aheadOn: null }]));

test(
  "a tournament's results file reads back to the same table, with the same names",
  { tags: "slow" },
  () => {
    const name = fc.oneof(
      fc.constantFrom(...AWKWARD),
      fc.string({ minLength: 1, maxLength: 4 }),
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 4 }),
    );
    const changes = fc.record({
      format: fc.constantFrom("swiss", "round-robin"),
      final: fc.boolean(),
    });
    const names = fc.uniqueArray(name, { minLength: 3, maxLength: 9 });
    fc.assert(
      fc.property(names, changes, fc.nat(), (typed, changed, seed) => {
        const setup = setupOf(typed, changed);
        fc.pre(setup.ok && !typed.join().includes("\ufffd"));
        const state = evening(unwrap(setup), seed);
        const file = unwrap(readResults(decodeText(new TextEncoder().encode(resultsCsv(state)))));
        expect(byName(tableOfResults(file), (id) => file.names[id])).toEqual(
          byName(ranking(state), (id) => entrantName(state, id)),
        );
      }),
      { numRuns: 150 },
    );
  },
);

test("in both files, names stay text and Excel is told that they are UTF-8", () => {
  const plain = ["மீனா", "Ann, Jr", "'t Hart", "Mary 2"];
  const state = evening(unwrap(setupOf([...NOT_TEXT, ...plain])), 1);
  for (const csv of [resultsCsv(state), standingsCsv(state)]) {
    expect(csv).toMatch(/^\ufeff.*\r\n/);
    expect(Papa.parse(csv).data.flat()).toEqual(
      expect.arrayContaining([...NOT_TEXT.map((name) => `'${name}`), ...plain]),
    );
  }
});

test("the files have a row for each pairing, and for each entrant", () => {
  const imported = [
    [{ sides: [0, 1], scores: [25, 13] }, { sides: [2, null] }],
    [{ sides: [0, 2] }, { sides: [1, null] }],
  ];
  const state = tournament.start(unwrap(setupOf(["Asha", "Bala", "Chitra"], { imported })));
  const lines = (csv: string) => csv.trim().split("\r\n");
  expect(lines(resultsCsv(state, 2))).toEqual([
    "Round,Player 1,Player 2,Score 1,Score 2,Board",
    "2,Asha,Chitra,,,1",
    "2,Bala,bye,25,0,",
  ]);
  expect(lines(standingsCsv(state))).toEqual([
    "Place,Name,Points,Buchholz,Net,Scored,Played,Won,Drawn,Lost",
    "1,Bala,2,2,13,38,2,1,0,1",
    "2,Asha,2,2,12,25,1,1,0,0",
    "3,Chitra,2,0,25,25,1,1,0,0",
  ]);
});
