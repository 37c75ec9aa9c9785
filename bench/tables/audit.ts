// Holds what the guests sent, were promised and saw against what the database has.
import { isDeepStrictEqual } from "node:util";
import { carrom } from "../../src/carrom/index.ts";
import { replay } from "../../src/core/index.ts";
import { accountOf, craps, STARTING_MONEY } from "../../src/craps/index.ts";
import type {
  EngineOf,
  GameName,
  NumberedEntry,
  Reader,
  TableRow,
  TableView,
} from "../../src/host/index.ts";
import { tournament } from "../../src/tournament/index.ts";

const ENGINES: { [G in GameName]: EngineOf<G> } = { carrom, craps, tournament };
/** The only entries that the host makes for itself in these games. */
const HOST_MOVES = new Set(["sit", "pass-dice"]);

export interface Witnessed {
  /** For each game that the same guests played, what their screens show. */
  readonly games: readonly (readonly TableView[])[];
  readonly sent: ReadonlySet<string>;
  readonly acknowledged: readonly string[];
}

export interface Findings {
  lostMoves: number;
  /** Entries repeated or never sent, and snapshots that their entries don't add up to. */
  repeatedMoves: number;
  clientsBehind: number;
  /** Dollars by which players' money differs from their $100 plus what their bets won and lost. */
  strayDollars: number;
}

function isFaithful<G extends GameName>(table: TableRow<G>, entries: NumberedEntry<G>[]): boolean {
  const state = replay(ENGINES[table.game], { setup: table.setup, entries });
  return entries.length === table.lastEntry && isSameData(state, table.snapshot.state);
}

function isSameData(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

async function strayDollars(
  store: Reader,
  table: TableRow<"craps">,
  entries: NumberedEntry<"craps">[],
): Promise<number> {
  const owed = table.seats.map(() => STARTING_MONEY);
  let state = craps.start(table.setup);
  for (const entry of entries) {
    const step = craps.apply(state, entry);
    for (const event of step.events) if ("net" in event) owed[event.seat]! += event.net;
    state = step.state;
  }
  let stray = 0;
  for (const [at, seat] of table.seats.entries()) {
    if (seat.kind !== "person" || seat.playerId === null) continue;
    const purses = [await store.player(seat.playerId), accountOf(table.snapshot.state, at)];
    stray += Math.max(...purses.map((purse) => Math.abs((purse?.total ?? 0) - owed[at]!)));
  }
  return stray;
}

export async function audit(store: Reader, tables: readonly Witnessed[]): Promise<Findings> {
  const found = { lostMoves: 0, repeatedMoves: 0, clientsBehind: 0, strayDollars: 0 };
  for (const { games, sent, acknowledged } of tables) {
    const unfound = new Set(acknowledged);
    for (const views of games) {
      const table = (await store.table(views[0]!.id))!;
      const entries = await store.entries(table.id, 0, 1_000_000);
      const ids = entries
        .filter(({ move }) => !HOST_MOVES.has(move.type))
        .map(({ moveId }) => moveId);
      const saved = new Set(ids.filter((id) => sent.has(id)));
      for (const id of saved) unfound.delete(id);
      found.repeatedMoves += ids.length - saved.size + (isFaithful(table, entries) ? 0 : 1);
      found.clientsBehind += views.filter(
        ({ lastEntry, state }) =>
          lastEntry !== table.lastEntry || !isSameData(state, table.snapshot.state),
      ).length;
      if (table.game !== "craps") continue;
      const [crapsTable, rolls] = [table as TableRow<"craps">, entries as NumberedEntry<"craps">[]];
      found.strayDollars += await strayDollars(store, crapsTable, rolls);
    }
    found.lostMoves += unfound.size;
  }
  return found;
}
