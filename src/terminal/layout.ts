import { widthOf } from "./style.ts";

export type Alignment = "left" | "right" | "centre";

export const PAGE_WIDTH = 80;

/** Pads text, which may be styled, to a width. */
export function align(text: string, width: number, alignment: Alignment = "left"): string {
  const spare = Math.max(0, width - widthOf(text));
  const before = { left: 0, centre: Math.floor(spare / 2), right: spare }[alignment];
  return " ".repeat(before) + text + " ".repeat(spare - before);
}

/** Rows as lines, with each column as wide as its widest cell. Columns align left by default. */
export function columns(
  rows: readonly (readonly string[])[],
  alignments: readonly Alignment[] = [],
): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, widthOf(cell))));
  }
  return rows.map((row) =>
    row
      .map((cell, at) => align(cell, widths[at] ?? 0, alignments[at]))
      .join("  ")
      .trimEnd(),
  );
}

/** Joins pieces into as few lines as fit the width, never breaking a piece. */
export function flow(pieces: readonly string[], width: number, separator = " "): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    const fits = last !== undefined && widthOf(last + separator + piece) <= width;
    if (fits) lines[lines.length - 1] = last + separator + piece;
    else lines.push(piece);
  }
  return lines;
}

/** Breaks a paragraph between words. */
export function wrap(text: string, width = PAGE_WIDTH): string[] {
  return flow(text.split(" "), width);
}
