import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Refusal } from "../../../core/index.ts";
import type { TableRules } from "../../../craps/index.ts";
import { showSheet } from "../table/sheet-address.ts";
import { TABLE_CHOICES, tableTitle } from "./table-choices.ts";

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
  return (
    <>
      <Problem text={refusal?.message} />
      {TABLE_CHOICES.map((choice) => (
        <button
          key={tableTitle(choice.rules)}
          type="button"
          class="button sheet-choice"
          aria-pressed={tableTitle(choice.rules) === tableTitle(rules)}
          onClick={() => void onChoose(choice.rules).then(setRefusal)}
        >
          {tableTitle(choice.rules)} <small>{choice.about}</small>
        </button>
      ))}
      <button type="button" class="button sheet-choice" onClick={() => showSheet("own-table")}>
        Your own table <small>Copy the limits and pays of the casino that you will visit.</small>
      </button>
    </>
  );
}
