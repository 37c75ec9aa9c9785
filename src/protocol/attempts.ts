// What is kept of a try at a lesson, a puzzle or a drill. It is stored, so only add to it.
import type { DrillName } from "../carrom/index.ts";
import { wholeNumber, z } from "./zod.ts";

/** A position of a lesson was passed. */
export interface LessonAttempt {
  readonly kind: "lesson";
  readonly lesson: string;
  readonly step: number;
}

/** Only the first try at a puzzle is rated. Seeing the answer is a failure. */
export interface PuzzleAttempt {
  readonly kind: "puzzle";
  readonly puzzle: string;
  /** The puzzle's rating. It is kept here, so that new grades change no old result. */
  readonly grade: number;
  readonly themes: readonly string[];
  readonly solved: boolean;
  /** The date, as YYYY-MM-DD, whose daily puzzle it was. */
  readonly daily?: string | undefined;
  /** The answer had been shown in this sitting. */
  readonly sawAnswer?: true | undefined;
  /** It followed a miss in the same sitting, so the puzzle still comes back. */
  readonly afterMiss?: true | undefined;
}

export interface DrillAttempt {
  readonly kind: "drill";
  readonly drill: DrillName;
  /** The pieces potted in a slam's one turn, or the misses in a clearance. */
  readonly score: number;
}

export type Attempt = LessonAttempt | PuzzleAttempt | DrillAttempt;

/** Of a lesson, a puzzle or a theme. They are short, since progress lists all that were tried. */
const name = z.string().check(z.regex(/^[\w-]{1,12}$/));

export const attemptSchema: z.ZodMiniType<Attempt> = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("lesson"), lesson: name, step: wholeNumber(0, 99) }),
  z.strictObject({
    kind: z.literal("puzzle"),
    puzzle: name,
    grade: z.number().check(z.gte(0), z.lte(4000)),
    themes: z.array(name).check(z.maxLength(8)),
    solved: z.boolean(),
    daily: z.optional(z.iso.date()),
    sawAnswer: z.optional(z.literal(true)),
    afterMiss: z.optional(z.literal(true)),
  }),
  z.strictObject({
    kind: z.literal("drill"),
    drill: z.enum(["slam", "clearance"]),
    score: wholeNumber(0, 100_000),
  }),
]);
