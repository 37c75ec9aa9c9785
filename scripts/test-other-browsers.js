// Firefox and WebKit, as Debian packages them. WebKit needs a display, so it is given a virtual one.
import { run, toolPath } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

const DISPLAY = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
const TESTS = ["test", "--config", "test/other-browsers", ...process.argv.slice(2)];

await setUp();
run("xvfb-run", [...DISPLAY, process.execPath, toolPath("@playwright/test"), ...TESTS]);
