// The dollars that an order for odds comes to, as far as they are known before play.
import {
  type BetKind,
  CATALOGUE,
  limitsOf,
  OPENING_PUCK,
  pointNumbers,
  type Spot,
  spotAt,
  unitOf,
} from "../../craps/index.ts";
import { constantValue } from "../play/situation.ts";
import type { ReadingTerms } from "./draft.ts";
import { amountIn, writtenStakes } from "./stakes.ts";
import { type BetSpot, isConstant, type Size, type Strategy } from "./syntax.ts";
import { governed } from "./tree.ts";

const FLATS = ["pass", "dont-pass", "come", "dont-come"] as const;

/** One flat bet on one number, which an order's odds may go behind. */
export interface Backing {
  readonly odds: Spot;
  readonly number: number;
  readonly isLaid: boolean;
  readonly flat: BetKind;
  /** The flat bet's stakes that are written down. */
  readonly stakes: readonly number[];
  /** Whether the flat bet is always at one of those. */
  readonly isFixed: boolean;
}

function flatStakes(
  flat: BetKind,
  strategy: Strategy,
  terms: ReadingTerms,
): Pick<Backing, "stakes" | "isFixed"> | undefined {
  const actions = governed(strategy.steps).map(({ action }) => action);
  const sizes = actions.flatMap((action) =>
    "size" in action && action.on.some(({ kind }) => kind === flat) ? [amountIn(action.size)] : [],
  );
  if (sizes.length === 0) return undefined;
  const isPressed = actions.some(
    (action) =>
      action.is === "press" &&
      (action.on === "winners"
        ? action.style === "parlay"
        : action.on.length === 0 || action.on.some(({ kind }) => kind === flat)),
  );
  return {
    stakes: sizes.flatMap((size) => writtenStakes(size, strategy, terms)),
    isFixed: !isPressed && sizes.every((size) => size && isConstant(size)),
  };
}

/** Each flat bet of the strategy, on each number, that some odds are for. */
export function backingsOf(
  on: readonly BetSpot[],
  strategy: Strategy,
  terms: ReadingTerms,
): Backing[] {
  return FLATS.flatMap((flat) => {
    const kind = `${flat}-odds` as const;
    const { against: isLaid = false, readsPoint } = CATALOGUE[kind];
    const named = on.filter(
      (spot) => spot.kind === kind || spot.kind === "odds" || (spot.kind === "lay-odds" && isLaid),
    );
    const known = named.length > 0 && flatStakes(flat, strategy, terms);
    if (!known) return [];
    return pointNumbers(terms.rules)
      .filter((number) => named.some((spot) => (spot.number ?? number) === number))
      .map((number) => {
        const odds = spotAt(kind, readsPoint ? undefined : number);
        return { odds, number, isLaid, flat, ...known };
      });
  });
}

/** The odds behind one stake of the flat bet, the most that they may be, and the step that is paid in full. */
export function oddsBehind(
  { odds, number, flat }: Backing,
  stake: number,
  size: Size,
  { rules, unit }: ReadingTerms,
): { readonly amount: number; readonly most: number; readonly step: number } | undefined {
  const bets = [{ ...spotAt(flat, odds.number), amount: stake }];
  const { most } = limitsOf({ rules, puck: { ...OPENING_PUCK, point: number }, bets }, odds);
  const step = unitOf(rules, odds, number);
  if (size.is === "times")
    return { amount: Math.min(most, Math.round(size.by * stake)), most, step };
  if (size.is === "max" || !isConstant(size)) return undefined;
  return { amount: constantValue(size, rules, unit), most, step };
}
