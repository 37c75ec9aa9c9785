// What a stroke was meant for. A record doesn't say, so each thing that it could have been aimed at
// is weighed: by how tempting it was from the striker's place, and by how near the aim came.
import {
  BOARD,
  CENTRE,
  type Coin,
  distance,
  type Edge,
  EDGES,
  fromEdge,
  pocketAt,
  POCKETS,
  type Point,
  type Strike,
  strikeFrom,
  toEdge,
} from "../board.ts";
import type { MovingPiece } from "../computer/lines.ts";
import { DEGREE, lineInto, lineToPocket, pathOf, type ShooterView } from "../computer/index.ts";
import { cross, dot, towards } from "../computer/maths.ts";
import { PHYSICS } from "../physics/index.ts";
import { firmSpeed, plainKind } from "./open-pots.ts";
import { type Contact, isSameRoute, type Route } from "./route.ts";

export type PotKind = "direct" | "cut" | "rebound" | "double";

export interface AimedPot {
  readonly kind: PotKind;
  readonly route: Route;
  /** The pot by geometry, from where the striker stood. */
  readonly strike: Strike;
  /** How far out the aim may be to either side, in radians. */
  readonly slack: number;
  readonly isOpen: boolean;
}

/** One thing that a stroke may have been aimed at: a pot, or else just a hit on a coin. */
export interface PossibleAim {
  readonly pot?: AimedPot;
  /** How likely it was to be chosen. With `ANYWHERE`, a stroke's weights add up to 1. */
  readonly weight: number;
  /** From its heading to the stroke's, and how loosely it fixes a heading, in radians. */
  readonly error: number;
  readonly spread: number;
}

/** The share of strokes that are aimed at something that is not looked for here. */
const ANYWHERE = 0.08;
/** A pot tempts by the square of its slack in degrees, up to this slack, times what follows. */
const MOST_TEMPTING = 2;
const OFF_A_FRAME = 0.15;
const BLOCKED = 0.1;
/** The queen or the last coin, when the rules say not yet. */
const NOT_YET = 0.1;
/** How tempting a mere hit is, shared among the coins, on the same scale. */
const MERE_HIT = 0.01;
/** Geometry is this far from the physics, and a player from the middle of a window, as its share. */
const LOOSENESS = 0.3;
const FAR_EDGE = 2;

interface Stance {
  readonly view: ShooterView;
  readonly from: Point;
  readonly heading: Point;
  readonly taken: readonly Route[];
}

const angleTo = (from: Point, to: Point): number => Math.atan2(cross(from, to), dot(from, to));

const WAYS: readonly { striker?: Edge; coin?: Edge }[] = [
  {},
  ...EDGES.flatMap((bank) => [{ striker: bank }, { coin: bank }]),
];

function potsOf({ view, from, heading, taken }: Stance, coin: Coin, corner: Point): PossibleAim[] {
  const index = view.coins.indexOf(coin);
  const pocket = pocketAt(fromEdge(view.edge, corner));
  const frame = (bank: Edge | undefined): Contact[] =>
    bank === undefined ? [] : [`frame ${EDGES[(bank + view.edge) % 4] ?? 0}`];
  const isWanted = view.targets.includes(coin) && view.pockets.includes(corner);
  return WAYS.flatMap((way) => {
    // A frame beside the pocket only guides a coin in.
    if (way.coin !== undefined && toEdge(way.coin, corner).y < 0) return [];
    const striker: MovingPiece = { from, isStriker: true, bank: way.striker };
    const lineAmong = (pieces: readonly Point[]): ReturnType<typeof lineInto> => {
      const onward = lineToPocket({ from: coin, isStriker: false, bank: way.coin }, corner, pieces);
      return onward && lineInto(striker, coin, onward, pieces);
    };
    const isPlain = way.striker === undefined && way.coin === undefined;
    const open = lineAmong(view.coins);
    const line = open ?? (isPlain ? lineAmong([]) : undefined);
    if (!line || line.speed > PHYSICS.maxSpeed) return [];
    if (line.heading.y < 0 && !view.standing.rules.backShotsAllowed) return [];

    const speed = firmSpeed(line);
    const velocity = { x: line.heading.x * speed, y: line.heading.y * speed };
    const contacts: Contact[] = [...frame(way.striker), `drives ${index}`, ...frame(way.coin)];
    const bankedKind = way.coin === undefined ? "rebound" : "double";
    const pot: AimedPot = {
      kind: isPlain ? plainKind(line) : bankedKind,
      route: { coin: index, pocket, contacts },
      strike: strikeFrom(view.edge, from.x, velocity),
      slack: line.window,
      isOpen: open !== undefined,
    };
    const weight =
      Math.min(MOST_TEMPTING, line.window / DEGREE) ** 2 *
      (isPlain ? 1 : OFF_A_FRAME) *
      (open || taken.some((route) => isSameRoute(route, pot.route)) ? 1 : BLOCKED) *
      (isWanted ? 1 : NOT_YET);
    return [{ pot, weight, error: angleTo(line.heading, heading), spread: LOOSENESS * pot.slack }];
  });
}

/** A coin behind the line is hit off the far frame. */
function hitOn({ view, from, heading }: Stance, coin: Coin, weight: number): PossibleAim {
  const isBehind = coin.y < from.y && !view.standing.rules.backShotsAllowed;
  const path = pathOf({ from, isStriker: true, bank: isBehind ? FAR_EDGE : undefined }, coin);
  const range = distance(from, path.via) + distance(path.via, coin);
  return { weight, error: angleTo(path.heading, heading), spread: BOARD.coinRadius / range };
}

/** `view` is the game just before the stroke. The routes `taken` by its pots were open, however narrowly. */
export function possibleAims(
  view: ShooterView,
  strike: Strike,
  taken: readonly Route[],
): PossibleAim[] {
  const velocity = toEdge(view.edge, { x: strike.vx, y: strike.vy });
  const stance = {
    view,
    from: toEdge(view.edge, strike),
    heading: towards(CENTRE, velocity),
    taken,
  };
  const { colour } = view.standing;
  const ours = view.coins.filter(
    (coin) => view.targets.includes(coin) || coin.colour === colour || coin.colour === "queen",
  );
  const aims = ours.flatMap((coin) => [
    ...POCKETS.flatMap((corner) => potsOf(stance, coin, corner)),
    hitOn(stance, coin, MERE_HIT / ours.length),
  ]);
  const total = aims.reduce((sum, { weight }) => sum + weight, 0);
  return aims.map((aim) => ({ ...aim, weight: (aim.weight * (1 - ANYWHERE)) / total }));
}

function densityOf({ weight, error, spread }: PossibleAim, degrees: number): number {
  const variance = (degrees * DEGREE) ** 2 + spread ** 2;
  return (weight * Math.exp((-0.5 * error ** 2) / variance)) / Math.sqrt(2 * Math.PI * variance);
}

/** How a player aims. */
export interface AimHabits {
  /** The standard deviation of their error, in degrees. */
  readonly degrees: number;
  /** The share of strokes in which they only hit at a coin, whatever pot is on, as a child may. */
  readonly hitting: number;
}

/** How likely an error of these degrees was to give the stroke, for each share of mere hitting. */
export function likelihoodOf(
  aims: readonly PossibleAim[],
  degrees: number,
): (hitting: number) => number {
  const hits = aims.filter(({ pot }) => !pot);
  const choosing = aims.reduce((sum, aim) => sum + densityOf(aim, degrees), 0);
  const weight = (1 - ANYWHERE) / hits.length;
  const merely = hits.reduce((sum, aim) => sum + densityOf({ ...aim, weight }, degrees), 0);
  return (hitting) => (1 - hitting) * choosing + hitting * merely + ANYWHERE / Math.PI;
}

export interface LikelyPot extends AimedPot {
  /** The chance that the stroke was meant for it. */
  readonly belief: number;
  /** How far out the stroke's aim was, in radians. */
  readonly error: number;
}

/** The pots that a player may have meant, the likeliest first. */
export function likelyPots(
  aims: readonly PossibleAim[],
  { degrees, hitting }: AimHabits,
): LikelyPot[] {
  const total = likelihoodOf(aims, degrees)(hitting) / (1 - hitting);
  return aims
    .flatMap(({ pot, ...aim }) =>
      pot ? [{ ...pot, error: Math.abs(aim.error), belief: densityOf(aim, degrees) / total }] : [],
    )
    .toSorted((a, b) => b.belief - a.belief);
}

const SURE = 0.8;

/** The pot that was meant, or nothing if that can't be told. */
export function meantPot(likely: readonly LikelyPot[]): LikelyPot | undefined {
  return likely.find(({ belief }) => belief >= SURE);
}
