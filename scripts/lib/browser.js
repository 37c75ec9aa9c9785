import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** @returns {string | undefined} The machine's Chromium or Chrome, or else Playwright's own. */
export function findBrowser() {
  const { PARLOUR_BROWSER, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (PARLOUR_BROWSER) return PARLOUR_BROWSER;
  return [
    ...NAMES.flatMap((name) => PATH.split(path.delimiter).map((dir) => path.join(dir, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].flatMap((folder) =>
      folder ? [path.join(folder, "Google", "Chrome", "Application", "chrome.exe")] : [],
    ),
    chromium.executablePath(),
  ].find((candidate) => existsSync(candidate));
}

/** @returns {import("@playwright/test").LaunchOptions} */
export function launchOptions() {
  return { executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] };
}
