import type { JSX } from "preact";

import { LAB_DEFAULTS } from "../../../lab/index.ts";
import { savedTables } from "../../craps/sheets/saved-tables.ts";
import { TABLE_CHOICES, tableTitle } from "../../craps/sheets/table-choices.ts";
import {
  type LabDraft,
  rulesOf,
  type LabSetting,
  tableText,
  USUAL_SHOOTERS,
  usualUnit,
} from "../draft.ts";

const OWN_TABLE = "name: My table\nminimum: 10\nodds: 10x\nfield 12: 2:1\n";

const METHOD_LABELS = { auto: "Automatic", exact: "Exact only", simulate: "Sampled" };

interface SessionFormProps {
  settings: LabDraft["settings"];
  onChange: (settings: LabDraft["settings"]) => void;
}

/** Where, with how much and for how long the strategies are played. */
export function SessionForm({ settings, onChange }: SessionFormProps): JSX.Element {
  const bound = (
    setting: LabSetting,
  ): { value: string; onInput: (event: { currentTarget: { value: string } }) => void } => ({
    value: settings[setting],
    onInput: (event) => onChange({ ...settings, [setting]: event.currentTarget.value }),
  });
  const figure = (label: string, setting: LabSetting, usual: string | number): JSX.Element => (
    <label class="field">
      <span>{label}</span>
      <input
        inputMode="decimal"
        autocomplete="off"
        placeholder={String(usual)}
        {...bound(setting)}
      />
    </label>
  );
  const table = rulesOf(settings.table);
  const tables = [...TABLE_CHOICES.map(({ rules }) => rules), ...savedTables()];
  const isOwn = !tables.some((rules) => tableText(rules) === settings.table);

  return (
    <section class="panel stack">
      <h2>The session</h2>
      <div class="lab-fields">
        {figure("Bankroll, $", "bankroll", LAB_DEFAULTS.bankroll)}
        {figure("One unit, $", "unit", table.ok ? usualUnit(table.value) : LAB_DEFAULTS.unit)}
        {figure("Length", "length", settings.of === "rolls" ? LAB_DEFAULTS.rolls : USUAL_SHOOTERS)}
        <label class="field">
          <span>Counted in</span>
          <select {...bound("of")}>
            <option>rolls</option>
            <option>shooters</option>
          </select>
        </label>
        <label class="field lab-whole">
          <span>Table</span>
          <select {...bound("table")} value={isOwn ? OWN_TABLE : settings.table}>
            {tables.map((rules) => (
              <option key={tableText(rules)} value={tableText(rules)}>
                {tableTitle(rules)}
              </option>
            ))}
            <option value={OWN_TABLE}>A table of my own</option>
          </select>
        </label>
        {isOwn && (
          <label class="field lab-whole">
            <span>How it differs from the casino table</span>
            <textarea rows={5} spellcheck={false} autocapitalize="off" {...bound("table")} />
            {!table.ok && <span class="bad small">{table.error.message}</span>}
          </label>
        )}
      </div>
      <details class="lab-more">
        <summary>More settings</summary>
        <div class="lab-fields">
          <label class="check lab-whole">
            <input
              type="checkbox"
              checked={settings["play-out"] !== ""}
              onChange={(event) =>
                onChange({ ...settings, "play-out": event.currentTarget.checked ? "yes" : "" })
              }
            />
            Play out live bets at the end
          </label>
          {figure("Risk to plan for, %", "risk", 100 * LAB_DEFAULTS.risk)}
          <label class="field">
            <span>Method</span>
            <select {...bound("method")}>
              {Object.entries(METHOD_LABELS).map(([method, label]) => (
                <option key={method} value={method}>
                  {label}
                </option>
              ))}
            </select>
          </label>
          {figure("Sessions to sample", "sessions", "automatic")}
          {figure("Seed for the dice", "seed", LAB_DEFAULTS.seed)}
        </div>
      </details>
    </section>
  );
}
