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
import { PHYSICS, simulate, trace } from "../physics/index.ts";
import { type CarromState, edgeOf, foulOf } from "../rules/index.ts";
import {
  type AimCorrection,
  atSpeed,
  correctAim,
  correctPower,
  type StrokeTest,
} from "./corrections.ts";
import {
  type AimChange,
  aimChange,
  differenceOf,
  OFF_THE_BOARD,
  powerFault,
} from "./difference.ts";
import { openPots } from "./open-pots.ts";
import { directRoute, followsRoute, piecesOn, type Route, routesOf } from "./route.ts";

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
  /** Which way to move the aim, and to slide the striker. */
  readonly aim?: AimChange;
  readonly slide?: "left" | "right";
  /** Given with "way": the coin didn't move. */
  readonly isUntouched?: boolean;
  /** The stroke put right, which does what was meant. */
  readonly corrected?: Strike;
}

/** An aim that is further out than this, beyond a coin's own width, was meant for something else. */
const FURTHEST_SLIP = 20 * DEGREE;
/** A place is poor when another leaves this many times the room for error. */
const MUCH_WIDER = 2.5;
/** In mm. Strikers that stand nearer than this are in the same place. */
export const SAME_PLACE = 25;
const PLACES_TRIED = 4;
/** When the power that was played works with no aim, these multiples of it are tried. */
const OTHER_POWERS = [1.5, 0.67, 2.2, 0.45, 3.3, 5, 10];
const ALL_POCKETS = [0, 1, 2, 3] as const;

/** A position, and the routes by which a stroke may do what was meant. */
class Inquiry {
  readonly state: CarromState;
  readonly coin: number;
  readonly pieces: readonly Coin[];
  readonly routes: readonly Route[];
  private readonly model: Strike | undefined;

  constructor(state: CarromState, { coin, pocket, model }: Intent) {
    this.state = state;
    this.coin = coin;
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

  /** The same stroke works without the pieces that no route uses. */
  isBlocked(strike: Strike): boolean {
    const needed = this.routes.flatMap(piecesOn);
    const cleared = this.pieces.map((piece, at) => (needed.includes(at) ? piece : OFF_THE_BOARD));
    return this.worksAmong(cleared)(strike);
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

/** The striker touched nothing, and didn't go as far as the coin is from it. */
function stopsShort({ pieces, coin }: Inquiry, strike: Strike): boolean {
  const { impacts, poseAt, duration } = trace(pieces, strike);
  const run = distance(strike, poseAt(pieces.length, duration) ?? strike);
  return impacts.length === 0 && run < distance(strike, pieces[coin] ?? strike) - STRIKER_TO_COIN;
}

function aimOrPlace(inquiry: Inquiry, strike: Strike): Diagnosis {
  const { state, pieces, coin } = inquiry;
  const aim = inquiry.aimFrom(strike);
  const best = inquiry.bestPlace();
  const elsewhere = best && distance(best.strike, strike) > SAME_PLACE ? best : undefined;
  const isShort = stopsShort(inquiry, strike);
  const power = isShort ? ({ power: "soft" } as const) : {};
  const along = (place: Point): number => toEdge(edgeOf(state.setup, state.board.seat), place).x;
  const from = ({ strike: corrected }: AimCorrection): Omit<Diagnosis, "mistake"> => ({
    corrected,
    slide: along(corrected) < along(strike) ? "left" : "right",
    ...power,
  });
  if (aim) {
    const needed = Math.max(MUCH_WIDER * aim.window, 2 * Math.abs(aim.turn));
    const isPlace = elsewhere && elsewhere.window > needed && !isShort;
    if (isPlace) return { mistake: "place", ...from(elsewhere) };
    return differenceOf(state, coin, strike, aim.strike);
  }
  const fromHere = (speed: number): Strike | undefined =>
    correctAim(atSpeed(strike, speed), inquiry.works, Math.PI)?.strike;
  const here = best && (fromHere(speedOf(best.strike)) ?? fromHere(PHYSICS.maxSpeed));
  if (elsewhere && !here) return { mistake: "place", ...from(elsewhere) };
  const rest = simulate(pieces, strike).coins[coin];
  const isUntouched = !!rest && distance(rest, pieces[coin] ?? rest) === 0;
  const change = here && { corrected: here, aim: aimChange(state, strike, here) };
  return { mistake: "way", isUntouched, ...power, ...change };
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
    if (corrected) return { mistake: "striker", corrected, power: powerFault(strike, corrected) };
    const aimed = inquiry.aimFrom(strike)?.strike;
    if (!aimed) return { mistake: "striker" };
    const found = differenceOf(state, intent.coin, strike, aimed);
    return { ...found, mistake: "striker", ...(found.mistake === "soft" && { power: "soft" }) };
  }
  if (corrected) return { mistake: powerFault(strike, corrected), corrected };
  return inquiry.isBlocked(strike) ? { mistake: "blocked" } : aimOrPlace(inquiry, strike);
}
