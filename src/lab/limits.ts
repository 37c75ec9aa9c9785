/** What a request may ask for. Anything more is refused before any work is done. */
export const LAB_LIMITS = {
  strategies: 16,
  bankroll: 100_000_000,
  unit: 1_000_000,
  rolls: 100_000,
  shooters: 10_000,
  sessions: 1_000_000_000,
  /** Sessions times their length, for one strategy. */
  sampledRolls: 100_000_000_000,
  leastRisk: 0.001,
  mostRisk: 0.5,
  /** Neither the money nor a counter may pass this in the course of a session. */
  money: 1_000_000_000,
} as const;

/** What a strategy's text may hold. */
export const STRATEGY_LIMITS = {
  characters: 20_000,
  lines: 400,
  lineLength: 400,
  /** Of indented blocks, and of brackets. */
  nesting: 8,
  counters: 16,
} as const;
