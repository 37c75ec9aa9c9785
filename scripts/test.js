import { spawnSync } from "node:child_process";
import { check, checkSource } from "./lib/checks.js";
import { ROOT, toolPath } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

async function ensureBrowser() {
  const { findBrowser } = await import("./lib/browser.js");
  if (findBrowser()) return;
  console.log("No Chromium or Chrome found; installing one.");
  const installers = [
    [process.execPath, toolPath("@playwright/test"), "install", "--no-shell", "chromium"],
    ...(process.getuid?.() === 0
      ? [
          ["apt-get", "update"],
          ["apt-get", "install", "-y", "chromium"],
        ]
      : []),
  ];
  for (const [program = "", ...args] of installers) {
    spawnSync(program, args, { cwd: ROOT, stdio: "inherit" });
    if (findBrowser()) return;
  }
  console.error("The tests need Chromium or Chrome. Install one, or set PARLOUR_BROWSER to it.");
  process.exit(1);
}

await setUp();
await ensureBrowser();
checkSource();
check("Unit and terminal tests", "vitest", "run");
check("Browser tests", "@playwright/test", "test");
