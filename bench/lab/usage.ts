// Loaded into `parlour` with --import, to tell how much memory and CPU time it took.
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())));
