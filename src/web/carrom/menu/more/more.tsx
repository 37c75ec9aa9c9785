// All that the front of the menu leaves out. It has an address, so Back closes it.
import type { JSX } from "preact";
import { t } from "../../../language/words.ts";
import { Dialog } from "../../../shell/dialog.tsx";
import { Icon } from "../../../shell/icon.tsx";
import { closeStep, navigate, route } from "../../../shell/router.ts";
import type { Chooser } from "../choosing.tsx";
import { DialogFoot } from "../dialog-foot.tsx";
import { moreAddress } from "./address.ts";
import { RulesPane, SaveRulesButton } from "./rules.tsx";
import { HelpPane, PlayersPane } from "./seats.tsx";
import "./more.css";

const PANES = [
  { name: "players", label: "menu-tab-seats", icon: "people", Pane: PlayersPane },
  { name: "help", label: "menu-tab-help", icon: "hint", Pane: HelpPane },
  { name: "rules", label: "menu-tab-rules", icon: "home", Pane: RulesPane },
] as const;

export default function More(chooser: Chooser): JSX.Element | null {
  const shown = PANES.find(({ name }) => name === route.value.query.get("more"));
  if (!shown) return null;
  const close = (): void => closeStep("/carrom");
  return (
    <Dialog title={t("more")} class="more" onClose={close}>
      <div class="more-tabs">
        {PANES.map(({ name, label, icon }) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={name === shown.name}
            onClick={() => navigate(moreAddress(name), { replace: true })}
          >
            <Icon name={icon} /> {t(label)}
          </button>
        ))}
      </div>
      <shown.Pane {...chooser} />
      <DialogFoot>
        {shown.name === "rules" && <SaveRulesButton {...chooser} />}
        <button type="button" class="button primary" onClick={close}>
          {t("done")}
        </button>
      </DialogFoot>
    </Dialog>
  );
}
