// How far back an undo can go.
import { MAX_UNDO_SIZE, MAX_UNDO_STEPS } from "./limits.ts";
import type { UndoStep } from "./state.ts";

export function undoSize(steps: readonly UndoStep[]): number {
  return steps.reduce((sum, { size }) => sum + size, 0);
}

/** The oldest make room. A removal changes every round, so one step can be as large as them all. */
export function withStep(before: readonly UndoStep[], step: Omit<UndoStep, "size">): UndoStep[] {
  const steps = [...before, { ...step, size: JSON.stringify(step).length }].slice(-MAX_UNDO_STEPS);
  let size = undoSize(steps);
  while (size > MAX_UNDO_SIZE && steps.length > 1) size -= steps.shift()!.size;
  return steps;
}
