import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../core/index.ts";
import { craps, type PlayerMove, type TableRules } from "../../../craps/index.ts";
import { openTable, type Table } from "../../../host/table.ts";
import { practiceConnection } from "../../shell/practice-connection.ts";

/** The one player at a table in the page. */
export const ONLY_SEAT = 0;

export interface Script {
  readonly rules: TableRules;
  readonly money: number;
  /** Moves that are made before the table is shown. */
  readonly done: readonly PlayerMove[];
}

async function open({ rules, money, done }: Script): Promise<Result<Table<"craps">>> {
  const connection = practiceConnection();
  const sat = await connection.call("practiseCraps", { rules, money });
  const table = sat.ok ? await openTable(connection, "craps", craps, sat.value.tableId) : sat;
  for (const move of done) if (table.ok) await table.value.play(ONLY_SEAT, move);
  return table;
}

/** A table that is kept nowhere, since its address is enough to set it up again. */
export function useScriptedTable(script: () => Script): Result<Table<"craps">> | undefined {
  const [table, setTable] = useState<Result<Table<"craps">>>();
  useEffect(() => void open(script()).then(setTable), []);
  return table;
}
