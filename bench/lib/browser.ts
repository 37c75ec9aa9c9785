import { type Browser, chromium, type LaunchOptions } from "@playwright/test";

/** From build/bench/lib, where this file runs. */
const BROWSER_FINDER = new URL("../../../scripts/lib/browser.js", import.meta.url).href;

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

export async function launch(): Promise<Browser> {
  const finder: { launchOptions(): LaunchOptions } = await import(BROWSER_FINDER);
  return chromium.launch(finder.launchOptions());
}
