import { signal, type ReadonlySignal } from "@preact/signals";

/** Whether a media query matches, kept up to date. Call it once, at the top of a module. */
export function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

export const reducedMotion = mediaQuery("(prefers-reduced-motion: reduce)");
