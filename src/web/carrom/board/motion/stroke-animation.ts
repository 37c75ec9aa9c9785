// Animates a stroke: what is drawn and heard at each moment, and the clock that runs it.
import {
  type Coin,
  type CoinColour,
  distance,
  type Impact,
  type Rest,
  strikerAt,
  type StrokeTrace,
  trace,
} from "../../../../carrom/index.ts";
import { aimBetween, aimOf, STRAIGHT_AHEAD } from "../aim.ts";
import type { PieceKind } from "../art/pieces.ts";
import { type BoardDrawing, type DrawnPiece, drawnPieceOf } from "../drawing.ts";
import { between, ease, pocketNear, progress } from "../plane.ts";
import type { Aim, Playback } from "../types.ts";

export interface Sound {
  readonly kind: Impact["kind"] | "flick";
  /** In mm/s. */
  readonly speed: number;
}

export type AnimationCue = { readonly time: number } & (Sound | { readonly sunk: CoinColour });

export interface Journey {
  /** The times at which it turns sharply or starts to sink, from 0 to the stroke's end. */
  readonly corners: readonly number[];
  pieceAt(time: number): DrawnPiece;
}

/** Times are seconds. The striker is hit at 0, and a wind-up comes before that. */
export interface StrokeAnimation {
  readonly start: number;
  readonly end: number;
  readonly cues: readonly AnimationCue[];
  drawingAt(time: number): BoardDrawing;
  /** Each piece's way from the flick to the end, unless the stroke is shown as stills. */
  readonly journeys?: readonly Journey[];
}

type PiecePaths = Pick<StrokeTrace, "duration" | "impacts" | "poseAt">;
type AnimatedStroke = Pick<Playback, "strike" | "rested" | "windUp">;

const SINKING = 0.34;
const GLIDING = 0.9;
const WINDING_UP = 1.1;
const STILL = 0.3;
/** Millimetres. Any real change in the physics moves a piece by far more. */
const SAME_PLACE = 0.01;

function isSameRest(a: Rest, b: Rest | undefined): boolean {
  return a.pocketed === b?.pocketed && distance(a, b) < SAME_PLACE;
}

/** The stroke itself if it still plays out as stored, and otherwise a plain glide to its outcome. */
function pathsOf(pieces: readonly Coin[], { strike, rested }: AnimatedStroke): PiecePaths {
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
    poseAt(index, time) {
      const rest = stored[index];
      const place = rest && between(starts[index] ?? rest, rest, ease(progress(time, 0, GLIDING)));
      return place && { ...place, angle: 0, pocketed: rest.pocketed && time >= GLIDING };
    },
  };
}

function sinking(drawnPiece: DrawnPiece, share: number): DrawnPiece {
  return {
    ...drawnPiece,
    ...between(drawnPiece, pocketNear(drawnPiece), 1 - (1 - share) ** 6),
    height: -(share ** 1.5),
  };
}

/** The striker slides into place, swings onto its line, and gathers power. The guide waits for the line. */
function windUpDrawing(
  coins: readonly Coin[],
  { strike, windUp }: AnimatedStroke,
  share: number,
): BoardDrawing {
  const drawnPieces = coins.map(drawnPieceOf);
  if (!windUp)
    return { drawnPieces: [...drawnPieces, { kind: "striker", x: strike.x, y: strike.y }] };
  const { edge, guide } = windUp;
  const during = (from: number, to: number): Aim =>
    aimBetween(STRAIGHT_AHEAD, aimOf(edge, strike), ease(progress(share, from, to)));
  const aim = {
    offset: during(0, 0.3).offset,
    angle: during(0.25, 0.6).angle,
    power: during(0.62, 0.92).power,
  };
  return {
    drawnPieces: [...drawnPieces, { kind: "striker", ...strikerAt(edge, aim.offset) }],
    aimLines:
      share < 0.25
        ? []
        : [{ edge, aim, coins, guide: share >= 0.6 && guide, strike, tone: "plain" }],
    onTurn: edge,
  };
}

export function animateStroke(pieces: readonly Coin[], stroke: AnimatedStroke): StrokeAnimation {
  const paths = pathsOf(pieces, stroke);
  const kindOf = (index: number): PieceKind => pieces[index]?.colour ?? "striker";
  const drops = new Map(
    paths.impacts.flatMap(({ kind, time, pieces: [piece = 0] }) =>
      kind === "pocket" ? [[piece, time] as const] : [],
    ),
  );
  const sunk = [...drops].flatMap(([index, time]) => {
    const coin = pieces[index];
    return coin ? [{ time: time + SINKING, sunk: coin.colour }] : [];
  });
  const flick: AnimationCue = {
    time: 0,
    kind: "flick",
    speed: Math.hypot(stroke.strike.vx, stroke.strike.vy),
  };
  const end = Math.max(paths.duration + 0.15, ...[...drops.values()].map((time) => time + SINKING));
  const journeys = [...pieces, stroke.strike].map((start, index): Journey => {
    const turns = paths.impacts.filter((impact) => impact.pieces.includes(index));
    const dropTime = drops.get(index) ?? Infinity;
    const sunkTime = dropTime + SINKING;
    return {
      corners: [...new Set([0, ...turns.map(({ time }) => time), Math.min(sunkTime, end), end])],
      pieceAt(time) {
        const { x, y, angle } = paths.poseAt(index, time) ?? { ...start, angle: 0 };
        const piece = { kind: kindOf(index), x, y, spin: angle };
        if (time <= dropTime) return piece;
        return sinking(piece, time >= sunkTime ? 1 : (time - dropTime) / SINKING);
      },
    };
  });
  return {
    start: stroke.windUp ? -WINDING_UP : 0,
    end,
    cues: [flick, ...paths.impacts, ...sunk].toSorted((a, b) => a.time - b.time),
    drawingAt(time) {
      if (time < 0) return windUpDrawing(pieces, stroke, 1 + time / WINDING_UP);
      const all = journeys.map((journey) => journey.pieceAt(time));
      return { drawnPieces: all.filter(({ height }) => height !== -1) };
    },
    journeys,
  };
}

/** For reduced motion: a still of the aim, then a still of the outcome. */
export function stillsOf(animation: StrokeAnimation): StrokeAnimation {
  return {
    start: animation.start < 0 ? -3 * STILL : 0,
    end: STILL,
    cues: animation.cues.map((cue) => ({ ...cue, time: 0 })),
    drawingAt: (time) => animation.drawingAt(time < 0 ? -Number.EPSILON : animation.end),
  };
}

/** Runs an animation on elapsed time, so that it takes as long at any frame rate, or with no frames. */
export class AnimationClock {
  readonly animation: StrokeAnimation;
  time: number;
  private lastNow: number | undefined;
  private cuesPassed = 0;

  constructor(animation: StrokeAnimation) {
    this.animation = animation;
    this.time = animation.start;
  }

  get isOver(): boolean {
    return this.time >= this.animation.end;
  }

  timeAt(now: number, pace: number): number {
    const seconds = (now - (this.lastNow ?? now)) / 1000;
    return Math.min(this.animation.end, this.time + seconds * pace);
  }

  /** Moves on to `now`, in milliseconds, and gives the cues that were passed on the way. */
  advance(now: number, pace: number): AnimationCue[] {
    this.time = this.timeAt(now, pace);
    this.lastNow = now;
    const passed = this.animation.cues
      .slice(this.cuesPassed)
      .filter(({ time }) => time <= this.time);
    this.cuesPassed += passed.length;
    return passed;
  }

  /** Seconds of the animation until there is something to do: a cue, or the end. */
  get untilNextCue(): number {
    return (this.animation.cues[this.cuesPassed]?.time ?? this.animation.end) - this.time;
  }

  /** Leaves out the time up to `now`, as if the animation had stood still. */
  resume(now: number): void {
    this.lastNow = now;
  }

  skipWindUp(): void {
    this.time = Math.max(0, this.time);
  }

  skip(): void {
    this.time = this.animation.end;
  }
}
