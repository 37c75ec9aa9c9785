// Installing the site as an app: the browser's own prompt, or the steps where it has none.
import { signal } from "@preact/signals";
import { type Phrase, phrase } from "../../words/index.ts";
import { showNotice } from "../shell/notices.tsx";
import { recall, remember } from "../shell/remembered.ts";
import { route } from "../shell/router.ts";

/** Chromium's `beforeinstallprompt`, which no standard describes. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

const OFFERED = "install-offered";
/** The result has the screen to itself for this long. */
const OFFER_DELAY_MS = 2500;

/** There while the browser will install the site if asked. */
export const installPrompt = signal<InstallPromptEvent | null>(null);

export function listenForInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // Otherwise the browser's own banner would cover the first game.
    event.preventDefault();
    installPrompt.value = event as InstallPromptEvent;
  });
  addEventListener("appinstalled", () => (installPrompt.value = null));
}

/** A prompt can be shown once. If it is declined, the browser sends another. */
export function install(): void {
  installPrompt
    .peek()
    ?.prompt()
    .catch(() => {});
  installPrompt.value = null;
}

/** The page is running as the installed app. */
export function isInstalled(): boolean {
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

/** Safari, and every browser on an iPhone or iPad. */
export function installsByHand(): boolean {
  return navigator.vendor.startsWith("Apple");
}

/** Safari's way to install, as a sentence. */
export function installSteps(): Phrase {
  return navigator.maxTouchPoints > 0 ? phrase("site-steps-phone") : phrase("site-steps-mac");
}

/** Safari gives the installed app storage of its own. */
export const GAMES_STAY_BEHIND = phrase("site-back-up-first");

function showOffer(): void {
  if (recall(OFFERED) || isInstalled() || !isSecureContext) return;
  if (!installPrompt.peek() && !installsByHand()) return;
  remember(OFFERED, true);
  function accept(): void {
    hide();
    install();
  }
  const hide = showNotice(
    installPrompt.peek()
      ? { message: phrase("site-offer"), action: { label: phrase("site-install"), run: accept } }
      : { message: [installSteps(), GAMES_STAY_BEHIND] },
  );
  const shownAt = route.peek();
  const stop = route.subscribe((now) => {
    if (now === shownAt) return;
    hide();
    stop();
  });
}

/** Call it when a game has ended. It offers once on a device, and never over the next game. */
export function offerToInstall(): void {
  const ended = route.peek();
  setTimeout(() => {
    if (route.peek() === ended || route.peek().path.length === 0) showOffer();
  }, OFFER_DELAY_MS);
}
