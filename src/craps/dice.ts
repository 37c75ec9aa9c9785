import type { Random } from "../core/index.ts";

/** The two faces, each from 1 to 6. */
export type Dice = readonly [number, number];

export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];
export const TOTALS: readonly number[] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The 21 rolls that look different, low face first, and how many of the 36 give each. */
export const ROLLS: readonly { readonly dice: Dice; readonly ways: number }[] = FACES.flatMap(
  (low) =>
    FACES.slice(low - 1).map((high) => ({
      dice: [low, high] as const,
      ways: low === high ? 1 : 2,
    })),
);

/** What the two faces add up to. */
export function totalOf(dice: Dice): number {
  return dice[0] + dice[1];
}

/** Whether both faces are the same: a total made "the hard way". */
export function isPair(dice: Dice): boolean {
  return dice[0] === dice[1];
}

/** How many of the 36 rolls make a total. */
export function waysToRoll(total: number): number {
  return 6 - Math.abs(total - 7);
}

/** The number of the hop bet on two faces: the faces side by side, low first, so 4-3 is 34. */
export function hopNumber(dice: Dice): number {
  return 10 * Math.min(...dice) + Math.max(...dice);
}

/** The faces that a hop bet's number stands for. */
export function hopFaces(number: number): Dice {
  return [Math.floor(number / 10), number % 10];
}

/** Throws both dice. */
export function rollDice(random: Random): Dice {
  return [random.below(6) + 1, random.below(6) + 1];
}

/** A source that gives these rolls in order, and then whatever `fallback` gives. */
export function loadedDice(rolls: readonly Dice[], fallback: Random): Random {
  const faces = rolls.flat().values();
  return {
    below: (limit) => {
      const face = limit === FACES.length ? faces.next().value : undefined;
      return face === undefined ? fallback.below(limit) : face - 1;
    },
    fraction: () => fallback.fraction(),
  };
}
