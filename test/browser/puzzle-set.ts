// The page's own module needs Vite to load the set.
import { readFileSync } from "node:fs";
import { SET_FILE } from "../../bench/puzzles/set-file.ts";
import { readPuzzles } from "../../src/carrom/index.ts";

export const SET_TEXT = readFileSync(SET_FILE, "utf8");
export const PUZZLES = readPuzzles(SET_TEXT);
