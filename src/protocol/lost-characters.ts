// In a Windows-1252 file, each curly quote, dash, no-break space or accent decodes as U+FFFD, a
// "lost" character. Each reader restores those whose place leaves one meaning, and refuses the rest.

export const LOST = "\ufffd";

export const SAVE_AS_UTF8 = "Save the file as UTF-8.";

/** For text with a NUL in it, as UTF-16 has beside every plain letter. */
export const NOT_TEXT = "isn't text, or is UTF-16 with no byte order mark";

/** Restores the apostrophe of "don't", "I'm" and "Joe's". */
export function restoreApostrophes(text: string): string {
  return text.replace(/(?<=[a-z\ufffd])\ufffd(?=(?:[tsmd]|re|ve|ll)\b)/gi, "'");
}

/** A refusal's message, with the remedy if it quotes a lost character of `text`. */
export function withEncodingAdvice(message: string, text: string): string {
  return text.includes(LOST) && message.includes(LOST) ? `${message} ${SAVE_AS_UTF8}` : message;
}
