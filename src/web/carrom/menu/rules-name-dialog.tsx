import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HOUSE_NAME_LIMIT } from "../../../carrom/index.ts";
import type { Refusal } from "../../../core/index.ts";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { followSavedRules } from "./choices.ts";
import { MOST_SAVED_RULES, type RuleVariant, type SavedRules, saveRules } from "./house-rules.ts";

interface RulesNameDialogProps {
  title: string;
  variant: RuleVariant;
  initial: string;
  /** Given when saved rules are being renamed. */
  formerName?: string;
  /** Given when these are changes to saved rules, which may be replaced without asking again. */
  replaces?: string;
  onSaved?: (rules: SavedRules) => void;
  onClose: () => void;
}

/** Asks for a name and saves the rules under it. It asks again before replacing any. */
export function RulesNameDialog(props: RulesNameDialogProps): JSX.Element {
  const { title, variant, formerName, replaces, onSaved, onClose } = props;
  const [name, setName] = useState(props.initial);
  const [problem, setProblem] = useState<Refusal>();
  function save(replace: boolean): void {
    const saved = saveRules(name, variant, { formerName, replace });
    if (!saved.ok) return setProblem(saved.error);
    followSavedRules(saved.value.name, saved.value);
    if (formerName !== undefined) followSavedRules(formerName, saved.value);
    onSaved?.(saved.value);
    onClose();
  }
  function submit(event: Event): void {
    event.preventDefault();
    save(name === replaces);
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          <span>{t("menu-name")}</span>
          <input
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              setProblem(undefined);
            }}
            dir="auto"
            autocomplete="off"
            autofocus
          />
        </label>
        <p class="soft small">
          {name === replaces
            ? t("menu-name-replaces")
            : t("menu-name-limits", { letters: HOUSE_NAME_LIMIT, sets: MOST_SAVED_RULES })}
        </p>
        <div class="row end">
          <button class="button primary">{t("save")}</button>
        </div>
        {problem && (
          <p class="bad" role="alert">
            {say(problem)}
          </p>
        )}
        {problem?.code === "name-taken" && (
          <button type="button" class="button danger" onClick={() => save(true)}>
            {t("menu-replace")}
          </button>
        )}
      </form>
    </Dialog>
  );
}
