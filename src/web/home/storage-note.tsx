// Where the games are kept, on the static site, and what could lose them.
import type { JSX } from "preact";
import { Icon } from "../shell/icon.tsx";
import { remembered } from "../shell/remembered.ts";
import { hasSaved, storageState } from "../shell/storage-state.ts";
import { installsByHand, installSteps, isInstalled } from "../site/install.ts";

const WARNINGS = {
  unsaved:
    "Parlour can't save here: the browser is full, or blocks it. You can play, but closing this page loses your games.",
  private: "This looks like a private window. Your games go when it closes.",
};

const hasReadOfSafari = remembered("storage.safari-read", false);

function BackUpLink(): JSX.Element {
  return (
    <a class="button" href="/backup">
      <Icon name="download" /> Back up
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
        <p>
          Safari clears your games after a week without a visit, unless Parlour is installed.{" "}
          {installSteps()} The app starts empty, so back up here and restore there.
        </p>
      ) : (
        <p>{WARNINGS[state]}</p>
      )}
      <div class="row">
        <BackUpLink />
        {state === "saved" && (
          <button type="button" class="button" onClick={() => (hasReadOfSafari.value = true)}>
            OK
          </button>
        )}
      </div>
    </div>
  );
}
