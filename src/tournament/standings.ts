// The table: who stands where, and why.

export const WIN_POINTS = 2;
export const DRAW_POINTS = 1;
/** What a bye, or a win by forfeit, is scored as. */
export const WALKOVER_SCORE = 25;

/** In the order in which they decide. */
export const MEASURES = ["points", "buchholz", "net", "scored"] as const;
export type Measure = (typeof MEASURES)[number];

/** One line of results. An `Id` is whatever tells entrants apart: a number, or a name's key. */
export type ListedResult<Id> =
  | { readonly sides: readonly [Id, Id]; readonly scores: readonly [number, number] }
  /** Neither came, so both have lost, 0–0. */
  | { readonly sides: readonly [Id, Id]; readonly scores: null }
  | { readonly bye: Id };

export interface StandingsRow<Id> extends Readonly<Record<Measure, number>> {
  readonly entrant: Id;
  /** From 1. Those level on every measure share one, and the next is skipped: 1, 2, 2, 4. */
  readonly place: number;
  /** A bye counts as played and won. */
  readonly played: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly byes: number;
  /** What puts this row above the next. Null if they share a place, or it is the last. */
  readonly aheadOn: Measure | null;
}

type Totals<Id> = {
  -readonly [Key in Exclude<keyof StandingsRow<Id>, "place" | "aheadOn">]: StandingsRow<Id>[Key];
};

function noTotals<Id>(entrant: Id): Totals<Id> {
  const matches = { played: 0, won: 0, drawn: 0, lost: 0, byes: 0 };
  return { entrant, points: 0, buchholz: 0, net: 0, scored: 0, ...matches };
}

function addScore<Id>(totals: Totals<Id>, scored: number, conceded: number): void {
  totals.played += 1;
  totals.scored += scored;
  totals.net += scored - conceded;
  totals[scored > conceded ? "won" : scored === conceded ? "drawn" : "lost"] += 1;
  totals.points = totals.won * WIN_POINTS + totals.drawn * DRAW_POINTS;
}

type Measured = Readonly<Record<Measure, number>>;

export function decidingMeasure(a: Measured, b: Measured): Measure | null {
  return MEASURES.find((measure) => a[measure] !== b[measure]) ?? null;
}

/** Numbers rows that are in order. One shares its place with the next if nothing puts it ahead. */
export function withPlaces<Row extends object, Reason extends string>(
  rows: readonly Row[],
  reasonAhead: (row: Row, next: Row) => Reason | null,
): (Omit<Row, "place" | "aheadOn"> & { place: number; aheadOn: Reason | null })[] {
  let place = 1;
  return rows.map((each, at) => {
    const next = rows[at + 1];
    const row = { ...each, place, aheadOn: next ? reasonAhead(each, next) : null };
    if (row.aheadOn) place = at + 2;
    return row;
  });
}

/**
 * The table, best first. `entrants` adds those with no result yet. Those who share a place keep
 * its order, and then the order in which the results first name them.
 */
export function standings<Id>(
  results: readonly ListedResult<Id>[],
  entrants: readonly Id[] = [],
): StandingsRow<Id>[] {
  const all = new Map(entrants.map((entrant) => [entrant, noTotals(entrant)]));
  const totalsOf = (entrant: Id): Totals<Id> =>
    all.get(entrant) ?? all.set(entrant, noTotals(entrant)).get(entrant)!;

  for (const result of results) {
    if ("bye" in result) {
      addScore(totalsOf(result.bye), WALKOVER_SCORE, 0);
      totalsOf(result.bye).byes += 1;
    } else if (result.scores) {
      addScore(totalsOf(result.sides[0]), result.scores[0], result.scores[1]);
      addScore(totalsOf(result.sides[1]), result.scores[1], result.scores[0]);
    } else {
      for (const absent of result.sides.map(totalsOf)) {
        absent.played += 1;
        absent.lost += 1;
      }
    }
  }
  for (const result of results) {
    if ("bye" in result) continue;
    const [a, b] = [totalsOf(result.sides[0]), totalsOf(result.sides[1])];
    a.buchholz += b.points;
    b.buchholz += a.points;
  }

  const sorted = [...all.values()].sort((a, b) => {
    const measure = decidingMeasure(a, b);
    return measure ? b[measure] - a[measure] : 0;
  });
  return withPlaces(sorted, decidingMeasure);
}
