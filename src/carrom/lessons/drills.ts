// The two drills. A run is its flower and its strokes, and all else is worked out from those.
import { seededRandom } from "../../core/index.ts";
import { flower, type Strike } from "../board.ts";
import { carrom, type CarromState, rulesFor, setupFor } from "../rules/index.ts";
import { BREAK_TRIES } from "../rules/position.ts";
import { type PlayedStroke, strokeFrom } from "./played-stroke.ts";

export type DrillName = "slam" | "clearance";

export interface DrillRun {
  /** It racks the flower, as by hand. */
  readonly seed: number;
  /** How far the flower was turned, in radians anticlockwise. */
  readonly turn: number;
  readonly strikes: readonly Strike[];
}

export interface DrillStanding {
  readonly state: CarromState;
  /** The whites and the covered queen of a slam, or the misses of a clearance. */
  readonly score: number;
  readonly isOver: boolean;
  /** The last stroke potted nothing, or potted the striker. */
  readonly hasMissed: boolean;
}

/** Nine whites and the queen. */
export const FULL_SLAM = 10;

/** A slam is white's first turn by the Laws. A clearance is Freestyle, so any colour counts. */
function startOf(drill: DrillName, { seed, turn }: DrillRun): CarromState {
  const pieces = flower(turn, seededRandom(seed));
  if (drill === "clearance") {
    return carrom.start(setupFor("freestyle", { practice: true, position: { pieces } }));
  }
  const rules = rulesFor("family", { backShots: true });
  return carrom.start(setupFor("family", { rules, position: { pieces, breakTries: BREAK_TRIES } }));
}

function isMiss({ outcome }: PlayedStroke): boolean {
  return outcome.striker.pocketed || !outcome.coins.some(({ pocketed }) => pocketed);
}

/** The board after a stroke, but with the same player at it, even if Freestyle's half is passed. */
function stayingPut({ before, after }: PlayedStroke): CarromState {
  return { ...before, board: { ...after.board, seat: before.board.seat } };
}

function afterSlamStroke(stroke: PlayedStroke): DrillStanding {
  const [event] = stroke.events;
  const state = stayingPut(stroke);
  const { trays, queen } = state.board;
  const score = trays[0].white + Number(queen.status === "covered");
  const isOver = !(event?.type === "stroke" && event.ruling.turnGoesOn);
  return { state, score, isOver, hasMissed: isMiss(stroke) };
}

function afterClearingStroke(stroke: PlayedStroke, misses: number): DrillStanding {
  const state = stayingPut(stroke);
  const hasMissed = isMiss(stroke);
  const isOver = state.board.pieces.length === 0;
  return { state, score: misses + Number(hasMissed), isOver, hasMissed };
}

/** Nothing, if the run has a stroke that the rules refuse or that comes after its end. */
export function drillStanding(drill: DrillName, run: DrillRun): DrillStanding | undefined {
  let standing = { state: startOf(drill, run), score: 0, isOver: false, hasMissed: false };
  for (const strike of run.strikes) {
    const played = strokeFrom(standing.state, strike);
    if (standing.isOver || !played.ok) return undefined;
    standing =
      drill === "slam"
        ? afterSlamStroke(played.value)
        : afterClearingStroke(played.value, standing.score);
  }
  return standing;
}

/** A slam of nothing is no best. */
export function beatsBest(drill: DrillName, score: number, best: number | null): boolean {
  return drill === "slam" ? score > (best ?? 0) : score < (best ?? Infinity);
}
