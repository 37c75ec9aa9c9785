// The everyday check. It needs no build and no browser.
import { check, checkSource } from "./lib/checks.js";
import { prepareSource } from "./lib/set-up.js";

await prepareSource();
checkSource();
check("Unit tests", "vitest", "run", "--project", "unit*", "--tagsFilter", "!slow");
