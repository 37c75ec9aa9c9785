import { runTool } from "./lib/run.js";
import { prepareSource } from "./lib/set-up.js";

await prepareSource();
runTool("typescript", ["-p", "bench"]);
await import(new URL("../build/bench/puzzles/mine.js", import.meta.url).href);
