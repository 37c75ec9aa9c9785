// Tells the player whether the site will work with no network.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { phrase, type Words } from "../../words/index.ts";
import { say, t } from "../language/words.ts";
import { appFolder } from "../shell/address.ts";
import { Icon } from "../shell/icon.tsx";
import { toast } from "../shell/messages.tsx";
import { recall, remember } from "../shell/remembered.ts";
import {
  GAMES_STAY_BEHIND,
  install,
  installPrompt,
  installsByHand,
  installSteps,
  isInstalled,
} from "./install.ts";
import { offlineState, type OfflineState } from "./offline.ts";

const WORDS: Record<OfflineState, Words> = {
  checking: "",
  fetching: phrase("site-fetching"),
  ready: phrase("site-ready"),
  stalled: phrase("site-stalled"),
  insecure: phrase("site-insecure"),
  unsupported: phrase("site-unsupported"),
};

/** Says once that the site is ready, on whichever screen is open. */
export function announceWhenReady(): void {
  const key = `offline-ready ${appFolder()}`;
  let isSaid = recall(key) === true;
  effect(() => {
    if (isSaid || offlineState.value !== "ready") return;
    remember(key, (isSaid = true));
    toast(WORDS.ready);
  });
}

/** The line at the foot of home. */
export function SiteStatus(): JSX.Element {
  const state = offlineState.value;
  return (
    <div class="home-site" data-offline={state}>
      <p class="soft">
        {state === "ready" && <Icon name="check" />} {say(WORDS[state])}
      </p>
      {installPrompt.value && (
        <button type="button" class="button" onClick={install}>
          <Icon name="download" /> {t("site-install")}
        </button>
      )}
      {state === "ready" && installsByHand() && !isInstalled() && (
        <p class="soft small">{say([installSteps(), GAMES_STAY_BEHIND])}</p>
      )}
    </div>
  );
}
