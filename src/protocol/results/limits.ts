// docs/terminal.md states these. A round robin of 256 players has 32,640 matches.
export const MAX_RESULTS_BYTES = 5_000_000;
/** Blank rows are not counted. */
export const MAX_RESULTS_ROWS = 50_000;
export const MAX_RESULTS_PLAYERS = 1000;
/** Room for two partners. */
export const MAX_RESULTS_NAME = 100;
