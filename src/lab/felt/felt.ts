import type { Refusal, Refused } from "../../core/index.ts";
import {
  type Bet,
  type BetChange,
  type BetPosition,
  type BetResult,
  changeBets,
  type Dice,
  type Puck,
  type Spot,
  stakeOn,
} from "../../craps/index.ts";
import type { BetEnding } from "../language/syntax.ts";
import type { Expectation } from "./worth.ts";

/** A new stake for a spot, where 0 takes the bet down, or a call. */
export interface SpotChange {
  readonly spot: Spot;
  readonly to: number | "on" | "off";
  /** The stake that was asked for, if it was over the table's maximum. */
  readonly wanted?: number;
}

export function changeOf({ spot, to }: SpotChange): BetChange {
  if (typeof to === "string") return { type: to, targets: [spot] };
  if (to === 0) return { type: "down", targets: [spot] };
  return { type: "set", wagers: [stakeOn(spot, to)] };
}

/** A change to make, a reason that there can be none, or nothing to do. */
export type Intention = SpotChange | Refused | undefined;

/** What there is to see on one slot. Compiled steps hold these, and so look nothing up. */
export interface FeltCell {
  readonly spot: Spot;
  readonly amount: number;
  /** How the last roll decided the bet that was here, if it did. */
  readonly result: BetResult | undefined;
}

/** What one of a strategy's orders wants on one spot. */
export interface SpotOrder {
  /** A number of its own, to remember its rulings by. */
  readonly id: number;
  readonly cell: FeltCell;
  /** It may look only at the puck, its own spot, that spot's kin and the order's two figures. */
  readonly intend: (position: BetPosition, figure: number, top: number) => Intention;
}

/** What the table says to an order. With neither a move nor a refusal, there is nothing to do. */
export interface Ruling {
  readonly move: SpotChange | undefined;
  readonly refusal: Refusal | undefined;
  /** What the rack must pay; negative when it gets money back. */
  readonly cost: number;
}

/** Puts an intention to the rules engine, and gives the bets that it would leave. */
export function ruleOn(
  position: BetPosition,
  intention: Intention,
): Ruling & { readonly bets: readonly Bet[] } {
  const unchanged = { move: undefined, refusal: undefined, cost: 0, bets: position.bets };
  if (!intention) return unchanged;
  if ("error" in intention) return { ...unchanged, refusal: intention.error };
  const changed = changeBets(position, changeOf(intention));
  if (!changed.ok) return { ...unchanged, refusal: changed.error };
  return { ...unchanged, move: intention, ...changed.value };
}

/** Puts something back as it was when this was made. */
export type Restore = () => void;

/** One player's bets, by slot, as a compiled strategy sees them. The engine decides everything. */
export interface Felt {
  /** It changes whenever a cell is emptied. A felt that doesn't keep track gives NaN. */
  readonly emptied: number;
  readonly puck: Puck;
  /** The dollars on the felt, with any commission paid up front. */
  readonly onFelt: number;
  /** What the last roll won or lost, and the stakes that it decided. */
  readonly net: number;
  readonly wagered: number;
  /** What the last roll, with the changes before it, was expected to add to the player's worth. */
  readonly expectedGain: number;
  readonly expectedAction: number;
  /** By slot. */
  readonly cells: readonly FeltCell[];
  /** False only if some dice can't end a bet on a spot in that way. */
  mayEnd(spot: Spot, puck: Puck, dice: Dice, ending: BetEnding): boolean;
  /** Changes nothing until `accept` is called. */
  ask(order: SpotOrder, figure: number, top: number): Ruling;
  /** Makes the move of the ruling that `ask` has just given. */
  accept(ruling: Ruling): void;
  /** Takes back every move since the last roll. */
  undo(): void;
  roll(thrown: number): void;
  /** Leaves no bets, and the puck as a session opens. */
  clear(): void;
  position(): BetPosition;
  /** What the bets are worth beyond their face. */
  worth(): Expectation;
  /** Text that is equal for equal bets. */
  key(): string;
  snapshot(): Restore;
}
