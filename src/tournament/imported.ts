import type { EntrantId, ImportedMatch } from "./state.ts";

/**
 * A file's matches as a setup's `imported`. Numbered rounds keep their order. After them, a match
 * with no round goes in the first round after both its sides' latest.
 */
export function importedRounds(
  matches: readonly (ImportedMatch & { readonly round?: number | null })[],
): ImportedMatch[][] {
  const numbers = [...new Set(matches.flatMap(({ round }) => round ?? []))].sort((a, b) => a - b);
  const rounds: ImportedMatch[][] = numbers.map(() => []);
  const nextFree = new Map<EntrantId, number>();
  for (const { sides, scores, forfeit, round = null } of matches) {
    const ids = sides.filter((id) => id !== null);
    const at =
      round === null
        ? Math.max(...ids.map((id) => nextFree.get(id) ?? numbers.length))
        : numbers.indexOf(round);
    if (round === null) for (const id of ids) nextFree.set(id, at + 1);
    (rounds[at] ??= []).push({
      sides,
      ...(scores && { scores }),
      ...(forfeit !== undefined && { forfeit }),
    });
  }
  return rounds;
}
