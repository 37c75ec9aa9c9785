import type { Mistake } from "../../../lab/index.ts";

/** Some letters of a line that all look the same. */
export interface HighlightSpan {
  readonly text: string;
  readonly role: "remark" | "timing" | "amount" | "words";
  readonly isWrong: boolean;
}

const PIECES = /#.*|\$?\d+(?:[.,]\d+)*|[a-z']+|./gis;
const TIMING = /^(when|whenever|once|until|if|unless|while|after|otherwise|else|then)$/i;

function roleOf(piece: string): HighlightSpan["role"] {
  if (piece.startsWith("#")) return "remark";
  if (/\d|^units?$/i.test(piece)) return "amount";
  return TIMING.test(piece) ? "timing" : "words";
}

/** Cuts a line up for colouring. The stretches always add up to the line, letter for letter. */
export function highlight(
  line: string,
  mistakes: readonly Pick<Mistake, "column" | "length">[],
): HighlightSpan[] {
  const spans: HighlightSpan[] = [];
  for (const { 0: text, index } of line.matchAll(PIECES)) {
    const role = roleOf(text);
    const isWrong = mistakes.some(
      ({ column, length }) => index < column - 1 + length && column - 1 < index + text.length,
    );
    const last = spans.at(-1);
    const joins = last?.role === role && last.isWrong === isWrong;
    spans.splice(spans.length - (joins ? 1 : 0), 1, {
      text: joins ? last.text + text : text,
      role,
      isWrong,
    });
  }
  return spans;
}
