import { remembered } from "./remembered.ts";

export const muted = remembered("muted", false);

let context: AudioContext | undefined;

// Browsers allow sound only after a gesture, and a phone suspends it again when it locks.
function wake(): void {
  if (muted.peek() || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext();
  if (context.state !== "running") void context.resume();
}

for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) {
  addEventListener(gesture, wake, { passive: true, capture: gesture !== "click" });
}

/** Where to play a sound now; nothing when muted, or before the first gesture. */
export function audio(): AudioContext | undefined {
  return !muted.peek() && context?.state === "running" ? context : undefined;
}
