// What the static site says wherever a friend or another device would be let in.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t, tWithElements } from "../language/words.ts";
import { Dialog } from "../shell/dialog.tsx";

/** Set it to show `NeedsServerDialog`, on a screen that has one. */
export const isAskingForServer = signal(false);

export function NeedsServer(): JSX.Element {
  return (
    <p class="soft">
      {tWithElements("friends-needs-server", { command: <code dir="ltr">npm start</code> })}
    </p>
  );
}

export function NeedsServerDialog(): JSX.Element | null {
  const close = (): void => void (isAskingForServer.value = false);
  useEffect(() => close, []);
  if (!isAskingForServer.value) return null;
  return (
    <Dialog title={t("friends-title")} onClose={close}>
      <NeedsServer />
      <button type="button" class="button primary" onClick={close}>
        {t("friends-play-here")}
      </button>
    </Dialog>
  );
}
