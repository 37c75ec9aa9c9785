import { areas, type FeltLayout, type MatName } from "./areas.ts";
import { box } from "./geometry.ts";

/** The kinds of bet on each mat. */
const KINDS: Record<MatName, readonly string[]> = {
  numbers: ["buy", "lay", "place-to-lose", "put", "big-6", "big-8"],
  hops: ["hop", "horn-high", "horn", "c-and-e", "hi-lo", "world"],
  side: ["small", "tall", "all", "fire"],
};

export const MAT_TITLES: Record<MatName, string> = {
  numbers: "Buy, lay and put",
  hops: "Hops and horns",
  side: "Side bets",
};

const kindOf = (bet: string): string => bet.split(" ")[0] ?? bet;

export function isOnMat(mat: MatName, bet: string): boolean {
  return KINDS[mat].includes(kindOf(bet));
}

/** Room for the mat's heading and its button. */
const HEAD = 52;
const EDGE = 10;

/** A mat the size of `felt`, with those of the table's `bets` that belong on it. */
export function matLayout(mat: MatName, felt: FeltLayout, bets: readonly string[]): FeltLayout {
  const { shape, width, height } = felt;
  const printed = KINDS[mat].flatMap((kind) => bets.filter((bet) => kindOf(bet) === kind));
  const isUpright = shape === "tall";
  const perKind = printed.filter((bet) => kindOf(bet) === "buy").length;
  const columns = {
    numbers: isUpright && perKind > 6 ? perKind / 2 : perKind,
    hops: isUpright ? 5 : 8,
    side: isUpright ? 1 : 2,
  }[mat];
  const inner = box(EDGE, HEAD, width - 2 * EDGE, height - HEAD - EDGE);
  return { shape, width, height, areas: areas(inner, columns, printed), matTabs: [], frames: [] };
}
