// Pairing the final, where the organiser may have to choose among entrants who are level.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type EntrantId, entrantName, finalistsOf } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { succeeded } from "../../shell/messages.tsx";
import { navigate, route } from "../../shell/router.ts";
import type { TournamentProps } from "../follow.tsx";
import { tournamentAddress } from "../names.ts";
import { change, type TournamentTable } from "./changes.tsx";

export function showLatestRound({ view }: TournamentTable): void {
  // The organiser may have left while the host answered.
  const [, , tableId, screen] = route.peek().path;
  if (tableId !== view.id) return;
  if (screen === undefined) scrollTo(0, 0);
  else navigate(tournamentAddress(view.id));
}

export async function pairFinal(table: TournamentTable, onTie: () => void): Promise<void> {
  const paired = await table.play(0, { type: "pair-final" });
  if (!paired.ok && paired.error.code === "tied") onTie();
  else if (succeeded(paired)) showLatestRound(table);
}

export function FinalistsDialog({
  table,
  view,
  onClose,
}: TournamentProps & { onClose: () => void }): JSX.Element {
  const { certain, tied } = finalistsOf(view.state);
  const [ticked, setTicked] = useState<readonly EntrantId[]>([]);
  const chosen = [...certain, ...ticked.filter((id) => tied.includes(id))];
  function tick(id: EntrantId): void {
    // One too many takes the place of the earliest.
    setTicked(
      ticked.includes(id)
        ? ticked.filter((each) => each !== id)
        : [...ticked, id].slice(certain.length - 2),
    );
  }
  async function pair(): Promise<void> {
    if (!(await change(table, { type: "pair-final", finalists: [chosen[0]!, chosen[1]!] }))) return;
    onClose();
    showLatestRound(table);
  }
  return (
    <Dialog title={t("club-final")} onClose={onClose}>
      <p>{t("club-choose-finalists")}</p>
      <div>
        {[...certain, ...tied].map((id) => (
          <label key={id} class="check">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              disabled={certain.includes(id)}
              onChange={() => tick(id)}
            />
            <bdi>{entrantName(view.state, id)}</bdi>
          </label>
        ))}
      </div>
      <button type="button" class="button primary" disabled={chosen.length !== 2} onClick={pair}>
        {t("club-pair-final")}
      </button>
    </Dialog>
  );
}
