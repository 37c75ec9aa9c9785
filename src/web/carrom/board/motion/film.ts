// A stroke as something to watch: what is on the board at each moment, and what is heard.
import {
  BOARD,
  type Coin,
  type CoinColour,
  distance,
  type Impact,
  type Point,
  type Rest,
  strikerAt,
  type Trace,
  trace,
} from "../../../../carrom/index.ts";
import { aimBetween, aimOf, STRAIGHT_AHEAD } from "../aim.ts";
import type { PieceKind } from "../art/pieces.ts";
import { between, ease, progress } from "../plane.ts";
import { type Figure, figureOf, type Scene } from "../scene.ts";
import type { Aim, Playback } from "../types.ts";

export interface Sound {
  readonly kind: Impact["kind"] | "flick";
  /** In mm/s. */
  readonly speed: number;
}

export type Cue = { readonly time: number } & (Sound | { readonly sunk: CoinColour });

/** Times are seconds. The striker is hit at 0, and a wind-up comes before that. */
export interface Film {
  readonly start: number;
  readonly end: number;
  readonly cues: readonly Cue[];
  sceneAt(time: number): Scene;
}

type Path = Pick<Trace, "duration" | "impacts" | "sampleAt">;
type Stroke = Pick<Playback, "strike" | "rested" | "windUp">;

const SINKING = 0.34;
const GLIDING = 0.9;
const WINDING_UP = 1.7;
const STILL = 0.3;
/** Millimetres. Any real change in the physics moves a piece by far more. */
const SAME_PLACE = 0.01;

function isSameRest(a: Rest, b: Rest | undefined): boolean {
  return a.pocketed === b?.pocketed && distance(a, b) < SAME_PLACE;
}

/** The stroke itself if it still plays out as stored, and otherwise a plain glide to its outcome. */
function pathOf(pieces: readonly Coin[], { strike, rested }: Stroke): Path {
  const stored = [...rested.coins, rested.striker];
  const traced = trace(pieces, strike);
  if ([...traced.coins, traced.striker].every((rest, index) => isSameRest(rest, stored[index]))) {
    return traced;
  }
  const starts = [...pieces, strike];
  return {
    duration: GLIDING,
    impacts: stored.flatMap(({ x, y, pocketed }, index): Impact[] =>
      pocketed ? [{ kind: "pocket", time: GLIDING, speed: 300, pieces: [index], x, y }] : [],
    ),
    sampleAt: (time) =>
      stored.map((rest, index) => ({
        ...between(starts[index] ?? rest, rest, ease(progress(time, 0, GLIDING))),
        angle: 0,
        pocketed: rest.pocketed && time >= GLIDING,
      })),
  };
}

function sinking(figure: Figure, share: number): Figure {
  const pocket: Point = {
    x: Math.sign(figure.x) * BOARD.pocketOffset,
    y: Math.sign(figure.y) * BOARD.pocketOffset,
  };
  return { ...figure, ...between(figure, pocket, 1 - (1 - share) ** 6), height: -(share ** 1.5) };
}

/** The striker slides into place, swings onto its line, and gathers power. */
function windUpScene(coins: readonly Coin[], { strike, windUp }: Stroke, share: number): Scene {
  const figures = coins.map(figureOf);
  if (!windUp) return { figures: [...figures, { kind: "striker", x: strike.x, y: strike.y }] };
  const { edge, guide } = windUp;
  const during = (from: number, to: number): Aim =>
    aimBetween(STRAIGHT_AHEAD, aimOf(edge, strike), ease(progress(share, from, to)));
  const aim = {
    offset: during(0, 0.3).offset,
    angle: during(0.25, 0.6).angle,
    power: during(0.62, 0.92).power,
  };
  return {
    figures: [...figures, { kind: "striker", ...strikerAt(edge, aim.offset) }],
    sights: share < 0.25 ? [] : [{ edge, aim, coins, guide, tone: "plain" }],
    onTurn: edge,
  };
}

export function filmOf(pieces: readonly Coin[], stroke: Stroke): Film {
  const path = pathOf(pieces, stroke);
  const kindOf = (index: number): PieceKind => pieces[index]?.colour ?? "striker";
  const drops = new Map(
    path.impacts.flatMap(({ kind, time, pieces: [piece = 0] }) =>
      kind === "pocket" ? [[piece, time] as const] : [],
    ),
  );
  const sunk = [...drops].flatMap(([index, time]) => {
    const coin = pieces[index];
    return coin ? [{ time: time + SINKING, sunk: coin.colour }] : [];
  });
  const flick: Cue = {
    time: 0,
    kind: "flick",
    speed: Math.hypot(stroke.strike.vx, stroke.strike.vy),
  };
  return {
    start: stroke.windUp ? -WINDING_UP : 0,
    end: Math.max(path.duration + 0.15, ...[...drops.values()].map((time) => time + SINKING)),
    cues: [flick, ...path.impacts, ...sunk].toSorted((a, b) => a.time - b.time),
    sceneAt(time) {
      if (time < 0) return windUpScene(pieces, stroke, 1 + time / WINDING_UP);
      const figures = path.sampleAt(time).flatMap(({ x, y, angle }, index): Figure[] => {
        const figure = { kind: kindOf(index), x, y, spin: angle };
        const dropTime = drops.get(index) ?? Infinity;
        if (time >= dropTime + SINKING) return [];
        return [time > dropTime ? sinking(figure, (time - dropTime) / SINKING) : figure];
      });
      return { figures };
    },
  };
}

/** For reduced motion: a still of the aim, then a still of the outcome. */
export function stillsOf(film: Film): Film {
  return {
    start: film.start < 0 ? -3 * STILL : 0,
    end: STILL,
    cues: film.cues.map((cue) => ({ ...cue, time: 0 })),
    sceneAt: (time) => film.sceneAt(time < 0 ? -Number.EPSILON : film.end),
  };
}
