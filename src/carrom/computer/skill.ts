// A stroke as it is meant, the errors with which it is played, and the levels of skill.
// All of it is in the player's own view.
import type { Random } from "../../core/index.ts";
import type { Point } from "../board.ts";
import { PHYSICS } from "../physics/index.ts";
import { normal, rotate } from "./maths.ts";

/**
 * How a coin is to be potted: hit full; hit thin; by the striker off a frame; by the coin off a
 * frame; by way of another coin. A scatter only sets coins moving: it breaks, and frees them.
 */
export type ShotKind = "direct" | "cut" | "rebound" | "double" | "combination" | "scatter";

export interface Shot {
  readonly kind: ShotKind;
  readonly offset: number;
  /** A unit vector. */
  readonly heading: Point;
  readonly speed: number;
  /** How far the striker slides to the coin that it is aimed at. */
  readonly range: number;
}

/** The standard deviations of a player's errors: in degrees, and as a share of the speed. */
export interface Accuracy {
  readonly aim: number;
  readonly speed: number;
}

/** One stroke's errors: in radians, and as a share of the speed. */
export interface StrokeError {
  readonly turn: number;
  readonly speed: number;
}

export const NO_ERROR: StrokeError = { turn: 0, speed: 0 };
export const DEGREE = Math.PI / 180;
const SOFTEST = 20;

export function drawError(accuracy: Accuracy, random: Random): StrokeError {
  return { turn: accuracy.aim * DEGREE * normal(random), speed: accuracy.speed * normal(random) };
}

/** The velocity that a shot really gets. It is clamped, so no error makes it illegal or a foul. */
export function velocityOf(
  shot: Pick<Shot, "heading" | "speed">,
  error: StrokeError,
  backShotsAllowed: boolean,
): Point {
  const speed = Math.min(PHYSICS.maxSpeed, Math.max(SOFTEST, shot.speed * (1 + error.speed)));
  const { x, y } = rotate(shot.heading, error.turn);
  return { x: x * speed, y: (backShotsAllowed ? y : Math.max(0, y)) * speed };
}

/** Weakest first. A level is stored by its name, never by its place here. */
export const LEVELS = ["learner", "beginner", "club", "master", "champion"] as const;
export type Level = (typeof LEVELS)[number];

/** Levels differ in what they can do. Only Learner also thinks less. */
export interface Skill {
  readonly accuracy: Accuracy;
  /** The strokes that it looks for. Every level scatters to break, and when it sees no pot. */
  readonly repertoire: readonly ShotKind[];
  /** The hardest that it means to strike, in mm/s. */
  readonly power: number;
  /** It looks no further than this, however much work it is given. */
  readonly mostWork?: number;
  /** It never plays safe by missing everything, which a child would take for a thrown game. */
  readonly alwaysTries?: boolean;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  learner: {
    accuracy: { aim: 4.5, speed: 0.25 },
    repertoire: ["direct", "cut"],
    power: 1700,
    mostWork: 6000,
    alwaysTries: true,
  },
  beginner: {
    accuracy: { aim: 3, speed: 0.15 },
    repertoire: ["direct", "cut"],
    power: 2400,
  },
  club: {
    accuracy: { aim: 1.3, speed: 0.08 },
    repertoire: ["direct", "cut", "rebound", "scatter"],
    power: 3400,
  },
  master: {
    accuracy: { aim: 0.6, speed: 0.05 },
    repertoire: ["direct", "cut", "rebound", "double", "scatter"],
    power: 4200,
  },
  champion: {
    accuracy: { aim: 0.2, speed: 0.025 },
    repertoire: ["direct", "cut", "rebound", "double", "combination", "scatter"],
    power: 5000,
  },
};

/** Work is counted in the physics' events, not by a clock. A desktop does about this much a second. */
export const WORK_PER_SECOND = 30_000_000;

/** How long the computer thinks about a stroke. */
export const STROKE_SECONDS = 0.5;
