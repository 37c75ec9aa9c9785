import { useEffect, useState } from "preact/hooks";
import { ok, type Refusal, type Result } from "../../core/index.ts";
import {
  mySeats,
  openTable,
  type Connection,
  type EngineOf,
  type GameName,
  type Table,
  type TableView,
} from "../../host/api/index.ts";
import { onReconnect } from "./host.ts";
import { retryDeadEnd } from "./masthead.tsx";
import { showNotice, useNotice, withRetry } from "./notices.tsx";
import { dropSecret, navigate, route, secretIn } from "./router.ts";

/** The last table with a seat of ours, following rematches and changes of table. */
async function latestTable(connection: Connection, first: string): Promise<Result<string>> {
  const seen = new Set<string>();
  let latest = first;
  for (let tableId: string | null = first; tableId !== null && !seen.has(tableId);) {
    seen.add(tableId);
    const answer: Result<{ view: TableView }> = await connection.call("view", { tableId });
    if (!answer.ok) return answer.error.code === "no-table" ? ok(latest) : answer;
    if (mySeats(answer.value.view).length > 0) latest = tableId;
    tableId = answer.value.view.nextTable;
  }
  return ok(latest);
}

/** Uses the address's rejoin key, if it has one. After a passing failure the key is still there. */
async function rejoin(
  connection: Connection,
  game: GameName,
  tableId: string,
): Promise<Result<null>> {
  const key = secretIn("rejoin");
  if (key === null) return ok(null);
  const admitted = await connection.call("rejoin", { tableId, key });
  const latest = admitted.ok ? await latestTable(connection, tableId) : admitted;
  if (!latest.ok && !["bad-key", "bad-message"].includes(latest.error.code)) return latest;
  // The player may have gone elsewhere meanwhile.
  if (secretIn("rejoin") !== key) return ok(null);
  dropSecret("rejoin");
  if (!latest.ok) showNotice(latest.error);
  else if (latest.value !== tableId) navigate(`/${game}/t/${latest.value}`, { replace: true });
  return ok(null);
}

function isDeadEnd({ code }: Refusal): boolean {
  return code === "no-table" || code === "other-game";
}

interface TableOpening<G extends GameName> {
  readonly connection: Connection;
  readonly tableId: string;
  readonly table: Result<Table<G>>;
  /** Why an open table can't be followed just now. */
  readonly problem?: Refusal | null;
}

/** A table must be closed before it is opened again, or its "unwatch" would end the new watch. */
const closings = new WeakMap<Connection, Promise<unknown>>();

/**
 * Keeps a table open while the component shows. A failure here is a dead end: the table isn't
 * there. Any other shows as a notice, and until the table opens this gives `undefined`.
 */
export function useTable<G extends GameName>(
  connection: Connection,
  game: G,
  engine: EngineOf<G>,
  tableId: string,
): Result<Table<G>> | undefined {
  const [opened, setOpened] = useState<TableOpening<G>>();
  const [attempt, setAttempt] = useState(0);
  function reopen(): void {
    setOpened(undefined);
    setAttempt((count) => count + 1);
  }

  async function open(closing: Promise<unknown> | undefined): Promise<Result<Table<G>>> {
    await closing;
    const rejoined = await rejoin(connection, game, tableId);
    return rejoined.ok ? openTable(connection, game, engine, tableId) : rejoined;
  }

  useEffect(() => {
    let isWanted = true;
    function show(table: Result<Table<G>>, problem?: Refusal | null): void {
      if (isWanted) setOpened({ connection, tableId, table, problem });
    }
    const opening = open(closings.get(connection));
    void opening.then((table) => {
      show(table);
      if (!table.ok) return;
      table.value.onProblem((error) =>
        error && isDeadEnd(error) ? show({ ok: false, error }) : show(table, error),
      );
    });
    return () => {
      isWanted = false;
      const closing = opening.then((table) => (table.ok ? table.value.close() : undefined));
      closings.set(
        connection,
        closing.catch(() => {}),
      );
    };
  }, [connection, game, engine, tableId, attempt]);

  // Pasting a link to this same table changes only the hash, and loads nothing.
  useEffect(() => {
    let seen = route.peek();
    return route.subscribe((now) => {
      if (now !== seen && secretIn("rejoin") !== null) reopen();
      seen = now;
    });
  }, []);

  const isCurrent = opened?.tableId === tableId && opened.connection === connection;
  const { table, problem } = isCurrent ? opened : {};
  const failure = table?.ok === false ? table.error : undefined;
  useEffect(() => {
    if (!failure) return undefined;
    retryDeadEnd.value = reopen;
    const stop = onReconnect(reopen);
    return () => {
      stop();
      retryDeadEnd.value = null;
    };
  }, [failure]);
  const passing = failure && !isDeadEnd(failure) ? failure : undefined;
  useNotice(passing && withRetry(passing, reopen));
  useNotice(problem && table?.ok && withRetry(problem, () => void table.value.refresh()));
  return passing ? undefined : table;
}

/** The table as it is now. A screen that animates entries subscribes, and lags behind this. */
export function useView<G extends GameName>(table: Table<G>): TableView<G> {
  const [, setView] = useState(table.view);
  useEffect(() => {
    setView(table.view);
    return table.subscribe(({ view }) => setView(view));
  }, [table]);
  return table.view;
}
