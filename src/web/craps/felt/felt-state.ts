import type { Seat } from "../../../core/index.ts";
import type { CrapsEvent, CrapsState, Dice } from "../../../craps/index.ts";

/** The dice tumble, and then the chips move. Together they take under a second and a half. */
export const TUMBLE_MS = 680;
export const SETTLE_MS = 760;

export interface RollAnimation {
  readonly phase: "tumbling" | "settling";
  readonly dice: Dice;
  readonly events: readonly CrapsEvent[];
  readonly nextPoint: number | null;
}

/** What the felt shows. While a roll plays out, `state` is still the one from before it. */
export interface FeltState {
  readonly state: CrapsState;
  /** Whose chips are drawn large. A watcher has none. */
  readonly seat: Seat | undefined;
  readonly roll?: RollAnimation | undefined;
}

const SEAT_COLOURS = [
  "#f5d06f",
  "#8fd0ff",
  "#ffa9c6",
  "#b6ec8e",
  "#ffb072",
  "#c9b2ff",
  "#7fe6d6",
  "#e8e2d4",
];

/** A seat's chips and rack carry this colour, and its number too. */
export function seatColour(seat: Seat): string | undefined {
  return SEAT_COLOURS[seat];
}
