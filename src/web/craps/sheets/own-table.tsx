// The form's fields go to the table-file reader as JSON, so both give the same messages.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "../../../core/index.ts";
import {
  COMMISSION_ROUNDINGS,
  COMMISSION_TIMES,
  ODDS_LIMITS,
  PAY_NAMES,
  payAt,
  TABLES,
  type PayName,
  type TableRules,
} from "../../../craps/index.ts";
import { MAX_TABLE_FILE_LENGTH, readTableFile } from "../../../protocol/craps-table-file.ts";
import { decodeText } from "../../../protocol/decode-text.ts";
import { Confirm } from "../../shell/dialog.tsx";
import { toast } from "../../shell/messages.tsx";
import { editedTable, showSheet } from "../table/sheet-address.ts";
import { deleteTable, freeName, isSaved, savedTable, saveTable } from "./saved-tables.ts";
import { Problem, type TablesProps } from "./tables.tsx";

type TableField = [
  setting: string,
  label: string,
  value: string | number,
  choices?: readonly string[],
];

const spaced = (word: string): string => word.replace("-", " ");

function oddsWord(odds: TableRules["odds"]): string {
  return odds === 0 ? "none" : odds === "full-double" ? spaced(odds) : `${odds}x`;
}

function mainFields(rules: TableRules): TableField[] {
  const layouts = [...new Set(["casino", "crapless", rules.layout])];
  return [
    ["name", "Name", rules.name],
    ["based on", "Layout", rules.layout, layouts],
    ["minimum", "Minimum", rules.minimum],
    ["maximum", "Maximum", rules.maximum ?? "none"],
    ["small minimum", "Centre minimum", rules.smallMinimum],
    ["odds", "Odds", oddsWord(rules.odds), ODDS_LIMITS.map(oddsWord)],
    ["field 2", "Field pays on 2", `${rules.field.two}:1`],
    ["field 12", "Field pays on 12", `${rules.field.twelve}:1`],
  ];
}

const PAY_LABELS: Record<PayName, string> = {
  "any-seven": "Any seven",
  "any-craps": "Any craps",
  two: "Two",
  three: "Three",
  eleven: "Eleven",
  twelve: "Twelve",
  "hard-hop": "Hop, a pair",
  "easy-hop": "Hop, no pair",
  "hard-4": "Hard 4",
  "hard-6": "Hard 6",
  "hard-8": "Hard 8",
  "hard-10": "Hard 10",
};

/** The settings that few tables change, under their headings. */
function furtherFields(rules: TableRules): Record<string, TableField[]> {
  const { commission, layCommission = commission, commissionRounding = "down" } = rules;
  const times = COMMISSION_TIMES.map(spaced);
  return {
    "Commission and house rules": [
      ["buy commission", "Buy commission", spaced(commission), times],
      ["lay commission", "Lay commission", spaced(layCommission), times],
      ["commission rounding", "Commission is rounded", commissionRounding, COMMISSION_ROUNDINGS],
      ["hardways", "Come-out hardways", rules.hardwaysOnComeOut ? "on" : "off", ["off", "on"]],
      ["bar", "Don’t bets bar", rules.bar, ["12", "2"]],
    ],
    "Centre bets and hardways": PAY_NAMES.map((name) => [
      name,
      PAY_LABELS[name],
      `${payAt(rules, name)}:1`,
    ]),
    "Side bets": [
      ["fire", "Fire, 3 to 6 points", rules.fire.join(", ")],
      ["small", "Small pays", `${rules.small}:1`],
      ["tall", "Tall pays", `${rules.tall}:1`],
      ["all", "All pays", `${rules.all}:1`],
    ],
  };
}

function Fields({ fields }: { fields: readonly TableField[] }): JSX.Element {
  return (
    <div class="sheet-fields">
      {fields.map(([setting, label, value, choices]) => (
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
      ))}
    </div>
  );
}

/** The widest encoding takes four bytes a character. One more, and the reader refuses the file. */
const MOST_BYTES = 4 * (MAX_TABLE_FILE_LENGTH + 2);

async function readFile(file: File): Promise<Result<TableRules>> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  return readTableFile(decodeText(bytes), file.name.replace(/\.[^.]*$/, ""));
}

function readForm(form: HTMLFormElement): Result<TableRules> {
  return readTableFile(JSON.stringify(Object.fromEntries(new FormData(form))));
}

/** Makes a table, starting from the present one, or changes the saved one that the address names. */
export default function OwnTable({ rules: present, onChoose }: TablesProps): JSX.Element {
  const [saved, setSaved] = useState(() => savedTable(editedTable()));
  const [first] = useState(
    () =>
      saved ?? {
        ...(present.layout === "classic" ? TABLES.casino : present),
        name: freeName("own"),
      },
  );
  const [problem, setProblem] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);

  function backToList(done: Result<null>): void {
    if (done.ok) showSheet("tables");
    else setProblem(done.error.message);
  }

  /** A table that the browser can't keep can still be played at. */
  async function sitAt(rules: TableRules, kept: Result<null>): Promise<void> {
    if (!kept.ok && kept.error.code === "name-taken") return setProblem(kept.error.message);
    if (!kept.ok) toast(kept.error.message);
    const refusal = await onChoose(rules);
    setProblem(refusal && `${kept.ok ? "The table is saved. " : ""}${refusal.message}`);
  }

  function submit(form: HTMLFormElement | null, sits: boolean): void {
    const read = form && readForm(form);
    if (!read?.ok) return setProblem(read?.error.message);
    const kept = saveTable(read.value, saved?.name);
    if (kept.ok) setSaved(read.value);
    if (sits) void sitAt(read.value, kept);
    else backToList(kept);
  }

  async function open(file: File | undefined): Promise<void> {
    const read = file && (await readFile(file));
    if (!read?.ok) return setProblem(read?.error.message);
    if (isSaved(read.value)) return sitAt(read.value, ok(null));
    const rules = { ...read.value, name: freeName(read.value.name) };
    await sitAt(rules, saveTable(rules));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget, true);
      }}
    >
      <Fields fields={mainFields(first)} />
      <div>
        {Object.entries(furtherFields(first)).map(([heading, fields]) => (
          <details key={heading} class="sheet-details">
            <summary>{heading}</summary>
            <Fields fields={fields} />
          </details>
        ))}
      </div>
      <Problem text={problem} />
      <button class="button primary">Sit at this table</button>
      <div class="sheet-buttons">
        <button
          type="button"
          class="button"
          onClick={(event) => submit(event.currentTarget.form, false)}
        >
          Save for later
        </button>
        {saved && (
          <button type="button" class="button" onClick={() => setDeleting(true)}>
            Delete
          </button>
        )}
      </div>
      <label class="field">
        <span>Or open a table file (YAML or JSON)</span>
        <input
          type="file"
          class="sheet-file"
          onChange={(event) => void open(event.currentTarget.files?.[0])}
        />
      </label>
      {saved && isDeleting && (
        <Confirm
          title="Delete this table?"
          action="Delete"
          onConfirm={() => (setDeleting(false), backToList(deleteTable(saved.name)))}
          onClose={() => setDeleting(false)}
        >
          “{saved.name}” leaves your list. A game that is going on there is kept.
        </Confirm>
      )}
    </form>
  );
}
