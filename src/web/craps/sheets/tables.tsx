import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import { limitsText, oddsLimitText, type TableRules } from "../../../craps/index.ts";
import { IconButton } from "../../shell/icon.tsx";
import { showSheet } from "../table/sheet-address.ts";
import { adoptTables } from "./saved-tables.ts";
import { isSameTable, TABLE_CHOICES, tableTitle } from "./table-choices.ts";

export interface TablesProps {
  readonly rules: TableRules;
  /** Moves to a table, or says why not. */
  readonly onChoose: (rules: TableRules) => Promise<Refusal | undefined>;
}

export function Problem({ text }: { text: string | undefined }): JSX.Element {
  return (
    <p class="bad" role="alert" hidden={!text}>
      {text}
    </p>
  );
}

export function Tables({ rules, onChoose }: TablesProps): JSX.Element {
  const [refusal, setRefusal] = useState<Refusal>();
  // The present table is kept before the player can leave it for another.
  const [saved] = useState(() => adoptTables([rules]));
  const choice = (table: TableRules, about: string): JSX.Element => (
    <button
      key={tableTitle(table)}
      type="button"
      class="button sheet-choice"
      aria-pressed={isSameTable(table, rules)}
      onClick={() => void onChoose(table).then(setRefusal)}
    >
      {tableTitle(table)} <small>{about}</small>
    </button>
  );
  return (
    <>
      <Problem text={refusal?.message} />
      {saved.map((table) => (
        <div key={table.name} class="sheet-saved">
          {choice(table, `${limitsText(table)}, ${oddsLimitText(table)}.`)}
          <IconButton
            name="settings"
            label={`Change ${table.name}`}
            onClick={() => showSheet("own-table", table.name)}
          />
        </div>
      ))}
      {TABLE_CHOICES.map((preset) => choice(preset.rules, preset.about))}
      <button type="button" class="button sheet-choice" onClick={() => showSheet("own-table")}>
        Your own table <small>Copy the limits and pays of the casino that you will visit.</small>
      </button>
    </>
  );
}
