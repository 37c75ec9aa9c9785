import { printable, tidyText } from "../../core/index.ts";
import { STRATEGY_LIMITS } from "../request.ts";
import type { Mistake } from "./syntax.ts";

const EXCERPT_WIDTH = 76;

/** A mistake as plain text: where it is, its line with a mark under it, and the suggestion. */
export function describeMistake(name: string, text: string, mistake: Mistake): string {
  const { line, column, length, message, suggestion } = mistake;
  const source = tidyText(text.slice(0, STRATEGY_LIMITS.characters)).split("\n")[line - 1] ?? "";
  const from = column + length > EXCERPT_WIDTH ? Math.max(0, column - EXCERPT_WIDTH / 4) : 0;
  const excerpt = printable(source.slice(from, from + EXCERPT_WIDTH).replaceAll("\t", " "));
  const mark = "^"
    .repeat(length)
    .padStart(column - 1 - from + length)
    .slice(0, EXCERPT_WIDTH);
  const place = `${printable(name)}, line ${line}, column ${column}`;
  return `${place}: ${message}\n  ${excerpt.trimEnd()}\n  ${mark}\n${suggestion}`;
}
