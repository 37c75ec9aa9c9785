// `parlour` from a checkout: sets itself up, then runs the command line with the same arguments.
import { setUp } from "./lib/set-up.js";

setUp();
await import(new URL("../dist/main.js", import.meta.url).href);
