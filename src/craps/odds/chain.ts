import { add, divide, type Fraction, fraction, multiply, ONE, subtract, ZERO } from "./fraction.ts";

/** Where one roll leads, and in how many of the 36 ways: to another state, or to an ending. */
export type Branch<State> = { readonly ways: number } & (
  | { readonly next: State }
  | { readonly ending: number }
);

export interface Chain<State> {
  readonly start: State;
  readonly keyOf: (state: State) => string;
  readonly branchesOf: (state: State) => Branch<State>[];
}

export interface Solution {
  /** The chance of each ending. */
  readonly endings: ReadonlyMap<number, Fraction>;
  /** The mean number of rolls to reach one. */
  readonly rolls: Fraction;
}

/** A column is a state's key, an ending, or the count of rolls. */
type Column = string | number | typeof ROLL_COUNT;
type Row = Map<Column, Fraction>;

const ROLL_COUNT = Symbol("rolls");

/** Adds to one cell of a row. */
function credit(row: Row, column: Column, share: Fraction): void {
  row.set(column, add(row.get(column) ?? ZERO, share));
}

/** Visits every state that can be reached, nearest first, and gives each its row of chances. */
function explore<State>({ start, keyOf, branchesOf }: Chain<State>): Map<string, Row> {
  const states = new Map([[keyOf(start), start]]);
  const rows = new Map<string, Row>();
  for (const [key, state] of states) {
    const ways = new Map<Column, number>([[ROLL_COUNT, 36]]);
    for (const branch of branchesOf(state)) {
      const column = "next" in branch ? keyOf(branch.next) : branch.ending;
      if ("next" in branch) states.set(String(column), branch.next);
      ways.set(column, (ways.get(column) ?? 0) + branch.ways);
    }
    rows.set(key, new Map([...ways].map(([column, count]) => [column, fraction(count, 36)])));
  }
  return rows;
}

/** Removes a state, sending whatever led to it on to wherever it led. */
function eliminate(key: string, row: Row, others: Iterable<Row>): void {
  const leaving = subtract(ONE, row.get(key) ?? ZERO);
  row.delete(key);
  for (const other of others) {
    const arriving = other.get(key);
    if (!arriving) continue;
    other.delete(key);
    const visits = divide(arriving, leaving);
    for (const [column, share] of row) credit(other, column, multiply(visits, share));
  }
}

/**
 * Solves an absorbing Markov chain exactly, by eliminating its states one at a time. Nearest
 * first keeps the rows short, since a bet's marks only ever grow.
 */
export function solve<State>(chain: Chain<State>): Solution {
  const rows = explore(chain);
  const answer: Row = new Map([[chain.keyOf(chain.start), ONE]]);
  for (const [key, row] of rows) {
    rows.delete(key);
    eliminate(key, row, [answer, ...rows.values()]);
  }
  const endings = new Map<number, Fraction>();
  for (const [column, chance] of answer)
    if (typeof column === "number") endings.set(column, chance);
  return { endings, rolls: answer.get(ROLL_COUNT) ?? ZERO };
}
