// The positions that practice has passed through, latest last. A stroke is noted on the position
// that it was played from.
import { computed } from "@preact/signals";
import type { Strike } from "../../../carrom/index.ts";
import { type Random, seededRandom } from "../../../core/index.ts";
import { toast } from "../../shell/messages.tsx";
import { rememberedPerTab } from "../../shell/remembered.ts";
import {
  decodeExercise,
  encodeExercise,
  type Exercise,
  type PracticeSetup,
} from "./position-code.ts";
import { firstSetup } from "./positions.ts";

const POSITIONS_KEPT = 100;

export const freshRandom = (): Random => seededRandom(Math.floor(Math.random() * 2 ** 32));

const isReadable = (code: unknown): boolean => typeof code === "string" && decodeExercise(code).ok;

let hasWarned = false;

function warnUnsaved(): void {
  if (!hasWarned) toast("This browser isn't saving practice positions. Use Share to keep one.");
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

/** Goes on to a new position, by way of `played` if a stroke led there. */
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
