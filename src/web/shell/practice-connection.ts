// Hosts that run in the page, for practice and lessons.
import { ok, type Result } from "../../core/index.ts";
import {
  createMemoryStore,
  createPracticeHost,
  MACHINE_HOUSEHOLD,
  type CallArgument,
  type Connection,
  type Records,
} from "../../host/index.ts";
import { browserEnvironment } from "./environment.ts";
import {
  keepOnlyPracticeTables,
  PracticeRecords,
  storedPracticeTables,
} from "./practice-records.ts";

/** A table is kept while it is among the latest few, or was used so lately that it may be open. */
const KEPT_TABLES = 5;
const KEPT_MS = 24 * 60 * 60 * 1000;

export interface PracticeTable {
  readonly connection: Connection;
  readonly records: PracticeRecords;
}

/** Kept for the life of the page, so that an unsaved table outlasts a visit to another screen. */
const opened = new Map<string, PracticeTable>();

/** A host that saves nothing. */
export function practiceConnection(): Connection {
  return createPracticeHost(browserEnvironment).connect(MACHINE_HOUSEHOLD);
}

/** A host for one practice craps table. Two tabs on the table are two hosts over one store. */
export function openPracticeTable(tableId: string): PracticeTable {
  const known = opened.get(tableId);
  if (known) return known;
  const records = new PracticeRecords(tableId);
  const host = createPracticeHost(browserEnvironment, createMemoryStore(records));
  // "rewound" makes the screen ask for the table, whichever way the revision has gone.
  records.onChangeElsewhere((revision) =>
    host.hear({ type: "change", tableId, revision, rewound: true }),
  );
  const table = { connection: host.connect(MACHINE_HOUSEHOLD), records };
  opened.set(tableId, table);
  return table;
}

function deleteOldTables(): void {
  const since = browserEnvironment.now() - KEPT_MS;
  const kept = storedPracticeTables().filter(
    ({ updatedAt }, at) => at < KEPT_TABLES - 1 || updatedAt > since,
  );
  keepOnlyPracticeTables(kept.map(({ id }) => id));
}

/** Gives the id of a new practice craps table. */
export async function startPracticeTable(
  setup: CallArgument<"practiseCraps">,
): Promise<Result<string>> {
  // The table is made in memory, since its records are stored under its id.
  const made = new Map<string, unknown>();
  const inMemory: Records = {
    get: (key) => made.get(key),
    save: (changed) => changed.forEach((value, key) => made.set(key, value)),
  };
  const host = createPracticeHost(browserEnvironment, createMemoryStore(inMemory));
  const sat = await host.connect(MACHINE_HOUSEHOLD).call("practiseCraps", setup);
  if (!sat.ok) return sat;
  deleteOldTables();
  openPracticeTable(sat.value.tableId).records.save(made);
  return ok(sat.value.tableId);
}
