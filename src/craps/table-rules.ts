// A table's settings, and the puck, which moves by them.
import { waysToRoll } from "./dice.ts";

export const LAYOUTS = ["classic", "casino", "crapless"] as const;
export const MAX_ODDS_MULTIPLE = 100;
export const ODDS_LIMITS = [0, 1, 2, "full-double", 3, "3-4-5", 4, 5, 10, 20, 50, 100] as const;
export const COMMISSION_TIMES = ["on-win", "up-front"] as const;
export const COMMISSION_ROUNDINGS = ["down", "nearest", "up"] as const;

/** What the centre bets and hardways pay, to 1, unless a table says otherwise. */
export const USUAL_PAYS = {
  "any-seven": 4,
  "any-craps": 7,
  two: 30,
  three: 15,
  eleven: 15,
  twelve: 30,
  "hard-hop": 30,
  "easy-hop": 15,
  "hard-4": 7,
  "hard-6": 9,
  "hard-8": 9,
  "hard-10": 7,
};
export type PayName = keyof typeof USUAL_PAYS;
export const PAY_NAMES: readonly PayName[] = Object.keys(USUAL_PAYS).filter(isPayName);

/** With less, a five-part bet such as the world could lose money on a winning part. */
export const LEAST_CENTRE_PAY = 4;

/** Which bets are printed on the felt, and which totals become the point. */
export type Layout = (typeof LAYOUTS)[number];

/** Everything in which one table differs from another. Pays are "to 1". */
export interface TableRules {
  readonly name: string;
  readonly layout: Layout;
  readonly minimum: number;
  /** The minimum on odds, hardways, centre bets and side bets. */
  readonly smallMinimum: number;
  /** Null leaves only the player's money as the limit. */
  readonly maximum: number | null;
  /** How many times the flat bet may be taken in odds; 0 for none. See `oddsMultiple`. */
  readonly odds: (typeof ODDS_LIMITS)[number];
  readonly field: { readonly two: number; readonly twelve: number };
  readonly hardwaysOnComeOut: boolean;
  /** When commission is paid on a buy, and on a lay unless `layCommission` differs. */
  readonly commission: (typeof COMMISSION_TIMES)[number];
  readonly layCommission?: (typeof COMMISSION_TIMES)[number];
  /** To whole dollars; "down" if absent. */
  readonly commissionRounding?: (typeof COMMISSION_ROUNDINGS)[number];
  /** The pays that differ from `USUAL_PAYS`. They may end in a half. */
  readonly pays?: Readonly<Partial<Record<PayName, number>>>;
  /** The total on which a new don't bet is a push. */
  readonly bar: 2 | 12;
  /** What the fire bet pays for 3, 4, 5 and 6 different points; 0 where it loses. */
  readonly fire: readonly [number, number, number, number];
  readonly small: number;
  readonly tall: number;
  readonly all: number;
}

const CASINO: TableRules = {
  name: "casino",
  layout: "casino",
  minimum: 5,
  smallMinimum: 1,
  maximum: 500,
  odds: "3-4-5",
  field: { two: 2, twelve: 3 },
  hardwaysOnComeOut: false,
  commission: "on-win",
  bar: 12,
  fire: [0, 24, 249, 999],
  small: 30,
  tall: 30,
  all: 150,
};

export const TABLES: Readonly<Record<Layout, TableRules>> = {
  classic: { ...CASINO, name: "classic", layout: "classic", minimum: 1, maximum: null, odds: 0 },
  casino: CASINO,
  crapless: { ...CASINO, name: "crapless", layout: "crapless" },
};

export const BOX_NUMBERS: readonly number[] = [4, 5, 6, 8, 9, 10];
const CRAPLESS_NUMBERS: readonly number[] = [2, 3, ...BOX_NUMBERS, 11, 12];

/** The totals that can be the point at a table. */
export function pointNumbers(rules: TableRules): readonly number[] {
  return rules.layout === "crapless" ? CRAPLESS_NUMBERS : BOX_NUMBERS;
}

/** Whether a word is a key of `USUAL_PAYS`. */
function isPayName(word: string): word is PayName {
  return Object.hasOwn(USUAL_PAYS, word);
}

/** What a centre bet or a hardway pays at a table, to 1. */
export function payAt(rules: TableRules, name: PayName): number {
  return rules.pays?.[name] ?? USUAL_PAYS[name];
}

/** How many times the flat bet may be taken in odds on a number. */
export function oddsMultiple({ odds }: TableRules, number: number): number {
  // 3-4-5× is the number of ways to roll the point, and so 1× and 2× on the crapless points.
  if (odds === "3-4-5") return waysToRoll(number);
  if (odds === "full-double") return number === 6 || number === 8 ? 2.5 : 2;
  return odds;
}

/** The built-in table of that name, in any case, if there is one. */
export function tableNamed(name: string): TableRules | undefined {
  return Object.values(TABLES).find((rules) => rules.name === name.trim().toLowerCase());
}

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
