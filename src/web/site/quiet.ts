// The moments at which a new version may take over, which reloads the page.
//
// In Chromium, a request from any tab that wakes the old worker as it is being stopped stalls the
// new one. So tabs share one Web Lock while they may be fetching, and a take-over has it alone. A
// tab that is opened or tapped at that very moment can still delay it.
import { computed, effect, signal } from "@preact/signals";
import { appFolder } from "../shell/address.ts";
import { openDialogs } from "../shell/dialog.tsx";
import { route } from "../shell/router.ts";
import { storageState } from "../shell/storage-state.ts";

/** A tap on a page that is reloading would be lost, and home fetches its pictures as it opens. */
const HANDS_OFF_MS = 2000;

/** A reload would lose games that are saved nowhere. */
const isResting = computed(
  () =>
    route.value.path.length === 0 &&
    openDialogs.value.length === 0 &&
    storageState.value !== "unsaved",
);

/** This tab is at home with no dialog open, and is hidden or has been left alone for a while. */
export const isQuiet = signal(false);
let handsOffTimer: number | undefined;

function restartQuietWait(): void {
  clearTimeout(handsOffTimer);
  // A hidden tab's timers may be stopped, and it would then hold up the others.
  isQuiet.value = isResting.value && document.hidden;
  if (!isResting.value) return;
  handsOffTimer = window.setTimeout(() => (isQuiet.value = true), HANDS_OFF_MS);
}

const busyLock = (): string => `parlour-busy ${appFolder()}`;

/** Tells the site's other tabs whenever this one is not quiet. */
export function announceWhenBusy(): void {
  for (const input of ["pointerdown", "keydown", "scroll", "visibilitychange"]) {
    addEventListener(input, restartQuietWait, { passive: true });
  }
  effect(restartQuietWait);
  effect(() => {
    if (isQuiet.value) return undefined;
    let release: (() => void) | undefined;
    const held = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(busyLock(), { mode: "shared" }, () => held).catch(() => {});
    return release;
  });
}

/** Holds off any take-over until the work ends. The work is skipped if one has begun. */
export async function unlessTakingOver(work: () => Promise<void>): Promise<void> {
  const options: LockOptions = { mode: "shared", ifAvailable: true };
  await navigator.locks.request(busyLock(), options, (lock) => lock && work());
}

/** The take-over is skipped if any tab is busy, or has begun one itself. */
export async function ifEveryTabIsQuiet(takeOver: () => Promise<unknown>): Promise<void> {
  await navigator.locks.request(busyLock(), { ifAvailable: true }, (lock) => lock && takeOver());
}
