// Why a stroke missed. Each answer rests on a changed stroke, or a changed board, that is played
// out by the physics and works.
import {
  type Coin,
  distance,
  type Pocket,
  POCKETS,
  type Point,
  type Strike,
  STRIKER_TO_COIN,
  toEdge,
} from "../board.ts";
import { DEGREE, shooterView, speedOf, strikeOfShot } from "../computer/index.ts";
import { PHYSICS, simulate } from "../physics/index.ts";
import { type CarromState, edgeOf, foulOf } from "../rules/index.ts";
import {
  type AimCorrection,
  atSpeed,
  correctAim,
  correctPower,
  type StrokeTest,
} from "./corrections.ts";
import { openPots } from "./open-pots.ts";
import { directRoute, firstHitOf, followsRoute, piecesOn, type Route, routesOf } from "./route.ts";

/** What a stroke was meant to do. */
export interface Intent {
  /** An index of the board's pieces. */
  readonly coin: number;
  /** Without one, any pocket will do. */
  readonly pocket?: Pocket;
  /** A stroke that does it. It shows the way, where that is off a frame or another coin. */
  readonly model?: Strike;
}

/** Left and right are the shooter's, as they sit. */
export type Mistake =
  | "thin"
  | "thick"
  /** The aim was off to one side, on a pot too straight to be thin or thick. */
  | "left"
  | "right"
  /** The striker didn't meet the coin. */
  | "missed-left"
  | "missed-right"
  | "soft"
  | "hard"
  | "blocked"
  /** The coin went in, and so did the striker. */
  | "striker"
  /** No aim works from there, or the same slip would have done no harm from a better place. */
  | "place"
  | "foul"
  /** It was nothing like a stroke that works. */
  | "way";

export interface Diagnosis {
  readonly mistake: Mistake;
  /** The power was wrong as well. */
  readonly power?: "soft" | "hard";
  /** The piece that was in the way. */
  readonly blocker?: number;
  /** The stroke put right, which does what was meant. */
  readonly corrected?: Strike;
}

/** An aim that is further out than this, beyond a coin's own width, was meant for something else. */
const FURTHEST_SLIP = 20 * DEGREE;
/** The sine of 10°: a fuller hit than that is straight. */
const STRAIGHT = 0.17;
/** A place is poor when another leaves this many times the room for error. */
const MUCH_WIDER = 2.5;
/** In mm. Nearer than this to the better place is the same place. */
const SAME_PLACE = 25;
const PLACES_TRIED = 4;
/** When the power that was played works with no aim, these multiples of it are tried. */
const OTHER_POWERS = [1.5, 0.67, 2.2, 0.45, 3.3, 5, 10];
const ALL_POCKETS = [0, 1, 2, 3] as const;
/** A piece is taken off the board by putting it here, so that the others keep their numbers. */
const OFF_THE_BOARD: Point = { x: 1e4, y: 1e4 };

/** A position, and the routes by which a stroke may do what was meant. */
class Inquiry {
  readonly state: CarromState;
  readonly pieces: readonly Coin[];
  readonly routes: readonly Route[];
  private readonly model: Strike | undefined;

  constructor(state: CarromState, { coin, pocket, model }: Intent) {
    this.state = state;
    this.pieces = state.board.pieces;
    this.model = model;
    const pockets = pocket === undefined ? ALL_POCKETS : [pocket];
    const shown = model ? routesOf(this.pieces, model) : [];
    this.routes = [
      ...shown.filter((route) => route.coin === coin && pockets.includes(route.pocket)),
      ...pockets.map((each) => directRoute(coin, each)),
    ];
  }

  worksAmong(pieces: readonly Point[]): StrokeTest {
    return (strike) =>
      this.routes.some((route) => followsRoute(pieces, strike, route)) &&
      !foulOf(this.state, strike);
  }

  get works(): StrokeTest {
    return this.worksAmong(this.pieces);
  }

  /** The pieces that no route uses. */
  get bystanders(): number[] {
    const needed = this.routes.flatMap(piecesOn);
    return [...this.pieces.keys()].filter((piece) => !needed.includes(piece));
  }

  without(gone: readonly number[]): Point[] {
    return this.pieces.map((piece, at) => (gone.includes(at) ? OFF_THE_BOARD : piece));
  }

  /** The first piece without which the same stroke works. Failing one, they all were in the way. */
  blocked(strike: Strike): Diagnosis | undefined {
    const worksWithout = (gone: readonly number[]): boolean =>
      this.worksAmong(this.without(gone))(strike);
    if (!worksWithout(this.bystanders)) return undefined;
    const blocker = this.bystanders.find((piece) => worksWithout([piece]));
    return { mistake: "blocked", ...(blocker !== undefined && { blocker }) };
  }

  /** The nearest aim that works from the same place: at the same power if any does. */
  aimFrom(strike: Strike): AimCorrection | undefined {
    const speeds = [1, ...OTHER_POWERS].map((times) =>
      Math.min(PHYSICS.maxSpeed, times * speedOf(strike)),
    );
    const ranges = this.routes
      .flatMap(piecesOn)
      .map((at) => distance(strike, this.pieces[at] ?? strike));
    const furthest = FURTHEST_SLIP + (2 * STRIKER_TO_COIN) / Math.min(...ranges);
    let nearest: AimCorrection | undefined;
    for (const speed of new Set(speeds)) {
      // Another power counts only if it needs less than half as much change of aim.
      const reach = nearest ? Math.abs(nearest.turn) / 2 - nearest.window : furthest;
      nearest = correctAim(atSpeed(strike, speed), this.works, reach) ?? nearest;
    }
    return nearest;
  }

  /** The most forgiving stroke from anywhere on the line. */
  bestPlace(): AimCorrection | undefined {
    const view = shooterView(this.state);
    const direct = this.routes.flatMap(({ coin, pocket }) => {
      const [piece, corner] = [view.coins[coin], POCKETS[pocket]];
      const pots = piece && corner ? openPots(view, piece, toEdge(view.edge, corner)) : [];
      return pots.slice(0, PLACES_TRIED).map(({ shot }) => strikeOfShot(view, shot));
    });
    return [...(this.model ? [this.model] : []), ...direct]
      .flatMap((strike) => correctAim(strike, this.works, DEGREE) ?? [])
      .toSorted((a, b) => b.window - a.window)[0];
  }
}

const powerFault = (played: Strike, corrected: Strike): "soft" | "hard" =>
  speedOf(played) < speedOf(corrected) ? "soft" : "hard";

/** `played` has the speed of `corrected`, so that they differ only in aim. */
function aimFault(inquiry: Inquiry, played: Strike, corrected: Strike): Mistake {
  const { state, pieces } = inquiry;
  const edge = edgeOf(state.setup, state.board.seat);
  const across = ({ vx, vy }: Strike): number => toEdge(edge, { x: vx, y: vy }).x;
  const side = across(played) < across(corrected) ? "left" : "right";
  const [hit, wanted] = [firstHitOf(pieces, played), firstHitOf(pieces, corrected)];
  if (!hit || !wanted || hit.way !== wanted.way) {
    const unhindered = firstHitOf(inquiry.without(inquiry.bystanders), played);
    return unhindered?.way === wanted?.way ? side : `missed-${side}`;
  }
  const isOtherSide = hit.cut * Math.sign(wanted.cut) < -STRAIGHT;
  if (Math.abs(wanted.cut) < STRAIGHT || isOtherSide) return side;
  return hit.cut / wanted.cut > 1 ? "thin" : "thick";
}

function aimOrPlace(inquiry: Inquiry, strike: Strike): Diagnosis {
  const aim = inquiry.aimFrom(strike);
  const best = inquiry.bestPlace();
  const elsewhere = best && distance(best.strike, strike) > SAME_PLACE ? best : undefined;
  if (!aim) {
    const fromHere = (speed: number): boolean =>
      correctAim(atSpeed(strike, speed), inquiry.works, Math.PI) !== undefined;
    const isPlace = elsewhere && ![speedOf(elsewhere.strike), PHYSICS.maxSpeed].some(fromHere);
    return { mistake: isPlace ? "place" : "way", ...(best && { corrected: best.strike }) };
  }
  const needed = Math.max(MUCH_WIDER * aim.window, 2 * Math.abs(aim.turn));
  if (elsewhere && elsewhere.window > needed) {
    return { mistake: "place", corrected: elsewhere.strike };
  }
  const corrected = aim.strike;
  const mistake = aimFault(inquiry, atSpeed(strike, speedOf(corrected)), corrected);
  const isSamePower = Math.abs(speedOf(corrected) - speedOf(strike)) < 1;
  return { mistake, corrected, ...(!isSamePower && { power: powerFault(strike, corrected) }) };
}

/**
 * What went wrong with a stroke, or nothing if the coin went in as it was meant to, fairly and
 * without the striker. `state` is the game just before it.
 */
export function diagnose(
  state: CarromState,
  strike: Strike,
  intent: Intent,
): Diagnosis | undefined {
  const { pieces } = state.board;
  if (!pieces[intent.coin]) throw new RangeError(`The board has no piece ${intent.coin}.`);
  if (foulOf(state, strike)) return { mistake: "foul" };
  const wentIn = routesOf(pieces, strike).some(
    ({ coin, pocket }) => coin === intent.coin && pocket === (intent.pocket ?? pocket),
  );
  if (wentIn && !simulate(pieces, strike).striker.pocketed) return undefined;

  const inquiry = new Inquiry(state, intent);
  const corrected = correctPower(strike, inquiry.works);
  if (wentIn) {
    return {
      mistake: "striker",
      ...(corrected && { corrected, power: powerFault(strike, corrected) }),
    };
  }
  if (corrected) return { mistake: powerFault(strike, corrected), corrected };
  return inquiry.blocked(strike) ?? aimOrPlace(inquiry, strike);
}
