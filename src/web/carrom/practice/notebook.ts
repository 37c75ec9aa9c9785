// The positions that practice has passed through, latest last. A stroke is noted on the position
// that it was played from.
import { computed } from "@preact/signals";
import { type Strike } from "../../../carrom/index.ts";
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

const PAGES_KEPT = 100;

export const freshRandom = (): Random => seededRandom(Math.floor(Math.random() * 2 ** 32));

const isReadable = (code: unknown): boolean => typeof code === "string" && decodeExercise(code).ok;

let hasWarned = false;

function warnUnsaved(): void {
  if (!hasWarned) toast("This browser isn't saving practice positions. Use Share to keep one.");
  hasWarned = true;
}

const pages = rememberedPerTab<readonly string[]>(
  "carrom.practice",
  [encodeExercise({ setup: firstSetup(freshRandom()) })],
  (stored) => Array.isArray(stored) && stored.length > 0 && stored.every(isReadable),
  warnUnsaved,
);

function pageAt(index: number): Exercise | undefined {
  const read = decodeExercise(pages.value.at(index) ?? "");
  return read.ok ? read.value : undefined;
}

export const current = computed(() => pageAt(-1) ?? { setup: firstSetup(freshRandom()) });
export const canUndo = computed(() => pages.value.length > 1);
export const lastStrike = computed(() => pageAt(-2)?.strike);

/** Goes on to a new position, by way of `played` if a stroke led there. */
export function turnTo(next: Exercise, played?: Strike): void {
  const left = encodeExercise({ setup: current.value.setup, strike: played });
  pages.value = [...pages.value.slice(0, -1), left, encodeExercise(next)].slice(-PAGES_KEPT);
}

export function setUp(setup: PracticeSetup): void {
  turnTo({ setup });
}

/** Goes back one position. Its stroke stays lined up only if it is to be tried again. */
export function turnBack({ keepStroke }: { keepStroke: boolean }): void {
  const earlier = pageAt(-2);
  if (!earlier) return;
  const page = encodeExercise(keepStroke ? earlier : { setup: earlier.setup });
  pages.value = [...pages.value.slice(0, -2), page];
}
