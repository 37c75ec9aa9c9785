import type { JSX } from "preact";
import { useState } from "preact/hooks";
import LANGUAGES, { ENGLISH_CAUTION } from "virtual:languages";
import { Dialog } from "../shell/dialog.tsx";
import { Icon } from "../shell/icon.tsx";
import { ENGLISH } from "./catalogues.ts";
import { chooseLanguage, comingLanguage, shownLanguage } from "./choice.ts";
import "./picker.css";
import { t } from "./words.ts";

/** It stays open after a choice, so that a wrong tap is undone by one who can't read the result. */
function LanguagePicker({ onClose }: { onClose: () => void }): JSX.Element {
  const shown = shownLanguage.value;
  return (
    <Dialog class="language-picker" title={t("language-title")} onClose={onClose}>
      <div class="languages" dir="ltr">
        {LANGUAGES.map((language) => (
          <button
            key={language.tag}
            type="button"
            class="button"
            lang={language.tag}
            dir={language.direction}
            aria-pressed={language === shown}
            aria-busy={language === comingLanguage.value}
            onClick={() => chooseLanguage(language)}
          >
            {language === shown && <Icon name="check" />}
            {language.name}
          </button>
        ))}
      </div>
      {shown !== ENGLISH && <p class="soft small">{t("language-caution")}</p>}
      <p class="soft small" lang="en" dir="ltr">
        {ENGLISH_CAUTION}
      </p>
      <button type="button" class="button primary" onClick={onClose}>
        {t("done")}
      </button>
    </Dialog>
  );
}

/** A globe and the present language's own name, which open the picker. */
export function LanguageButton({ class: style = "button" }: { class?: string }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { name } = shownLanguage.value;
  return (
    <>
      <button
        type="button"
        class={style}
        data-language-button
        aria-label={t("language-button", { name })}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="language" /> {name}
      </button>
      {isOpen && <LanguagePicker onClose={() => setOpen(false)} />}
    </>
  );
}
