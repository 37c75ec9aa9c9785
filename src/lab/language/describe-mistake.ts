import { printable, tidyText } from "../../core/index.ts";
import { STRATEGY_LIMITS } from "../request.ts";
import type { Mistake } from "./syntax.ts";

const EXCERPT_WIDTH = 76;

/** The part of a line that is shown. It parts at spaces, unless that would hide the mistake's start. */
function excerptBounds(source: string, { column, length }: Mistake): [from: number, to: number] {
  const start = column - 1;
  const least = column + length > EXCERPT_WIDTH ? Math.max(0, column - EXCERPT_WIDTH / 4) : 0;
  const before = least > 0 ? source.lastIndexOf(" ", least) + 1 : 0;
  const from = start - before < EXCERPT_WIDTH / 2 ? before : least;
  const most = from + EXCERPT_WIDTH;
  const after = source.length > most ? source.lastIndexOf(" ", most) : most;
  return [from, after > start ? after : most];
}

/** A mistake as plain text: where it is, its line with a mark under it, and the suggestion. */
export function describeMistake(name: string, text: string, mistake: Mistake): string {
  const { line, column, length, message, suggestion } = mistake;
  const source = tidyText(text.slice(0, STRATEGY_LIMITS.characters)).split("\n")[line - 1] ?? "";
  const [from, to] = excerptBounds(source, mistake);
  const excerpt = printable(source.slice(from, to).replaceAll("\t", " "));
  const mark = "^"
    .repeat(length)
    .padStart(column - 1 - from + length)
    .slice(0, to - from);
  const place = `${printable(name)}, line ${line}, column ${column}`;
  return `${place}: ${message}\n  ${excerpt.trimEnd()}\n  ${mark}\n${suggestion}`;
}
