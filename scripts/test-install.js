import { runTool } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

await setUp();
runTool("vitest", ["run", "--config", "test/install/vitest.config.ts"]);
