// All that is done to the tournament as a whole.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { setupName } from "../../../carrom/index.ts";
import { ok } from "../../../core/index.ts";
import { resultsCsv, standingsCsv } from "../../../protocol/results/write.ts";
import { finalOf, isRoundInPlay, type OrganiserMove } from "../../../tournament/index.ts";
import { phrase } from "../../../words/index.ts";
import { SharedLink } from "../../friends/shared-link.tsx";
import { LanguageButton } from "../../language/picker.tsx";
import { say, t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { download } from "../../shell/download.ts";
import { Icon } from "../../shell/icon.tsx";
import { MuteButton } from "../../shell/masthead.tsx";
import { toast } from "../../shell/messages.tsx";
import type { TournamentProps } from "../follow.tsx";
import { FORMAT_NAMES, tournamentAddress, tournamentTitle } from "../names.ts";
import { ClubIcon } from "../pictures.tsx";
import { Action } from "./action.tsx";
import { ChangeDialog, NumberDialog } from "./change-dialog.tsx";
import { ask, change } from "./changes.tsx";
import { FinalistsDialog, pairFinal } from "./final.tsx";

type MenuStep = "share" | "title" | "rounds" | "finalists";
type MenuProps = TournamentProps & { onClose: () => void };

function save(stem: string, csv: string): void {
  toast(phrase("club-saved-as", { file: download(stem, csv, "csv") }));
}

function OrganiserActions({
  table,
  view,
  onClose,
  open,
}: MenuProps & { open: (step: MenuStep) => void }): JSX.Element {
  const { state } = view;
  const round = state.rounds.length;
  const isOpen = !state.ended && !finalOf(state);
  async function make(move: OrganiserMove): Promise<void> {
    if (await change(table, move)) onClose();
  }
  async function end(): Promise<void> {
    if (await ask({ text: phrase("club-end-text"), action: phrase("club-end") }))
      await make({ type: "end" });
  }
  async function callFinal(): Promise<void> {
    await pairFinal(table, () => open("finalists"));
    if (finalOf(table.view.state)) onClose();
  }
  return (
    <div class="club-actions">
      <Action to={() => open("title")}>
        <Icon name="pencil" /> {t("club-title")}
      </Action>
      {isOpen && state.format === "swiss" && (
        <Action to={() => open("rounds")}>
          <Icon name="repeat" /> {t("club-rounds")}
        </Action>
      )}
      {isOpen && state.format !== "knockout" && round > 0 && !isRoundInPlay(state) && (
        <Action to={callFinal}>
          <Icon name="star" /> {t("club-pair-final")}
        </Action>
      )}
      {!state.ended && round > 0 && (
        <Action to={() => make({ type: "unpair-round", round })}>
          <Icon name="undo" /> {t("club-unpair")}
        </Action>
      )}
      {!view.finished && (
        <Action to={end}>
          <Icon name="flag" /> {t("club-end")}
        </Action>
      )}
    </div>
  );
}

function MenuStepDialog({
  step,
  table,
  view,
  onClose,
}: MenuProps & { step: MenuStep }): JSX.Element {
  const { state, id } = view;
  switch (step) {
    case "finalists":
      return <FinalistsDialog {...{ table, view, onClose }} />;
    case "title":
      return (
        <ChangeDialog
          {...{ table, onClose }}
          title={t("players-rename")}
          label={t("club-title")}
          initial={[state.title]}
          moveFor={([title = ""]) => ({ type: "retitle", title })}
        />
      );
    case "rounds":
      return (
        <NumberDialog
          {...{ table, onClose }}
          title={tournamentTitle(state)}
          label={t("club-rounds")}
          initial={state.plannedRounds}
          moveFor={(rounds) => ({ type: "set-rounds", rounds })}
        />
      );
    case "share":
      return (
        <Dialog title={t("club-watch-link")} onClose={onClose}>
          <SharedLink label={t("club-watch-link")} path={async () => ok(tournamentAddress(id))}>
            {t("club-watch-about")}
          </SharedLink>
        </Dialog>
      );
  }
}

export function TournamentMenu(props: MenuProps): JSX.Element {
  const { view, onClose } = props;
  const { state, id, setup } = view;
  const [step, setStep] = useState<MenuStep>();
  if (step) return <MenuStepDialog {...props} step={step} />;
  return (
    <Dialog title={tournamentTitle(state)} onClose={onClose}>
      <p class="soft small">
        {t("home-pair", {
          first: t(FORMAT_NAMES[state.format]),
          second: say(setupName(setup.game)),
        })}
      </p>
      <div class="club-tiles">
        <a class="button" href={tournamentAddress(id, "tv")}>
          <ClubIcon name="television" /> {t("club-tv")}
        </a>
        <a class="button" href={tournamentAddress(id, "print")}>
          <ClubIcon name="printer" /> {t("club-print")}
        </a>
        {view.owned && (
          <button type="button" class="button" onClick={() => setStep("share")}>
            <Icon name="link" /> {t("club-watch-link")}
          </button>
        )}
      </div>
      {view.owned && <OrganiserActions {...props} open={setStep} />}
      <div class="club-actions">
        <Action to={() => save("results", resultsCsv(state))}>
          <Icon name="download" /> {t("club-results-csv")}
        </Action>
        <Action to={() => save("standings", standingsCsv(state))}>
          <Icon name="download" /> {t("club-standings-csv")}
        </Action>
      </div>
      <div class="row end">
        <MuteButton />
        <LanguageButton />
      </div>
    </Dialog>
  );
}
