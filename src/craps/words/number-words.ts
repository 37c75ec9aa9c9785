/** The word for each number up to twenty, by index. */
export const NUMBER_WORDS: readonly string[] =
  `zero one two three four five six seven eight nine ten
  eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);
