// A table in the page, with any bankroll. It touches no saved money, and outlasts a reload.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
import { Dialog } from "../../shell/dialog.tsx";
import { Masthead } from "../../shell/masthead.tsx";
import { openPracticeTable, startPracticeTable } from "../../shell/practice-connection.ts";
import {
  keepOnlyPracticeTables,
  storedPracticeTables,
  type PracticeRecords,
  type SaveProblem,
} from "../../shell/practice-records.ts";
import { navigate } from "../../shell/router.ts";
import { Switch } from "../../shell/switch.tsx";
import { useTitle } from "../../shell/title.ts";
import { useTable } from "../../shell/use-table.ts";
import { adoptTables } from "../sheets/saved-tables.ts";
import { isSameTable, TABLE_CHOICES, tableTitle } from "../sheets/table-choices.ts";
import { Problem } from "../sheets/tables.tsx";
import { openingLine } from "../table/commentary.ts";
import { useController } from "../table/controller.ts";
import { usesRealDice } from "../table/settings.ts";
import { leaveSheetFor } from "../table/sheet-address.ts";
import { BarAlert } from "../table/table-frame.tsx";
import { TableScreen } from "../table/table-screen.tsx";
import "./screens.css";

const SAVE_PROBLEMS: Record<SaveProblem, string> = {
  full: "This browser’s storage is full.",
  blocked: "This browser doesn’t let Parlour save.",
  conflict: "Another tab has changed the saved table.",
};

async function startPractice(
  rules: TableRules,
  money: number,
  go: (address: string) => void,
): Promise<Refusal | undefined> {
  const tableId = await startPracticeTable({ rules, money });
  if (!tableId.ok) return tableId.error;
  go(`/craps/practice/${tableId.value}`);
  return undefined;
}

function PracticeSetup({ isGone = false }): JSX.Element {
  const [stored] = useState(storedPracticeTables);
  const [latest] = stored;
  // Starting a new practice may delete an old one, and with it the only copy of its rules.
  const [saved] = useState(() => adoptTables(stored.map(({ setup }) => setup.rules)));
  const choices = [...TABLE_CHOICES.map((choice) => choice.rules), ...saved];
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
          {isGone && (
            <p role="alert">That practice table is not in this browser. Start a new one.</p>
          )}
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
                setRules(choices[currentTarget.selectedIndex] ?? rules)
              }
            >
              {choices.map((choice, at) => (
                <option key={at} selected={isSameTable(choice, rules)}>
                  {tableTitle(choice)}
                </option>
              ))}
            </select>
          </label>
          <Switch setting={usesRealDice}>Roll my own dice</Switch>
          <Problem text={problem} />
          <button class="button primary">Start practising</button>
          {latest && (
            <a class="button" href={`/craps/practice/${latest.id}`}>
              Go back to the last practice
            </a>
          )}
        </form>
      </main>
    </>
  );
}

interface UnsavedAlertProps {
  readonly records: PracticeRecords;
  readonly problem: SaveProblem;
  readonly tableId: string;
}

/** Says at once that the table isn't being saved, and leaves a reminder in the bar. */
function UnsavedAlert({ records, problem, tableId }: UnsavedAlertProps): JSX.Element {
  const [isOpen, setOpen] = useState(true);
  const close = (): void => setOpen(false);

  function makeRoom(): void {
    keepOnlyPracticeTables([tableId]);
    records.save();
    close();
  }

  return (
    <>
      <BarAlert label="Not saved" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="This table is not saved" onClose={close}>
          <p>
            {SAVE_PROBLEMS[problem]} You can play on. Your new moves are lost when you close or
            reload this page.
          </p>
          <button type="button" class="button primary" onClick={close} autofocus>
            Play on
          </button>
          {problem === "full" && storedPracticeTables().some(({ id }) => id !== tableId) && (
            <button type="button" class="button" onClick={makeRoom}>
              Delete my other practice tables
            </button>
          )}
          {problem === "conflict" && (
            <button type="button" class="button" onClick={() => location.reload()}>
              Open the saved table
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}

function PracticeScreen({ table }: { table: Table<"craps"> }): JSX.Element {
  const { id } = table.view;
  const controller = useController(table, () => openingLine(table.view));
  const { records } = openPracticeTable(id);
  const problem = records.problem.value;
  const changeTable = (rules: TableRules): Promise<Refusal | undefined> =>
    startPractice(rules, accountOf(table.view.state, 0)?.total || STARTING_MONEY, leaveSheetFor);
  return (
    <TableScreen
      controller={controller}
      features={{ changeTable }}
      alert={problem && <UnsavedAlert records={records} problem={problem} tableId={id} />}
    />
  );
}

function StoredPractice({ tableId }: { tableId: string }): JSX.Element | null {
  const table = useTable(openPracticeTable(tableId).connection, "craps", craps, tableId);
  if (!table) return null;
  return table.ok ? <PracticeScreen key={tableId} table={table.value} /> : <PracticeSetup isGone />;
}

export default function Practice({ tableId }: { tableId: string | undefined }): JSX.Element {
  return tableId ? <StoredPractice tableId={tableId} /> : <PracticeSetup />;
}
