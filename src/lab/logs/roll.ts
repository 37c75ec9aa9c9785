import { type Dice, isPair, ROLLS, totalOf } from "../../craps/index.ts";

/** What a log tells of one roll. */
export interface LoggedRoll {
  readonly total: number;
  /** Every pair of faces that fits, lower face first. Only one if the log settles them. */
  readonly ways: readonly Dice[];
}

function facesMaking(total: number): Dice[] {
  return ROLLS.filter(({ dice }) => totalOf(dice) === total).map(({ dice }) => dice);
}

export function rollOfFaces(one: number, other: number): LoggedRoll {
  return { total: one + other, ways: [[Math.min(one, other), Math.max(one, other)]] };
}

export function rollOfTotal(total: number): LoggedRoll | undefined {
  const ways = facesMaking(total);
  return ways.length > 0 ? { total, ways } : undefined;
}

/** A 4, 6, 8 or 10 that is known to have come as a pair, or known not to have. */
export function rollOfWay(total: number, hard: boolean): LoggedRoll {
  return { total, ways: facesMaking(total).filter((dice) => isPair(dice) === hard) };
}

export function facesAreKnown({ ways }: LoggedRoll): boolean {
  return ways.length === 1;
}
