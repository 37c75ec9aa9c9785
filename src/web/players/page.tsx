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
import { IconButton } from "../shell/icon.tsx";
import { DeadEnd, Masthead } from "../shell/masthead.tsx";
import { succeeded } from "../shell/messages.tsx";
import { navigate, route } from "../shell/router.ts";
import { host } from "../shell/host.ts";
import { useTitle } from "../shell/title.ts";
import { useLivePlayers } from "../shell/use-players.ts";
import { Carrom } from "./carrom.tsx";
import { ChoosePlayer } from "./choose-player.tsx";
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
        <div class="row player-head">
          <BackLink fallback="/" iconOnly />
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <IconButton
            name="pencil"
            label={t("players-rename")}
            onClick={() => setDialog("rename")}
          />
          <IconButton name="bin" label={t("players-remove")} onClick={() => setDialog("remove")} />
        </div>
        <Carrom player={player} />
        <Games playerId={playerId} />
        <section class="panel stack" aria-labelledby="player-craps">
          <h2 id="player-craps">
            {t("craps")}{" "}
            {shownLanguage.value !== ENGLISH && (
              <small class="soft small">{t("home-in-english")}</small>
            )}
          </h2>
          <div class="row">
            <p class="player-money">{playMoney(player.total)}</p>
            <a class="button" href={`/craps?player=${playerId}`}>
              {t("players-play-craps")}
            </a>
          </div>
          <p class="soft">{lifetime(player)}</p>
        </section>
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
            {t("players-remove-why", { money: playMoney(player.total) })}{" "}
            {t("player-remove-progress")}
          </Confirm>
        )}
      </main>
    </>
  );
}

export default function PlayersPage(): JSX.Element | null {
  const { players } = useLivePlayers();
  const player = players?.find(({ id }) => id === route.value.path[1]);
  if (player) return <PlayerPage key={player.id} player={player} />;
  if (!players) return null;
  if (!route.value.path[1]) return <ChoosePlayer players={players} />;
  return <DeadEnd title={t("players-missing")}>{t("players-missing-why")}</DeadEnd>;
}
