import type { Coin, Point, Strike } from "../board.ts";
import { Stroke } from "./stroke.ts";

/** Where a piece came to rest, or where it dropped. */
export interface Rest extends Point {
  readonly pocketed: boolean;
}

export interface RestedCoin extends Coin, Rest {}

export interface Simulation {
  /** In the order given. */
  readonly coins: RestedCoin[];
  readonly striker: Rest;
  /** Whether the striker touched any piece. */
  readonly touched: boolean;
  /** Seconds until the last piece stopped. */
  readonly duration: number;
  /** How many impacts, drops and stops it took. */
  readonly events: number;
}

/** What a finished stroke did to the coins that it began with. */
export function resultOf(stroke: Stroke, coins: readonly Coin[]): Simulation {
  const { discs, striker, touched, time, events } = stroke;
  return {
    coins: coins.map(({ colour }, index) => {
      const { x, y, pocketed } = discs[index]!;
      return { colour, x, y, pocketed };
    }),
    striker: { x: striker.x, y: striker.y, pocketed: striker.pocketed },
    touched,
    duration: time,
    events,
  };
}

/** Plays a stroke until everything rests. It trusts that the pieces are on the board and apart. */
export function simulate(coins: readonly Coin[], strike: Strike): Simulation {
  const stroke = new Stroke(coins, strike);
  while (stroke.step());
  return resultOf(stroke, coins);
}
