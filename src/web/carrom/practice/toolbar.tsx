// The practice board's buttons, and the dialogs that they open.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Coin, flower } from "../../../carrom/index.ts";
import { t } from "../../language/words.ts";
import { muted } from "../../shell/audio.ts";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { IconButton } from "../../shell/icon.tsx";
import { remembered } from "../../shell/remembered.ts";
import { sharedAddress } from "../../shell/session.ts";
import { Switch } from "../../shell/switch.tsx";
import { BoardSettings } from "../board/index.ts";
import { ActionButton } from "../frame/index.ts";
import { freshRandom } from "../fresh-random.ts";
import { linkTo } from "./position-code.ts";
import { current, rearranged, scattered, setUp, withColoursSwapped } from "./positions.ts";

export const guide = remembered("carrom.practice-guide", true);

export function arrange(pieces: readonly Coin[]): void {
  setUp(rearranged(current.value.setup, pieces));
}

export function Layouts({ hasColours }: { hasColours: boolean }): JSX.Element {
  return (
    <>
      <ActionButton
        icon="flower"
        label={t("practice-flower")}
        onClick={() => arrange(flower(0, freshRandom()))}
      />
      <ActionButton
        icon="scatter"
        label={t("practice-scatter")}
        onClick={() => arrange(scattered(freshRandom()))}
      />
      <ActionButton icon="bin" label={t("practice-clear")} onClick={() => arrange([])} />
      {hasColours && (
        <ActionButton
          icon="swap"
          label={t("practice-swap")}
          onClick={() => setUp(withColoursSwapped(current.value.setup))}
        />
      )}
    </>
  );
}

export function PracticeButtons(): JSX.Element {
  const [sheet, setSheet] = useState<"share" | "settings">();
  const close = (): void => setSheet(undefined);
  return (
    <>
      <IconButton name="link" label={t("practice-share")} onClick={() => setSheet("share")} />
      <IconButton name="settings" label={t("game-settings")} onClick={() => setSheet("settings")} />
      {sheet === "share" && (
        <Dialog title={t("practice-share")} onClose={close}>
          <p class="soft">{t("practice-share-about")}</p>
          <CopyLink label={t("practice-link")} link={sharedAddress(linkTo(current.value))} />
        </Dialog>
      )}
      {sheet === "settings" && (
        <Dialog title={t("game-settings")} onClose={close}>
          <div>
            <Switch setting={guide}>{t("game-aim-guide")}</Switch>
            <Switch setting={muted}>{t("game-mute")}</Switch>
          </div>
          <BoardSettings />
        </Dialog>
      )}
    </>
  );
}
