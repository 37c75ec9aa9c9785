// A table in the page, with any bankroll. It touches no saved money, and outlasts a reload.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import {
  accountOf,
  craps,
  parseDollars,
  STARTING_MONEY,
  TABLES,
  type TableRules,
} from "../../../craps/index.ts";
import type { Table } from "../../../host/api/index.ts";
import { Masthead } from "../../shell/masthead.tsx";
import { practiceConnection } from "../../shell/practice-connection.ts";
import { remembered } from "../../shell/remembered.ts";
import { navigate } from "../../shell/router.ts";
import { Switch } from "../../shell/switch.tsx";
import { useTitle } from "../../shell/title.ts";
import { useTable } from "../../shell/use-table.ts";
import { TABLE_CHOICES, tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import { openingLine } from "../table/commentary.ts";
import { useController } from "../table/controller.ts";
import { usesRealDice } from "../table/settings.ts";
import { leaveSheetFor } from "../table/sheet-address.ts";
import { TableScreen } from "../table/table-screen.tsx";
import "./screens.css";

const KEPT_AS = "craps";

/** Only the latest practice table is kept. */
const latestTable = remembered("craps.practice-table", "");

async function startPractice(
  rules: TableRules,
  money: number,
  go: (address: string) => void,
): Promise<Refusal | undefined> {
  const sat = await practiceConnection(KEPT_AS, { fresh: true }).call("practiseCraps", {
    rules,
    money,
  });
  if (!sat.ok) return sat.error;
  latestTable.value = sat.value.tableId;
  go(`/craps/practice/${sat.value.tableId}`);
  return undefined;
}

function Setup(): JSX.Element {
  const [money, setMoney] = useState("$500");
  const [rules, setRules] = useState(TABLES.casino);
  const [problem, setProblem] = useState<string>();
  useTitle("Practice table");

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    const amount = parseDollars(money);
    setProblem(
      (amount.ok ? await startPractice(rules, amount.value, navigate) : amount.error)?.message,
    );
  }

  return (
    <>
      <Masthead />
      <main class="page craps-narrow">
        <form class="panel stack" onSubmit={start}>
          <h1>Practice table</h1>
          <p class="soft">Bring any bankroll. No saved player wins or loses a dollar here.</p>
          <label class="field">
            <span>Bankroll</span>
            <input
              value={money}
              inputMode="numeric"
              onInput={(event) => setMoney(event.currentTarget.value)}
            />
          </label>
          <label class="field">
            <span>Table</span>
            <select
              onChange={({ currentTarget }) =>
                setRules(TABLE_CHOICES[currentTarget.selectedIndex]?.rules ?? rules)
              }
            >
              {TABLE_CHOICES.map((choice) => (
                <option key={tableTitle(choice.rules)} selected={choice.rules === rules}>
                  {tableTitle(choice.rules)}
                </option>
              ))}
            </select>
          </label>
          <Switch setting={usesRealDice}>Roll my own dice</Switch>
          <Problem text={problem} />
          <button class="button primary">Start practising</button>
          {latestTable.value && (
            <a class="button" href={`/craps/practice/${latestTable.value}`}>
              Go back to the last practice
            </a>
          )}
        </form>
      </main>
    </>
  );
}

function Seated({ table }: { table: Table<"craps"> }): JSX.Element {
  const controller = useController(table, () => openingLine(table.view));
  const changeTable = (rules: TableRules): Promise<Refusal | undefined> =>
    startPractice(rules, accountOf(table.view.state, 0)?.total || STARTING_MONEY, leaveSheetFor);
  return <TableScreen controller={controller} features={{ changeTable }} />;
}

function Kept({ tableId }: { tableId: string }): JSX.Element | null {
  const connection = useMemo(() => practiceConnection(KEPT_AS), [tableId]);
  const table = useTable(connection, "craps", craps, tableId);
  if (!table) return null;
  return table.ok ? <Seated key={tableId} table={table.value} /> : <Setup />;
}

export default function Practice({ tableId }: { tableId: string | undefined }): JSX.Element {
  return tableId ? <Kept tableId={tableId} /> : <Setup />;
}
