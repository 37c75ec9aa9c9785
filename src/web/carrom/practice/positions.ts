// The practice positions: how one leads to the next, and the history that Undo walks back through.
import { computed } from "@preact/signals";
import {
  BOARD,
  carrom,
  type CarromState,
  type Coin,
  flower,
  positionOf,
  setupFor,
  type Strike,
} from "../../../carrom/index.ts";
import type { Random } from "../../../core/index.ts";
import { phrase } from "../../../words/index.ts";
import { toast } from "../../shell/messages.tsx";
import { rememberedPerTab } from "../../shell/remembered.ts";
import { freePlaceNear } from "../board/input/arranging.ts";
import { freshRandom } from "../fresh-random.ts";
import {
  decodeExercise,
  encodeExercise,
  type Exercise,
  type PracticeSetup,
  practiceSetup,
} from "./position-code.ts";

/** Back shots are allowed, so that every kind of stroke can be practised. */
function firstSetup(random: Random): PracticeSetup {
  const family = setupFor("family");
  const setup = { ...family, rules: { ...family.rules, backShotsAllowed: true } };
  return practiceSetup(setup, { pieces: flower(0, random) });
}

/** The same player among other pieces, out of a full set. What is off the board is worked out afresh. */
export function rearranged(setup: PracticeSetup, pieces: readonly Coin[]): PracticeSetup {
  const { seat, breaker } = carrom.start(setup).board;
  const hasQueen = pieces.some(({ colour }) => colour === "queen");
  const { coins: _coins, ...withFullSet } = setup.rules;
  const { handicaps: _handicaps, ...even } = setup;
  const rules = { ...withFullSet, queen: setup.rules.queen || hasQueen };
  return { ...even, rules, position: { pieces, seat, breaker } };
}

/** The same seat with the other colour, since the side that broke plays white. */
export function withColoursSwapped(setup: PracticeSetup): PracticeSetup {
  const { seat, breaker, pieces } = carrom.start(setup).board;
  const position = { pieces, seat, breaker: (breaker + 1) % setup.players };
  return { ...rearranged(setup, pieces), position };
}

/** Practice goes on with whatever is left, even after a stroke that would have ended a board. */
export function following(setup: PracticeSetup, after: CarromState): PracticeSetup {
  if (after.phase !== "stroke") return rearranged(setup, after.board.pieces);
  return { ...setup, position: positionOf(after) };
}

export function scattered(random: Random): Coin[] {
  const spread = (): number => (2 * random.fraction() - 1) * (BOARD.innerBaseLine - 30);
  const pieces: Coin[] = [];
  for (const { colour } of flower()) {
    pieces.push({ colour, ...freePlaceNear({ x: spread(), y: spread() }, pieces) });
  }
  return pieces;
}

const POSITIONS_KEPT = 100;

const isReadable = (code: unknown): boolean => typeof code === "string" && decodeExercise(code).ok;

let hasWarned = false;

function warnUnsaved(): void {
  if (!hasWarned) toast(phrase("practice-unsaved"));
  hasWarned = true;
}

const positions = rememberedPerTab<readonly string[]>(
  "carrom.practice",
  [encodeExercise({ setup: firstSetup(freshRandom()) })],
  (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isReadable),
  warnUnsaved,
);

function exerciseAt(index: number): Exercise | undefined {
  const read = decodeExercise(positions.value.at(index) ?? "");
  return read.ok ? read.value : undefined;
}

export const current = computed(() => exerciseAt(-1) ?? { setup: firstSetup(freshRandom()) });
export const canUndo = computed(() => positions.value.length > 1);
export const lastStrike = computed(() => exerciseAt(-2)?.strike);

/** Goes on to a new position, and notes the stroke `played`, if any, on the one that it left. */
export function pushPosition(next: Exercise, played?: Strike): void {
  const left = encodeExercise({ setup: current.value.setup, strike: played });
  positions.value = [...positions.value.slice(0, -1), left, encodeExercise(next)].slice(
    -POSITIONS_KEPT,
  );
}

export function setUp(setup: PracticeSetup): void {
  pushPosition({ setup });
}

/** Goes back one position. Its stroke stays lined up only if it is to be tried again. */
export function popPosition({ keepStroke }: { keepStroke: boolean }): void {
  const earlier = exerciseAt(-2);
  if (!earlier) return;
  const position = encodeExercise(keepStroke ? earlier : { setup: earlier.setup });
  positions.value = [...positions.value.slice(0, -2), position];
}
