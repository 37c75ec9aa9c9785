// Reads each strategy back in the terminal, so that a misreading shows before its figures do.
import { builtIn, type LabRequest, readBack } from "../../lab/index.ts";
import { PAGE_WIDTH, wrap } from "../layout.ts";
import type { Style } from "../style.ts";
import { shortName } from "./report.ts";

const GUTTER = 5;

/** The fields that --json adds to the result for one of a request's strategies. */
export function readingData(request: LabRequest, index: number): Record<string, unknown> {
  const { lines, warnings } = readBack(request.strategies[index]?.text ?? "", request);
  return { reading: lines.map(({ line, text, reading }) => ({ line, text, reading })), warnings };
}

/** Each line of the player's own strategies, in plain words. A built-in needs none. */
export function readingLines(request: LabRequest, { strong, quiet }: Style): string[] {
  const own = request.strategies.filter(({ name, text }) => builtIn(name)?.text !== text);
  return own.flatMap(({ name, text }) => [
    strong(`How ${own.length > 1 ? shortName(name) : "it"} was read`),
    ...readBack(text, request).lines.flatMap(({ line, reading }) =>
      wrap(reading, PAGE_WIDTH - GUTTER).map(
        (part, at) => quiet(`${at === 0 ? line : ""}  `.padStart(GUTTER)) + part,
      ),
    ),
    "",
  ]);
}

/** Notes on single sessions, or beside CSV, each under its strategy's name if there are several. */
export function noteLines(
  results: readonly { strategy: string; notes: readonly string[] }[],
): string[] {
  return results.flatMap(({ strategy, notes }) =>
    notes.flatMap((note) => wrap(results.length > 1 ? `${shortName(strategy)}: ${note}` : note)),
  );
}
