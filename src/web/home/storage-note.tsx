// Where the games are kept, on the static site, and what could lose them.
import type { JSX } from "preact";
import { t } from "../language/words.ts";
import { Icon } from "../shell/icon.tsx";
import { remembered } from "../shell/remembered.ts";
import { hasSaved, storageState } from "../shell/storage-state.ts";
import { installsByHand, installSteps, isInstalled } from "../site/install.ts";

const WARNINGS = {
  unsaved: "home-unsaved",
  private: "home-private",
} as const;

const hasReadOfSafari = remembered("storage.safari-read", false);

function BackUpLink(): JSX.Element {
  return (
    <a class="button" href="/backup">
      <Icon name="download" /> {t("backup-make")}
    </a>
  );
}

/** A warning, if one is due. Safari's is said once, when there is something to lose. */
export function StorageWarning(): JSX.Element | null {
  const state = storageState.value;
  const mayBeCleared =
    hasSaved.value && !hasReadOfSafari.value && installsByHand() && !isInstalled();
  if (state === "saved" && !mayBeCleared) return null;
  return (
    <div class="panel stack home-pointer" role="note">
      {state === "saved" ? (
        <p>{t("home-safari", { steps: installSteps() })}</p>
      ) : (
        <p>{t(WARNINGS[state])}</p>
      )}
      <div class="row">
        <BackUpLink />
        {state === "saved" && (
          <button type="button" class="button" onClick={() => (hasReadOfSafari.value = true)}>
            {t("home-ok")}
          </button>
        )}
      </div>
    </div>
  );
}
