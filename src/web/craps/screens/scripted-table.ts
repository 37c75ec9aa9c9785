import { useLayoutEffect, useState } from "preact/hooks";
import type { Result } from "../../../core/index.ts";
import { craps, type CrapsPlayerMove, type TableRules } from "../../../craps/index.ts";
import { openTable, type Table } from "../../../host/api/index.ts";
import { practiceConnection } from "../../shell/practice-connection.ts";

import { currentAddress, navigate, route } from "../../shell/router.ts";

/** The one player at a table in the page. */
const ONLY_SEAT = 0;

export interface TableScript {
  readonly rules: TableRules;
  readonly money: number;
  /** Moves that are made before the table is shown. */
  readonly done: readonly CrapsPlayerMove[];
}

async function open({ rules, money, done }: TableScript): Promise<Result<Table<"craps">>> {
  const connection = practiceConnection();
  const sat = await connection.call("practiseCraps", { rules, money });
  const table = sat.ok ? await openTable(connection, "craps", craps, sat.value.tableId) : sat;
  for (const move of done) if (table.ok) await table.value.play(ONLY_SEAT, move);
  return table;
}

/** A table that is kept nowhere, since its address is enough to set it up again. */
export function useScriptedTable(script: () => TableScript): Result<Table<"craps">> | undefined {
  const [table, setTable] = useState<Result<Table<"craps">>>();
  useLayoutEffect(() => void open(script()).then(setTable), []);
  return table;
}

/** How many of a script's `steps` the address says are done. */
export function stepsInAddress(steps: number): number {
  return Math.min(Math.max(Math.trunc(Number(route.peek().query.get("done"))) || 0, 0), steps);
}

/** Keeps the address up with a script, so that a reload comes back to the same step. */
export function useStepsInAddress(done: number): void {
  useLayoutEffect(() => {
    const address = currentAddress();
    address.searchParams.set("done", String(done));
    navigate(address.href, { replace: true });
  }, [done]);
}
