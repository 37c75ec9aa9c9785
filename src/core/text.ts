const SHOWN_LENGTH = 40;

/** Text as word processors and phones type it, with plain quotes, dashes, spaces and line ends. */
export function tidyText(text: string): string {
  return text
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
  const cut = text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text;
  return `"${printable(cut)}"`;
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
