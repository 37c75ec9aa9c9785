// The form's fields go to the table-file reader as JSON, so both give the same messages.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../core/index.ts";
import { ODDS_LIMITS, tableNamed, TABLES, type TableRules } from "../../../craps/index.ts";
import { MAX_TABLE_FILE_LENGTH, readTableFile } from "../../../protocol/craps-table-file.ts";
import { decodeText } from "../../../protocol/decode-text.ts";
import { Problem, type TablesProps } from "./tables.tsx";

type TableField = [
  setting: string,
  label: string,
  value: string | number,
  choices?: readonly string[],
];

const oddsWord = (odds: TableRules["odds"]): string => (odds === 0 ? "none" : `${odds}x`);

function fieldsOf(rules: TableRules): TableField[] {
  return [
    ["name", "Name", tableNamed(rules.name) ? "own" : rules.name],
    ["based on", "Layout", rules.layout, ["casino", "crapless"]],
    ["minimum", "Minimum", rules.minimum],
    ["maximum", "Maximum", rules.maximum ?? "none"],
    ["small minimum", "Centre minimum", rules.smallMinimum],
    ["odds", "Odds", oddsWord(rules.odds), ODDS_LIMITS.map(oddsWord)],
    ["field 2", "Field pays on 2", `${rules.field.two}:1`],
    ["field 12", "Field pays on 12", `${rules.field.twelve}:1`],
    ["hardways", "Come-out hardways", rules.hardwaysOnComeOut ? "on" : "off", ["off", "on"]],
    ["commission", "Commission", rules.commission.replace("-", " "), ["on win", "up front"]],
    ["bar", "Don’t bets bar", rules.bar, ["12", "2"]],
    ["fire", "Fire, 3 to 6 points", rules.fire.join(", ")],
    ["small", "Small pays", `${rules.small}:1`],
    ["tall", "Tall pays", `${rules.tall}:1`],
    ["all", "All pays", `${rules.all}:1`],
  ];
}

/** The widest encoding takes four bytes a character. One more, and the reader refuses the file. */
const MOST_BYTES = 4 * (MAX_TABLE_FILE_LENGTH + 2);

export default function OwnTable({ rules, onChoose }: TablesProps): JSX.Element {
  const [problem, setProblem] = useState<string>();
  const sitAt = async (read: Result<TableRules>): Promise<void> =>
    setProblem(read.ok ? (await onChoose(read.value))?.message : read.error.message);

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
    await sitAt(readTableFile(decodeText(bytes), file.name.replace(/\.[^.]*$/, "")));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void sitAt(
          readTableFile(JSON.stringify(Object.fromEntries(new FormData(event.currentTarget)))),
        );
      }}
    >
      <div class="sheet-fields">
        {fieldsOf(rules.layout === "classic" ? TABLES.casino : rules).map(
          ([setting, label, value, choices]) => (
            <label key={setting} class="field">
              <span>{label}</span>
              {choices ? (
                <select name={setting}>
                  {choices.map((choice) => (
                    <option key={choice} selected={choice === String(value)}>
                      {choice}
                    </option>
                  ))}
                </select>
              ) : (
                <input name={setting} defaultValue={String(value)} autocomplete="off" />
              )}
            </label>
          ),
        )}
      </div>
      <Problem text={problem} />
      <button class="button primary">Sit at this table</button>
      <label class="field">
        <span>Or open a table file (YAML or JSON)</span>
        <input
          type="file"
          class="sheet-file"
          onChange={(event) => void open(event.currentTarget.files?.[0])}
        />
      </label>
    </form>
  );
}
