// `parlour` from a checkout: sets itself up, then runs the command line with the same arguments.
import { refuseLostFlags } from "./lib/lost-flags.js";
import { setUp } from "./lib/set-up.js";

await setUp();
await refuseLostFlags(process.argv.slice(2));
await import(new URL("../dist/main.js", import.meta.url).href);
