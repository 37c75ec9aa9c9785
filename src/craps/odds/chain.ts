import { add, divide, type Fraction, fraction, multiply, ONE, subtract, ZERO } from "./fraction.ts";

/** Where one roll leads, and in how many of the 36 ways: to another state, or to an ending. */
export type ChainTransition<State> = { readonly ways: number } & (
  | { readonly next: State }
  | { readonly ending: number }
);

export interface MarkovChain<State> {
  readonly start: State;
  readonly keyOf: (state: State) => string;
  readonly transitionsOf: (state: State) => ChainTransition<State>[];
}

export interface ChainSolution {
  /** The chance of each ending. */
  readonly endings: ReadonlyMap<number, Fraction>;
  /** The mean number of rolls to reach one. */
  readonly rolls: Fraction;
}

/** A column is a state's key, an ending, or the count of rolls. */
type ChanceColumn = string | number | typeof ROLL_COUNT;
type ChanceRow = Map<ChanceColumn, Fraction>;

const ROLL_COUNT = Symbol("rolls");

/** Adds to one cell of a row. */
function addToCell(row: ChanceRow, column: ChanceColumn, share: Fraction): void {
  row.set(column, add(row.get(column) ?? ZERO, share));
}

/** Visits every state that can be reached, nearest first, and gives each its row of chances. */
function explore<State>({
  start,
  keyOf,
  transitionsOf,
}: MarkovChain<State>): Map<string, ChanceRow> {
  const states = new Map([[keyOf(start), start]]);
  const rows = new Map<string, ChanceRow>();
  for (const [key, state] of states) {
    const ways = new Map<ChanceColumn, number>([[ROLL_COUNT, 36]]);
    for (const transition of transitionsOf(state)) {
      const column = "next" in transition ? keyOf(transition.next) : transition.ending;
      if ("next" in transition) states.set(String(column), transition.next);
      ways.set(column, (ways.get(column) ?? 0) + transition.ways);
    }
    rows.set(key, new Map([...ways].map(([column, count]) => [column, fraction(count, 36)])));
  }
  return rows;
}

/** Removes a state, sending whatever led to it on to wherever it led. */
function eliminate(key: string, row: ChanceRow, others: Iterable<ChanceRow>): void {
  const leaving = subtract(ONE, row.get(key) ?? ZERO);
  row.delete(key);
  for (const other of others) {
    const arriving = other.get(key);
    if (!arriving) continue;
    other.delete(key);
    const visits = divide(arriving, leaving);
    for (const [column, share] of row) addToCell(other, column, multiply(visits, share));
  }
}

/**
 * Solves an absorbing Markov chain exactly, by eliminating its states one at a time. Nearest
 * first keeps the rows short, since a bet's marks only ever grow.
 */
export function solve<State>(chain: MarkovChain<State>): ChainSolution {
  const rows = explore(chain);
  const answer: ChanceRow = new Map([[chain.keyOf(chain.start), ONE]]);
  for (const [key, row] of rows) {
    rows.delete(key);
    eliminate(key, row, [answer, ...rows.values()]);
  }
  const endings = new Map<number, Fraction>();
  for (const [column, chance] of answer)
    if (typeof column === "number") endings.set(column, chance);
  return { endings, rolls: answer.get(ROLL_COUNT) ?? ZERO };
}
