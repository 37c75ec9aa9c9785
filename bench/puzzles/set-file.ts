/** The shipped puzzles, from the repository's root. */
export const SET_FILE = "src/web/carrom/puzzles/puzzles.txt";
