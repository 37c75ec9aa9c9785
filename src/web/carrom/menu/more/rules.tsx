// More's page of house rules: the switches, and the sets that are saved under a name.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RULE_SET_NAMES } from "../../../../carrom/index.ts";
import { say, t } from "../../../language/words.ts";
import { Confirm } from "../../../shell/dialog.tsx";
import { IconButton } from "../../../shell/icon.tsx";
import { succeeded } from "../../../shell/messages.tsx";
import {
  choices,
  chosenVariant,
  followSavedRules,
  houseOf,
  setChoices,
  withGame,
} from "../choices.ts";
import type { Chooser } from "../choosing.tsx";
import {
  deleteRules,
  isPlain,
  isSameVariant,
  RULE_SET_KEYS,
  type SavedRules,
  savedRules,
} from "../house-rules.ts";
import { RulesNameDialog } from "../rules-name-dialog.tsx";
import { ruleSettings } from "../settings.ts";
import type { MenuChoices } from "../stored-choices.ts";
import { SettingRows } from "./setting-row.tsx";

/** The chosen saved rules, if they have been changed since they were saved. */
function changedHouse(now: MenuChoices): SavedRules | null {
  const house = houseOf(now);
  return house && !isSameVariant(house, chosenVariant(now)) ? house : null;
}

function GameSelect({ now, choose }: Chooser): JSX.Element {
  const games = [...RULE_SET_KEYS, ...savedRules.value];
  const house = houseOf(now);
  const chosen = games.findIndex((game) =>
    typeof game === "string" ? !house && game === now.ruleSet : game.name === house?.name,
  );
  function pick({ currentTarget: select }: { currentTarget: HTMLSelectElement }): void {
    const game = games[select.selectedIndex]!;
    if (!choose({ apply: (from) => withGame(from, game) })) select.selectedIndex = chosen;
  }
  return (
    <div class="more-seat">
      <label for="more-game">{t("menu-game")}</label>
      <select id="more-game" value={chosen} onChange={pick}>
        {games.map((game, index) => (
          <option key={index} value={index} dir="auto">
            {typeof game === "string" ? say(RULE_SET_NAMES[game]) : game.name}
          </option>
        ))}
      </select>
      <p class="more-unsaved small" role="status">
        {changedHouse(now) && t("menu-unsaved")}
      </p>
    </div>
  );
}

function SavedRow({ rules }: { rules: SavedRules }): JSX.Element {
  const { name } = rules;
  const [dialog, setDialog] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setDialog(null);
  function remove(): void {
    close();
    if (succeeded(deleteRules(name))) followSavedRules(name, null);
  }
  return (
    <li class="more-saved">
      <p>
        <bdi>{name}</bdi> <span class="soft small">{say(RULE_SET_NAMES[rules.ruleSet])}</span>
      </p>
      <IconButton
        name="pencil"
        label={t("menu-rename", { name })}
        onClick={() => setDialog("rename")}
      />
      <IconButton
        name="bin"
        label={t("menu-delete", { name })}
        onClick={() => setDialog("delete")}
      />
      {dialog === "rename" && (
        <RulesNameDialog
          title={t("menu-rename-title")}
          variant={rules}
          initial={name}
          formerName={name}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <Confirm
          title={t("menu-delete-title", { name })}
          action={t("delete")}
          onConfirm={remove}
          onClose={close}
        >
          {t("menu-delete-warning")}
        </Confirm>
      )}
    </li>
  );
}

/** The switches move into the saved rules, and their rule set is plain again. */
function chooseSaved(rules: SavedRules): void {
  const now = choices.peek();
  const switches = { ...now.switches, [rules.ruleSet]: {} };
  setChoices({ ...withGame(houseOf(now) ? now : { ...now, switches }, rules), houseEdits: null });
}

export function SaveRulesButton({ now }: Chooser): JSX.Element | null {
  const [isSaving, setSaving] = useState(false);
  const variant = chosenVariant(now);
  const changed = changedHouse(now);
  if (!changed && (houseOf(now) || isPlain(variant))) return null;
  return (
    <>
      <button type="button" class="button" onClick={() => setSaving(true)}>
        {changed ? t("menu-save-changes") : t("menu-save-rules")}
      </button>
      {isSaving && (
        <RulesNameDialog
          title={changed ? t("menu-save-changes") : t("menu-save-rules")}
          variant={variant}
          initial={changed?.name ?? ""}
          replaces={changed?.name}
          onSaved={chooseSaved}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}

export function RulesPane(chooser: Chooser): JSX.Element {
  const { now, choose } = chooser;
  return (
    <>
      <GameSelect {...chooser} />
      <SettingRows settings={ruleSettings(now)} choose={choose} />
      {!houseOf(now) && isPlain(chosenVariant(now)) && (
        <p class="soft small">{t("menu-save-hint")}</p>
      )}
      {savedRules.value.length > 0 && (
        <section class="more-group" aria-labelledby="more-saved">
          <h3 id="more-saved">{t("menu-saved")}</h3>
          <ul>
            {savedRules.value.map((rules) => (
              <SavedRow key={rules.name} rules={rules} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
