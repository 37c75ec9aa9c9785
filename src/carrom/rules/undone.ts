// Where a record's undos go back to, and which of its entries they took back.
import { canonicalJson } from "../../core/index.ts";
import { apply, start } from "./apply.ts";
import type { CarromRecord } from "./moves.ts";
import type { StoredState } from "./stored.ts";
import { storedState } from "./undo.ts";

/**
 * The same text for the same position, in whatever order a database gave its keys. It leaves out
 * what concerns slams, which version 0.1 did not store.
 */
function fingerprint({ phase, board, match }: StoredState): string {
  const games = [...match.earlierGames, match.game].map(({ boards, scores }) => [
    boards.length,
    scores,
  ]);
  return canonicalJson([phase, { ...board, firstTurn: null }, games, match.result !== null]);
}

/** For each undo's index, the number of entries that it goes back to. One that fits none is left out. */
export function undoTargets({ setup, entries }: CarromRecord): Map<number, number> {
  const needsSearch = entries.some(({ move }) => move.type === "undo" && move.to === undefined);
  const targets = new Map<number, number>();
  const reachedAfter = new Map<string, number>();
  let state = start(setup);
  for (const [index, entry] of entries.entries()) {
    const { move } = entry;
    if (needsSearch) reachedAfter.set(fingerprint(storedState(state)), index);
    if (move.type === "undo") {
      const to = move.to ?? reachedAfter.get(fingerprint(move.state));
      if (to !== undefined) targets.set(index, to);
    }
    if (needsSearch) state = apply(state, entry).state;
  }
  return targets;
}

/** The indexes of the entries that no longer stand. Undos are not among them, nor what they leave. */
export function undoneEntries(record: CarromRecord): Set<number> {
  const targets = undoTargets(record);
  const standing = new Set<number>();
  for (let index = record.entries.length - 1; index >= 0;) {
    standing.add(index);
    index = Math.min(targets.get(index) ?? index, index) - 1;
  }
  const outlastUndo = ["undo", "guide", "time-up"];
  return new Set(
    record.entries.flatMap(({ move }, index) =>
      standing.has(index) || outlastUndo.includes(move.type) ? [] : [index],
    ),
  );
}
