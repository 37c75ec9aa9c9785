import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Player } from "../../host/api/index.ts";
import { NameDialog } from "../home/name-dialog.tsx";
import { playMoney } from "../home/table-words.ts";
import { ENGLISH } from "../language/catalogues.ts";
import { shownLanguage } from "../language/choice.ts";
import { t } from "../language/words.ts";
import { BackLink } from "../shell/back-link.tsx";
import { Confirm } from "../shell/dialog.tsx";
import { DeadEnd, Masthead } from "../shell/masthead.tsx";
import { succeeded } from "../shell/messages.tsx";
import { navigate, route } from "../shell/router.ts";
import { host } from "../shell/host.ts";
import { useTitle } from "../shell/title.ts";
import { useLivePlayers } from "../shell/use-players.ts";
import { Games } from "./games.tsx";
import "./players.css";

function lifetime({ total, granted }: Player): string {
  const given = playMoney(granted);
  if (total === granted) return t("players-level", { given });
  const amount = playMoney(Math.abs(total - granted));
  return t(total > granted ? "players-ahead" : "players-behind", { given, amount });
}

function PlayerPage({ player }: { player: Player }): JSX.Element {
  const { id: playerId, name } = player;
  const [dialog, setDialog] = useState<"rename" | "remove" | null>(null);
  const close = (): void => setDialog(null);
  useTitle(name);
  async function remove(): Promise<void> {
    close();
    if (succeeded(await host.call("removePlayer", { playerId }))) navigate("/", { replace: true });
  }
  return (
    <>
      <Masthead />
      <main class="page stack player">
        <div class="row">
          <BackLink fallback="/" iconOnly />
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <button type="button" class="button" onClick={() => setDialog("rename")}>
            {t("players-rename")}
          </button>
          <button type="button" class="button quiet" onClick={() => setDialog("remove")}>
            {t("players-remove")}
          </button>
        </div>
        <section class="panel stack" aria-labelledby="player-craps">
          <h2 id="player-craps">
            {t("craps")}{" "}
            {shownLanguage.value !== ENGLISH && (
              <small class="soft small">{t("home-in-english")}</small>
            )}
          </h2>
          <div class="row">
            <p class="player-money">{playMoney(player.total)}</p>
            <a class="button primary" href={`/craps?player=${playerId}`}>
              {t("players-play-craps")}
            </a>
          </div>
          <p class="soft">{lifetime(player)}</p>
        </section>
        <Games key={playerId} playerId={playerId} />
        {dialog === "rename" && (
          <NameDialog
            title={t("players-rename")}
            initial={name}
            save={(typed) => host.call("renamePlayer", { playerId, name: typed })}
            onClose={close}
          />
        )}
        {dialog === "remove" && (
          <Confirm
            title={t("players-remove-title", { name })}
            action={t("players-remove")}
            onConfirm={remove}
            onClose={close}
          >
            {t("players-remove-why", { money: playMoney(player.total) })}
          </Confirm>
        )}
      </main>
    </>
  );
}

export default function PlayersPage(): JSX.Element | null {
  const { players } = useLivePlayers();
  const player = players?.find(({ id }) => id === route.value.path[1]);
  if (player) return <PlayerPage player={player} />;
  if (!players) return null;
  return <DeadEnd title={t("players-missing")}>{t("players-missing-why")}</DeadEnd>;
}
