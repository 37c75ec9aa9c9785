import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dollars } from "../../craps/index.ts";
import type { Player } from "../../host/api/index.ts";
import { NameDialog } from "../home/name-dialog.tsx";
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
  if (total === granted) return "level";
  return `${dollars(Math.abs(total - granted))} ${total > granted ? "ahead" : "behind"}`;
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
          <h1>{name}</h1>
          <button type="button" class="button" onClick={() => setDialog("rename")}>
            Rename
          </button>
          <button type="button" class="button quiet" onClick={() => setDialog("remove")}>
            Remove
          </button>
        </div>
        <section class="panel stack" aria-labelledby="player-craps">
          <h2 id="player-craps">Craps</h2>
          <div class="row">
            <p class="player-money">{dollars(player.total)}</p>
            <a class="button primary" href={`/craps?player=${playerId}`}>
              Play craps
            </a>
          </div>
          <p class="soft">
            Given {dollars(player.granted)} of play money in all, so {lifetime(player)}.
          </p>
        </section>
        <Games key={playerId} playerId={playerId} />
        {dialog === "rename" && (
          <NameDialog
            title="Rename"
            initial={name}
            save={(typed) => host.call("renamePlayer", { playerId, name: typed })}
            onClose={close}
          />
        )}
        {dialog === "remove" && (
          <Confirm title={`Remove ${name}?`} action="Remove" onConfirm={remove} onClose={close}>
            Their {dollars(player.total)} and their list of results go for good.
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
  return <DeadEnd title="No such player">They may have been removed.</DeadEnd>;
}
