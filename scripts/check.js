// The everyday check. It needs no build and no browser.
import { check, checkSource } from "./lib/checks.js";
import { ensureInstalled } from "./lib/set-up.js";

ensureInstalled();
checkSource();
check("Unit tests", "vitest", "run", "--project", "unit*");
