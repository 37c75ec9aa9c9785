// A table's earlier states, from the nearest stored snapshot and the entries after it.
import type { EntryStep } from "../api/table.ts";
import type { GameName, NumberedEntry, StateOf } from "../api/games.ts";
import { ENTRIES_PAGE } from "../limits.ts";
import type { Reader, TableRow } from "../storage/store.ts";
import { refereeOf } from "./referee.ts";

/** Where a replay that must cover everything after entry `number` can begin. */
async function startingPoint<G extends GameName>(
  reader: Reader,
  table: TableRow<G>,
  number: number,
): Promise<{ after: number; state: StateOf<G> }> {
  const { engine, snapshotEvery, snapshotVersion } = refereeOf(table.game);
  const after = snapshotEvery === null ? 0 : number - (number % snapshotEvery);
  const snapshot = after > 0 ? await reader.snapshotAfter(table.id, after) : undefined;
  if (snapshot?.version === snapshotVersion) return { after, state: snapshot.state };
  return { after: 0, state: engine.start(table.setup) };
}

/** The state after entry `to`, and the steps that led to it from entry `from`. */
export async function replayTable<G extends GameName>(
  reader: Reader,
  table: TableRow<G>,
  to: number,
  from = to,
): Promise<{ state: StateOf<G>; steps: EntryStep<G>[] }> {
  const { engine } = refereeOf(table.game);
  const steps: EntryStep<G>[] = [];
  let { after, state } = await startingPoint(reader, table, from);
  for (; after < to; after += ENTRIES_PAGE) {
    const page = await reader.entries(table.id, after, Math.min(ENTRIES_PAGE, to - after));
    for (const entry of page as NumberedEntry<G>[]) {
      const { state: next, events } = engine.apply(state, entry);
      if (entry.number > from) steps.push({ entry, before: state, events });
      state = next;
    }
  }
  return { state, steps };
}

export async function allEntries(
  reader: Reader,
  { id, lastEntry }: TableRow,
): Promise<NumberedEntry[]> {
  const pages: NumberedEntry[][] = [];
  for (let after = 0; after < lastEntry; after += ENTRIES_PAGE) {
    pages.push(await reader.entries(id, after, Math.min(ENTRIES_PAGE, lastEntry - after)));
  }
  return pages.flat();
}
