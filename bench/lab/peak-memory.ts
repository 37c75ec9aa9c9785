// Loaded into `parlour` with --import, to tell how much memory it took.
import { isMainThread } from "node:worker_threads";

if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));
