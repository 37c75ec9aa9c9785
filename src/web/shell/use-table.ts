import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../core/index.ts";
import {
  openTable,
  type Connection,
  type EngineOf,
  type GameName,
  type Table,
  type TableView,
} from "../../host/api/index.ts";
import { succeeded } from "./messages.tsx";
import { takeSecret } from "./router.ts";

async function enter<G extends GameName>(
  connection: Connection,
  game: G,
  engine: EngineOf<G>,
  tableId: string,
): Promise<Result<Table<G>>> {
  const key = takeSecret("rejoin");
  if (key !== null) succeeded(await connection.call("rejoin", { tableId, key }));
  return openTable(connection, game, engine, tableId);
}

/** Keeps a table open while the component shows. It is `undefined` until the host has answered. */
export function useTable<G extends GameName>(
  connection: Connection,
  game: G,
  engine: EngineOf<G>,
  tableId: string,
): Result<Table<G>> | undefined {
  type Opened = { connection: Connection; tableId: string; table: Result<Table<G>> };
  const [opened, setOpened] = useState<Opened>();
  useEffect(() => {
    let isWanted = true;
    const opening = enter(connection, game, engine, tableId);
    void opening.then((table) => isWanted && setOpened({ connection, tableId, table }));
    return () => {
      isWanted = false;
      void opening.then((table) => (table.ok ? table.value.close() : undefined));
    };
  }, [connection, game, engine, tableId]);
  return opened?.tableId === tableId && opened.connection === connection ? opened.table : undefined;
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
