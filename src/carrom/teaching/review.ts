// The few moments of one player's board that are worth a look.
import { seededRandom } from "../../core/index.ts";
import { shooterView } from "../computer/index.ts";
import type { LessonId } from "../lessons/index.ts";
import { simulate } from "../physics/index.ts";
import { type PossibleAim, possibleAims } from "./intent.ts";
import { lessonToPractise } from "./lesson-for.ts";
import {
  type Finding,
  findingOf,
  guessOf,
  type StruckStroke,
  type WeighedFinding,
} from "./moment.ts";
import { routesOf } from "./route.ts";
import { estimateSteadiness, type Steadiness } from "./steadiness.ts";

export type Moment = Finding & {
  /** An index of the strokes that were reviewed. */
  readonly stroke: number;
  readonly isStrikerIn?: boolean;
};

export interface BoardReview {
  readonly steadiness: Steadiness;
  /** The best stroke first, and then the others as they were played. */
  readonly moments: readonly Moment[];
  /** The one lesson to practise, if a moment shows a fault. */
  readonly lesson: LessonId | undefined;
}

const MOST_MOMENTS = 5;
/** Good tries only fill a review up to this many moments. */
const MOST_WITH_TRIES = 4;
/** Long guesses only fill it up to this many. */
const MOST_WITH_GUESSES = 2;
const MOST_OF_A_KIND = 2;
const MOST_TRIES = 3;
const SEED = 1;

type Candidate = WeighedFinding & { readonly stroke: number };

/** Two moments with the same point would say the same thing twice. */
function pointOf(finding: Finding): string {
  if (finding.kind === "rule") return finding.rule;
  if (!("diagnosis" in finding)) return finding.kind;
  return `${finding.kind} ${finding.diagnosis.mistake.replace(/left|right/, "aside")}`;
}

function hasRoom(chosen: readonly Finding[], { finding: next, weight }: Candidate): boolean {
  const ofKind = chosen.filter(({ kind }) => kind === next.kind).length;
  if (chosen.some((it) => pointOf(it) === pointOf(next))) return false;
  if (next.kind === "guess" && weight < 0) return chosen.length < MOST_WITH_GUESSES;
  if (next.kind === "try" || next.kind === "guess")
    return chosen.length < MOST_WITH_TRIES && ofKind < MOST_TRIES;
  return chosen.length < MOST_MOMENTS && ofKind < MOST_OF_A_KIND;
}

function choose(candidates: readonly Candidate[]): Moment[] {
  const rank = ({ kind }: Finding): number => (kind === "best" ? 0 : 1);
  const chosen: Moment[] = [];
  for (const each of candidates.toSorted(
    (a, b) => rank(a.finding) - rank(b.finding) || b.weight - a.weight,
  )) {
    if (hasRoom(chosen, each)) chosen.push({ ...each.finding, stroke: each.stroke });
  }
  return chosen.toSorted((a, b) => rank(a) - rank(b) || a.stroke - b.stroke);
}

/** A break is aimed at no pot, so it says nothing of the hand. */
export function aimsOf({ before, strike }: StruckStroke): PossibleAim[] {
  if (before.board.breakTries !== null) return [];
  return possibleAims(shooterView(before), strike, routesOf(before.board.pieces, strike));
}

/**
 * Reviews one player's strokes on one board. Their `otherStrokes` only help to judge their hand.
 * It counts no time and draws from a fixed seed, so the same strokes get the same review.
 */
export function reviewBoard(
  strokes: readonly StruckStroke[],
  otherStrokes: readonly StruckStroke[] = [],
  onProgress?: (strokesDone: number) => void,
): BoardReview {
  const aims = strokes.map(aimsOf);
  const steadiness = estimateSteadiness([...aims, ...otherStrokes.map(aimsOf)]);
  const candidates = strokes.flatMap((each, stroke) => {
    const found = findingOf(each, aims[stroke] ?? [], steadiness, seededRandom(SEED, stroke));
    onProgress?.(stroke + 1);
    return found ? [{ ...found, stroke }] : [];
  });
  const reviewOf = (found: readonly Candidate[]): BoardReview => {
    const moments = choose(found).map((moment) => {
      const { before, strike } = strokes[moment.stroke]!;
      return { ...moment, isStrikerIn: simulate(before.board.pieces, strike).striker.pocketed };
    });
    const findings = found.map(({ finding }) => finding);
    return { steadiness, moments, lesson: lessonToPractise(moments, findings) };
  };
  const review = reviewOf(candidates);
  if (review.moments.length >= MOST_WITH_GUESSES) return review;
  const guesses = strokes.flatMap((each, stroke) => {
    if (candidates.some((known) => known.stroke === stroke)) return [];
    const found = guessOf(each, aims[stroke] ?? [], steadiness, seededRandom(SEED, stroke));
    return found ? [{ ...found, stroke }] : [];
  });
  return reviewOf([...candidates, ...guesses]);
}
