import type { JSX } from "preact";
import type { Player } from "../../../host/api/index.ts";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { succeeded } from "../../shell/messages.tsx";
import { remembered } from "../../shell/remembered.ts";
import { learnerId, loadProgress } from "./use-progress.ts";

/** The ids of the players who have said that the nameless progress is not theirs. */
const declined = remembered<string[]>("learner.declined", [], Array.isArray);

export async function shouldOfferCarryOver({ id }: Player): Promise<boolean> {
  if (declined.peek().includes(id)) return false;
  const nameless = await host.call("progress", { playerId: null });
  return nameless.ok && nameless.value.attempts > 0;
}

interface CarryOverProps {
  player: Player;
  onClose: () => void;
}

/** Asks whether what was learned under no name is a player's. Either answer makes them the learner. */
export function CarryOver({ player: { id, name }, onClose }: CarryOverProps): JSX.Element {
  function become(): void {
    learnerId.value = id;
    onClose();
  }
  function decline(): void {
    declined.value = [...new Set([...declined.peek(), id])];
    become();
  }
  async function carry(): Promise<void> {
    if (!succeeded(await host.call("adoptAttempts", { playerId: id }))) return;
    become();
    await loadProgress();
  }
  return (
    <Dialog title={t("learner-carry-title")} onClose={onClose}>
      <p>{t("learner-carry-why", { name })}</p>
      <div class="row end">
        <button type="button" class="button" onClick={decline}>
          {t("learner-carry-no")}
        </button>
        <button type="button" class="button primary" onClick={carry}>
          {t("learner-carry-yes")}
        </button>
      </div>
    </Dialog>
  );
}
