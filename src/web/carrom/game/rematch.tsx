// The ways to another game: a rematch and, after wins or losses in a row, another level.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../../carrom/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { phrase } from "../../../words/index.ts";
import { levelName } from "../../friends/sitters.ts";
import { t } from "../../language/words.ts";
import { host } from "../../shell/host.ts";
import { Icon } from "../../shell/icon.tsx";
import { succeeded, toast } from "../../shell/messages.tsx";
import { navigate } from "../../shell/router.ts";
import { useSingleClick } from "../frame/index.ts";
import { chooseLevel } from "../menu/choices.ts";
import { TournamentLink } from "./match-link.tsx";

interface LevelOffer {
  readonly level: Level;
  readonly after: "wins" | "losses";
}

/** An offer is an extra, so a host that can't say costs the player no message. */
function useLevelOffer({ id: tableId, seats }: TableView<"carrom">): LevelOffer | null {
  const [offer, setOffer] = useState<LevelOffer | null>(null);
  useEffect(() => {
    if (!seats.some(({ level }) => level)) return;
    void host.call("suggestedLevel", { tableId }).then((it) => setOffer(it.ok ? it.value : null));
  }, [tableId]);
  return offer;
}

export function Rematch({ view }: { view: TableView<"carrom"> }): JSX.Element | null {
  const { id: tableId, owned, nextTable } = view;
  const mayStart = owned || mySeats(view).length > 0;
  const offer = useLevelOffer(view);

  async function start(level?: Level): Promise<void> {
    const next = await host.call("rematch", { tableId, ...(level && { level }) });
    if (!succeeded(next)) return;
    if (level) chooseLevel(level);
    navigate(`/carrom/t/${next.value.tableId}`);
  }
  /** A rematch that nobody played is cleared away, so the host is asked before it is opened. */
  async function follow(): Promise<void> {
    if (mayStart || !nextTable) return start();
    const next = await host.call("view", { tableId: nextTable });
    if (!next.ok && next.error.code === "no-table") toast(phrase("ending-no-rematch"));
    else if (succeeded(next)) navigate(`/carrom/t/${nextTable}`);
  }
  const again = useSingleClick(follow);
  const takeOffer = useSingleClick(() => start(offer?.level));

  if (view.notes.tournament) return <TournamentLink view={view} />;
  if (nextTable) {
    const onClick = (event: MouseEvent): void => {
      event.preventDefault();
      void again(event);
    };
    return (
      <a class="button primary" href={`/carrom/t/${nextTable}`} onClick={onClick}>
        <Icon name="play" /> {t("ending-to-rematch")}
      </a>
    );
  }
  if (!mayStart) return null;
  return (
    <>
      <button type="button" class={`button ${offer ? "" : "primary"}`} onClick={again}>
        <Icon name="play" /> {t("ending-rematch")}
      </button>
      {offer && (
        <button
          type="button"
          class="button primary"
          aria-label={t(offer.after === "wins" ? "ending-harder" : "ending-easier", {
            level: levelName(offer.level),
          })}
          onClick={takeOffer}
        >
          <Icon name={offer.after === "wins" ? "harder" : "easier"} /> {levelName(offer.level)}
        </button>
      )}
    </>
  );
}
