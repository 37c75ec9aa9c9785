// Where "Get a rating" leads: a name is picked or added, and its page has the way to a rated game.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Result } from "../../core/index.ts";
import type { Player } from "../../host/api/index.ts";
import { LinkRow } from "../home/link-row.tsx";
import { NameDialog } from "../home/name-dialog.tsx";
import { t } from "../language/words.ts";
import { BackLink } from "../shell/back-link.tsx";
import { host } from "../shell/host.ts";
import { Icon } from "../shell/icon.tsx";
import { Masthead } from "../shell/masthead.tsx";
import { navigate } from "../shell/router.ts";
import { useTitle } from "../shell/title.ts";
import { LevelLadder } from "./ratings.tsx";

export function ChoosePlayer({ players }: { players: readonly Player[] }): JSX.Element {
  const [isAdding, setAdding] = useState(false);
  const added = useRef<Player>(null);
  useTitle(t("rating-get"));
  async function add(name: string): Promise<Result<Player>> {
    const answer = await host.call("addPlayer", { name });
    if (answer.ok) added.current = answer.value;
    return answer;
  }
  function close(): void {
    setAdding(false);
    if (added.current) navigate(`/players/${added.current.id}`, { replace: true });
  }
  return (
    <>
      <Masthead />
      <main class="page stack player">
        <div class="row player-head">
          <BackLink fallback="/" iconOnly />
          <h1>{t("rating-get")}</h1>
        </div>
        <div class="panel stack">
          <LevelLadder />
          <p>{t("rating-get-why")}</p>
          <ul class="link-rows" hidden={players.length === 0}>
            {players.map(({ id, name }) => (
              <LinkRow key={id} href={`/players/${id}`} title={<bdi>{name}</bdi>} aside="" />
            ))}
          </ul>
          <button type="button" class="button primary" onClick={() => setAdding(true)}>
            <Icon name="plus" /> {t("home-add-player")}
          </button>
        </div>
        {isAdding && <NameDialog title={t("home-add-player")} save={add} onClose={close} />}
      </main>
    </>
  );
}
