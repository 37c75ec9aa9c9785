import type { Hand, ShotKind } from "./shot.ts";

export const LEVELS = ["beginner", "club", "master", "champion"] as const;
export type Level = (typeof LEVELS)[number];

/** Levels differ in what they can do, never in how long they think. */
export interface Skill {
  readonly hand: Hand;
  /** The strokes that it looks for. Every level scatters to break, and when it sees no pot. */
  readonly repertoire: readonly ShotKind[];
  /** The hardest that it means to strike, in mm/s. */
  readonly power: number;
}

export const SKILLS: Readonly<Record<Level, Skill>> = {
  beginner: {
    hand: { aim: 3, speed: 0.15 },
    repertoire: ["direct", "cut"],
    power: 2400,
  },
  club: {
    hand: { aim: 1.3, speed: 0.08 },
    repertoire: ["direct", "cut", "rebound", "scatter"],
    power: 3400,
  },
  master: {
    hand: { aim: 0.6, speed: 0.05 },
    repertoire: ["direct", "cut", "rebound", "double", "scatter"],
    power: 4200,
  },
  champion: {
    hand: { aim: 0.2, speed: 0.025 },
    repertoire: ["direct", "cut", "rebound", "double", "combination", "scatter"],
    power: 5000,
  },
};

/** Work is counted in the physics' events, not by a clock. A desktop does about this much a second. */
export const WORK_PER_SECOND = 30_000_000;

/** How long the computer thinks about a stroke. */
export const STROKE_SECONDS = 0.5;
