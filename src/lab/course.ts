import type { MoneyCheckpoint } from "./answer.ts";
import type { SessionLength } from "./request.ts";
import { meanOf, percentilesOf, type WeightedValues } from "./statistics.ts";

const MOST_CHECKPOINTS = 40;

/** The rolls or shooters after which the spread of the money is taken. The last is the end. */
export function checkpointsOf({ count }: SessionLength): number[] {
  const points = Math.min(count, MOST_CHECKPOINTS);
  return Array.from({ length: points }, (_, at) => Math.round(((at + 1) * count) / points));
}

export function coursePoint(at: number, money: WeightedValues): MoneyCheckpoint {
  return { at, mean: meanOf(money), ...percentilesOf(money) };
}
