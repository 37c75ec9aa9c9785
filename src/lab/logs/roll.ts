export type Faces = readonly [number, number];

/** What a log tells of one roll. */
export interface LoggedRoll {
  readonly total: number;
  /** Every pair of faces that fits, lower face first. Only one if the log settles them. */
  readonly ways: readonly Faces[];
}

export const FACES = [1, 2, 3, 4, 5, 6] as const;

function waysToRoll(total: number): Faces[] {
  return FACES.filter((low) => low <= total - low && total - low <= 6).map((low) => [
    low,
    total - low,
  ]);
}

export function rollOfFaces(one: number, other: number): LoggedRoll {
  return { total: one + other, ways: [[Math.min(one, other), Math.max(one, other)]] };
}

export function rollOfTotal(total: number): LoggedRoll | undefined {
  const ways = waysToRoll(total);
  return ways.length > 0 ? { total, ways } : undefined;
}

/** A 4, 6, 8 or 10 that is known to have come as a pair, or known not to have. */
export function rollOfWay(total: number, hard: boolean): LoggedRoll {
  return { total, ways: waysToRoll(total).filter(([low, high]) => (low === high) === hard) };
}

export function facesAreKnown({ ways }: LoggedRoll): boolean {
  return ways.length === 1;
}
