// When the rest of the site may be fetched without getting in the way of a first stroke.
import { route } from "../shell/router.ts";

const TICK_MS = 250;
const IDLE_TICKS = 12;
/** Carrom's menu is one tap from the board. */
const IDLE_TICKS_ON_MENU = 32;
/** A phone that is never idle must still get the site. */
const LONGEST_WAIT_MS = 30_000;

/**
 * Resolves once the page has been idle on one screen for three seconds. Time in which a slow phone
 * is still drawing, or fetching its typefaces, doesn't count.
 */
export async function settled(): Promise<void> {
  const began = performance.now();
  let screen = "";
  let idleTicks = 0;
  while (idleTicks < (screen === "carrom" ? IDLE_TICKS_ON_MENU : IDLE_TICKS)) {
    const before = performance.now();
    if (before - began > LONGEST_WAIT_MS) return;
    await new Promise((resolve) => setTimeout(resolve, TICK_MS));
    // A hidden tab's timers are always late.
    const isOnTime = performance.now() - before < 1.2 * TICK_MS;
    if (document.hidden || (isOnTime && document.fonts.status === "loaded")) idleTicks++;
    const now = route.peek().path.join("/");
    if (now !== screen) [screen, idleTicks] = [now, 0];
  }
}
