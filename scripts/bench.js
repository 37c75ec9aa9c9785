import { runTool } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";

await setUp();
runTool("typescript", ["-p", "bench"]);
await import(new URL("../build/bench/main.js", import.meta.url).href);
