// The straight pots and cuts that geometry finds open, in the shooter's view.
import { type Coin, type Pocket, pocketAt, type Point, fromEdge, strikerAt } from "../board.ts";
import {
  lineInto,
  lineToPocket,
  type ShooterView,
  type Shot,
  type ShotLine,
} from "../computer/index.ts";
import { PHYSICS } from "../physics/index.ts";

const OFFSET_STEP = 12;
/** A pot is struck this much harder than the coin needs. */
const FIRMNESS = 1.5;
/** The cosine of 15°: a thinner hit is a cut. */
const FULL_HIT = 0.966;

export interface OpenPot {
  /** An index of the pieces, and the pocket as the board numbers it. */
  readonly coin: number;
  readonly pocket: Pocket;
  readonly shot: Shot & { readonly kind: "direct" | "cut" };
  /** How far out the aim may be to either side, in radians. */
  readonly slack: number;
}

export const firmSpeed = ({ speed }: ShotLine): number =>
  Math.min(PHYSICS.maxSpeed, speed * FIRMNESS);

export const plainKind = ({ fullness }: ShotLine): "direct" | "cut" =>
  fullness < FULL_HIT ? "cut" : "direct";

/** The pot of one of the view's coins from one place, unless one of the obstacles is in its way. */
export function openPot(
  view: ShooterView,
  coin: Coin,
  corner: Point,
  offset: number,
  obstacles: readonly Point[] = view.coins,
): OpenPot | undefined {
  const onward = lineToPocket({ from: coin, isStriker: false }, corner, obstacles);
  const striker = { from: strikerAt(0, offset), isStriker: true };
  const line = onward && lineInto(striker, coin, onward, obstacles);
  if (!line || line.speed > PHYSICS.maxSpeed) return undefined;
  if (line.heading.y < 0 && !view.standing.rules.backShotsAllowed) return undefined;
  return {
    coin: view.coins.indexOf(coin),
    pocket: pocketAt(fromEdge(view.edge, corner)),
    shot: {
      kind: plainKind(line),
      offset,
      heading: line.heading,
      speed: firmSpeed(line),
      range: line.length,
    },
    slack: line.window,
  };
}

function offsetsOf({ stretches }: ShooterView): number[] {
  return stretches.flatMap(({ from, to }) => {
    const steps = Math.ceil((to - from) / OFFSET_STEP);
    return [...Array.from({ length: steps }, (_, at) => from + (at * (to - from)) / steps), to];
  });
}

/** One coin's pots into one pocket from all along the line, the most forgiving first. */
export function openPots(view: ShooterView, coin: Coin, corner: Point): OpenPot[] {
  return offsetsOf(view)
    .flatMap((offset) => openPot(view, coin, corner, offset) ?? [])
    .toSorted((a, b) => b.slack - a.slack);
}
