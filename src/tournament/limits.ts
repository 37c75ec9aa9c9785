// docs/tournaments.md states these.
export const MIN_ENTRANTS = 3;
export const MAX_ENTRANTS = 256;
/** Enough for everyone to meet everyone. */
export const MAX_ROUNDS = MAX_ENTRANTS - 1;
export const MAX_MATCH_SCORE = 999;
export const MAX_BOARD_NUMBER = 999;
export const MAX_TITLE_LETTERS = 80;
export const MAX_ROUND_MINUTES = 240;
export const MAX_UNDO_STEPS = 200;
/** Of all those steps as JSON, in UTF-16 units. The latest is kept whatever its size. */
export const MAX_UNDO_SIZE = 1_000_000;
/** Of a pasted list, in UTF-16 units. */
export const MAX_LIST_LENGTH = 100_000;
