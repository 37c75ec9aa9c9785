// Finds a stroke's themes in the physics' trace of it.
import { type Coin, distance, isBehindLine, type Point, type Strike } from "../board.ts";
import { type Impact, type StrokeTrace, trace } from "../physics/index.ts";
import type { Goal } from "./goal.ts";
import type { PuzzleTask } from "./puzzle.ts";
import { PUZZLE_THEMES, type PuzzleTheme } from "./themes.ts";

/** The cosine of 20°: a thinner hit is a cut. */
const FULL_HIT = 0.94;
/** A coin that meets a frame nearer than this to its pocket, in mm, has only brushed it. */
const BRUSHING = 100;
/** So has one that meets it at an angle with a sine below this, about 15°. */
const SHALLOW = 0.25;
/** A long pot's coin slides at least this far, in mm. */
const LONG = 400;

/** How a coin came to drop. */
export interface PotPath {
  /** The coins that were hit on the way, as indexes, ending with this one. */
  readonly coins: readonly number[];
  /** The frames that the striker met before it sent the coin on its way. */
  readonly rebounds: number;
  /** The frames that the coin met, but for any that it only brushed. */
  readonly doubles: number;
  /** Another coin set it going, or it went in off one. */
  readonly isCannon: boolean;
  /** The striker came to it off another coin. */
  readonly isGlance: boolean;
  /** The striker hit it more than once. */
  readonly isChased: boolean;
  /** The cosine of the angle between the striker's way and the coin's: 1 is a full hit. */
  readonly fullness: number;
  /** From where it lay to its pocket, in mm. */
  readonly length: number;
  /** From where the striker stood to the first thing that it met, in mm. */
  readonly run: number;
}

function cosineAt(from: Point, at: Point, to: Point): number {
  const dot = (at.x - from.x) * (to.x - at.x) + (at.y - from.y) * (to.y - at.y);
  return dot / (distance(from, at) * distance(at, to) || 1);
}

function potPathOf(stroke: StrokeTrace, coin: number): PotPath | undefined {
  const striker = stroke.coins.length;
  const impactsOf = (piece: number): Impact[] =>
    stroke.impacts.filter(({ pieces }) => pieces.includes(piece));
  const own = impactsOf(coin);
  const [first, drop] = [own[0], own.at(-1)];
  if (!first || drop?.kind !== "pocket") return undefined;

  const leadUp = impactsOf(striker).filter(({ time }) => time <= first.time);
  const hits = own.filter(({ kind }) => kind === "disc");
  const met = [...leadUp, ...hits].flatMap(({ pieces }) => pieces);
  const isStruck = first.pieces.includes(striker);
  const at = (piece: number, time: number): Point => stroke.poseAt(piece, time) ?? first;
  const lay = at(coin, 0);
  const isBounce = (impact: Impact, index: number): boolean => {
    const from = own[index - 1];
    if (impact.kind !== "frame" || !from || distance(impact, drop) < BRUSHING) return false;
    const start = at(coin, from.time);
    const isSide = Math.abs(impact.x) > Math.abs(impact.y);
    const inwards = Math.abs(isSide ? impact.x - start.x : impact.y - start.y);
    return inwards >= SHALLOW * distance(start, impact);
  };
  return {
    coins: [...new Set(met.filter((piece) => piece !== striker && piece !== coin)), coin],
    rebounds: leadUp.filter(({ kind }) => kind === "frame").length,
    doubles: own.filter(isBounce).length,
    isCannon: hits.some(({ pieces }) => !pieces.includes(striker)),
    isGlance: isStruck && leadUp.some((it) => it.kind === "disc" && it !== first),
    isChased: hits.filter(({ pieces }) => pieces.includes(striker)).length > 1,
    fullness: cosineAt(at(striker, leadUp.at(-2)?.time ?? 0), at(striker, first.time), lay),
    length: distance(lay, drop),
    run: distance(at(striker, 0), at(striker, leadUp[0]?.time ?? 0)),
  };
}

/** The paths of the coins that a first stroke pots towards its goal. */
export function potPathsOf({ pieces, goal }: PuzzleTask, strike: Strike): PotPath[] {
  const stroke = trace(pieces, strike);
  const counts = ({ colour }: Coin, index: number): boolean =>
    goal.kind === "pot" ? index === goal.coin : colour !== "black";
  return pieces.flatMap((piece, index) => (counts(piece, index) && potPathOf(stroke, index)) || []);
}

const GOAL_THEMES: Readonly<Record<Goal["kind"], PuzzleTheme | undefined>> = {
  pot: undefined,
  "pot-two": "two",
  queen: "queen",
  finish: "finish",
};

/** The themes of a puzzle that is begun with this stroke. */
export function themesOf(task: PuzzleTask, strike: Strike): PuzzleTheme[] {
  const found = new Set([GOAL_THEMES[task.goal.kind]]);
  for (const path of potPathsOf(task, strike)) {
    const { rebounds, doubles, isCannon, isGlance } = path;
    const coin = task.pieces[path.coins.at(-1) ?? 0];
    if (rebounds > 0) found.add("rebound");
    if (doubles > 0) found.add("double");
    if (isCannon) found.add("cannon");
    if (isGlance) found.add("glance");
    if (coin && isBehindLine(0, coin)) found.add("back-coin");
    if (doubles === 0 && path.length >= LONG) found.add("long");
    if (rebounds + doubles === 0 && !isCannon && !isGlance) {
      found.add(path.fullness < FULL_HIT ? "cut" : "straight");
    }
  }
  return PUZZLE_THEMES.filter((theme) => found.has(theme));
}
