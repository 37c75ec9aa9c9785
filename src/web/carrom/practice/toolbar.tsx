import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyLink } from "../../shell/copy-link.tsx";
import { Dialog } from "../../shell/dialog.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { remembered } from "../../shell/remembered.ts";
import { sharedAddress } from "../../shell/session.ts";
import { Switch } from "../../shell/switch.tsx";
import { BoardSettings } from "../board/index.ts";
import { current } from "./history.ts";
import { linkTo } from "./position-code.ts";

export const guide = remembered("carrom.practice-guide", true);

export function Toolbar(): JSX.Element {
  const [sheet, setSheet] = useState<"share" | "settings">();
  const close = (): void => setSheet(undefined);
  return (
    <nav class="game-toolbar" aria-label="Practice">
      <a class="button quiet game-back" href="/carrom">
        <Icon name="back" /> Back
      </a>
      <MuteButton />
      <IconButton name="link" label="Share this position" onClick={() => setSheet("share")} />
      <IconButton name="settings" label="Settings" onClick={() => setSheet("settings")} />
      {sheet === "share" && (
        <Dialog title="Share this position" onClose={close}>
          <p class="soft">The whole position is in the link.</p>
          <CopyLink label="Link to this position" link={sharedAddress(linkTo(current.value))} />
        </Dialog>
      )}
      {sheet === "settings" && (
        <Dialog title="Settings" onClose={close}>
          <Switch setting={guide}>Aim guide</Switch>
          <BoardSettings />
        </Dialog>
      )}
    </nav>
  );
}
