const SHOWN_LENGTH = 40;

/** Code units that a real letter stays within, with all its marks. A family emoji takes 11. */
export const LONGEST_GRAPHEME = 16;

/** The zero of each script: Arabic, Urdu, Devanagari, Bengali, Tamil and Sinhala Lith. */
const ZEROS = [0x660, 0x6f0, 0x966, 0x9e6, 0xbe6, 0xde6];

/**
 * Two of Unicode's graphemes, either side of a line end, that are written as one letter: after a
 * joiner (Sinhala), after a Devanagari or Bengali virama (older engines), and Tamil's ksha and shri.
 */
const CONJUNCT = /(?:\u200d\u0dca?|\u094d|\u09cd)\n\p{L}|க்\nஷ|[ஸஶ]்\nரீ/u;

/** The letters of a text as a reader counts them. A conjunct with its marks is one. */
export function graphemes(text: string): string[] {
  const letters: string[] = [];
  // Made here, not at the start of every program, since the first one is slow to load.
  for (const { segment } of new Intl.Segmenter("en").segment(text)) {
    const last = letters.at(-1);
    if (last && CONJUNCT.test(`${last}\n${segment}`)) letters[letters.length - 1] += segment;
    else letters.push(segment);
  }
  return letters;
}

/** A text's first `most` letters, and an ellipsis if there were more. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = text.slice(0, (most + 1) * LONGEST_GRAPHEME);
  const letters = graphemes(start);
  if (start === text && letters.length <= most) return text;
  const kept = letters.slice(0, Math.min(most, letters.length - 1)).join("");
  return `${kept.replace(/[\u200c\u200d]+$/, "")}…`;
}

/** Text with the digits of South Asia's scripts as 0 to 9. */
export function plainDigits(text: string): string {
  return text.replace(/[\u0660-\u0def]/g, (character) => {
    const code = character.charCodeAt(0);
    const zero = ZEROS.find((each) => code >= each && code <= each + 9);
    return zero === undefined ? character : String(code - zero);
  });
}

/** Text as word processors and phones type it, with plain digits, quotes, dashes and spaces. */
export function tidyText(text: string): string {
  return plainDigits(text)
    .normalize("NFKC")
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[‘’‚′ʼ`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-");
}

/** Text without the control and direction codes that could rewrite a terminal or a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** A user's words, made safe and short enough to stand in a message. */
export function quoted(text: string): string {
  return `"${printable(shortened(text, SHOWN_LENGTH))}"`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 roll", "1,200 rolls". `numeral` is the count as it is to be written. */
export function counted(count: number, noun: string, numeral = count.toLocaleString("en")): string {
  return `${numeral} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Ann", "Ann and Bo", "Ann, Bo and Cy". */
export function listed(items: readonly string[], conjunction = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Edits between two words, where swapping neighbouring letters counts as one. */
function editDistance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const replaced = above[j - 1]! + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const swapped = isSwap ? twoAbove[j - 2]! + 1 : Infinity;
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, replaced, swapped));
    }
    [twoAbove, above] = [above, row];
  }
  return above[to.length]!;
}

/** The known word that a typo most likely meant, if any is near enough. */
export function closest(typo: string, words: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = typo.length <= 4 ? 2 : 3;
  for (const word of words) {
    if (Math.abs(word.length - typo.length) >= bestDistance) continue;
    const distance = editDistance(typo.toLowerCase(), word.toLowerCase());
    if (distance < bestDistance) [best, bestDistance] = [word, distance];
  }
  return best;
}

/** The same text for the same data, in whatever order its keys come. */
export function canonicalJson(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
