// The moments at which a new version may take over, which reloads the page.
import { computed, effect } from "@preact/signals";
import { appFolder } from "../shell/address.ts";
import { openDialogs } from "../shell/dialog.tsx";
import { route } from "../shell/router.ts";
import { storageState } from "../shell/storage-state.ts";

/** A tap on a page that is reloading would be lost. */
const HANDS_OFF_MS = 2000;

/** A reload would lose games that are saved nowhere. */
const isResting = computed(
  () =>
    route.value.path.length === 0 &&
    openDialogs.value.length === 0 &&
    storageState.value !== "unsaved",
);
let lastInput = -Infinity;

/** This tab is at home, with no dialog open and no hand on it. */
export function isQuiet(): boolean {
  return isResting.peek() && performance.now() - lastInput > HANDS_OFF_MS;
}

const busyLock = (): string => `parlour-busy ${appFolder()}`;

/** Tells the site's other tabs, by a shared Web Lock, whenever this one is in use. */
export function announceWhenBusy(): void {
  for (const input of ["pointerdown", "keydown", "scroll"]) {
    addEventListener(input, () => (lastInput = performance.now()), { passive: true });
  }
  effect(() => {
    if (isResting.value) return undefined;
    let release: (() => void) | undefined;
    const held = new Promise<void>((resolve) => (release = resolve));
    navigator.locks.request(busyLock(), { mode: "shared" }, () => held).catch(() => {});
    return release;
  });
}

export async function isEveryTabQuiet(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return isQuiet() && !held.some(({ name }) => name === busyLock());
}
