import { setUp } from "./lib/set-up.js";

setUp();
