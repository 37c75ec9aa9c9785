import { pointNumbers, type TableRules } from "./table-rules.ts";

/** Where the game stands, whoever has bet what. */
export interface Puck {
  /** Null on a come-out. */
  readonly point: number | null;
  /** No roll yet in this hand: the time for a fire bet. */
  readonly newShooter: boolean;
  /** No roll yet, or the last was a 7: the time for small, tall and all. */
  readonly afterSeven: boolean;
}

export const OPENING_PUCK: Puck = { point: null, newShooter: true, afterSeven: true };

/** The puck after a total. Its `newShooter` says that the roll was a seven-out. */
export function movePuck(rules: TableRules, { point }: Puck, total: number): Puck {
  if (total === 7) return { point: null, newShooter: point !== null, afterSeven: true };
  const next = point ?? (pointNumbers(rules).includes(total) ? total : null);
  return { point: total === point ? null : next, newShooter: false, afterSeven: false };
}
