import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../../core/index.ts";
import type { Player } from "../../../host/api/index.ts";
import { NameDialog } from "../../home/name-dialog.tsx";
import { t } from "../../language/words.ts";
import { Dialog } from "../../shell/dialog.tsx";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { usePlayers } from "../../shell/use-players.ts";
import { CarryOver, shouldOfferCarryOver } from "./carry-over.tsx";
import { learnerId, useProgress } from "./use-progress.ts";
import "./learner.css";

interface LearnerListProps {
  learner: Player | null;
  onPick: (player: Player | null) => void;
  onAdd: () => void;
  onClose: () => void;
}

function LearnerList({ learner, onPick, onAdd, onClose }: LearnerListProps): JSX.Element {
  const players = usePlayers() ?? [];
  return (
    <Dialog title={t("learner-who")} onClose={onClose}>
      <div class="learner-list">
        {[...players, null].map((player) => (
          <button
            key={player?.id ?? ""}
            type="button"
            class="button"
            aria-pressed={player?.id === learner?.id}
            onClick={() => onPick(player)}
          >
            <bdi>{player?.name ?? t("learner-no-name")}</bdi>
            {player?.id === learner?.id && <Icon name="check" />}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" class="button quiet" onClick={onAdd}>
          <Icon name="plus" />
          {t("home-add-player")}
        </button>
        {learner && (
          <a class="button quiet" href={`/players/${learner.id}`}>
            <Icon name="chart" />
            {t("learner-page")}
          </a>
        )}
      </div>
    </Dialog>
  );
}

/** Shows who is learning, and changes it. `compact` is for a crowded toolbar. */
export function LearnerButton({ compact = false }: { compact?: boolean }): JSX.Element {
  const { learner, isInDoubt } = useProgress();
  const [dialog, setDialog] = useState<"list" | "add" | null>(null);
  const [heir, setHeir] = useState<Player>();
  const close = (): void => setDialog(null);
  useEffect(() => setDialog((open) => (isInDoubt ? "list" : open)), [isInDoubt]);
  /** Closing the question leaves no name, and it isn't asked again. */
  function dismiss(): void {
    if (isInDoubt) learnerId.value = "";
    close();
  }
  async function pick(player: Player | null): Promise<void> {
    if (player && (await shouldOfferCarryOver(player))) setHeir(player);
    else learnerId.value = player?.id ?? "";
    close();
  }
  async function add(name: string): Promise<Result<Player>> {
    const added = await host.call("addPlayer", { name });
    if (added.ok) await pick(added.value);
    return added;
  }
  const label = learner ? t("learner-is", { name: learner.name }) : t("learner-who");
  return (
    <>
      <button
        type="button"
        class={`button quiet ${learner ? "learner-button" : "square"}`}
        data-compact={compact}
        aria-label={label}
        title={label}
        onClick={() => setDialog("list")}
      >
        <Icon name="people" />
        {learner && <bdi>{learner.name}</bdi>}
      </button>
      {dialog === "list" && (
        <LearnerList
          learner={learner}
          onPick={pick}
          onAdd={() => setDialog("add")}
          onClose={dismiss}
        />
      )}
      {dialog === "add" && <NameDialog title={t("home-add-player")} save={add} onClose={close} />}
      {heir && <CarryOver player={heir} onClose={() => setHeir(undefined)} />}
    </>
  );
}
