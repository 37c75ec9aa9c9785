import type { JSX } from "preact";
import { PastGame } from "../home/past-games.tsx";
import { playedBy } from "../home/table-words.ts";
import { t, tWithElements } from "../language/words.ts";
import { host } from "../shell/host.ts";
import { pendingWords, useTableList } from "../shell/use-list.ts";

/** A player's finished games of carrom, each a link to its replay. */
export function Games({ playerId }: { playerId: string }): JSX.Element {
  const list = useTableList((offset) => host.call("playerGames", { playerId, offset }));
  const games = list.tables;
  return (
    <section class="panel stack" aria-labelledby="player-carrom">
      <h2 id="player-carrom">{t("carrom")}</h2>
      {!games && <p class="soft">{pendingWords(list)}</p>}
      {games?.length === 0 && (
        <p class="soft">
          {tWithElements("players-no-games", {
            link: <a href="/carrom">{t("players-start-link")}</a>,
          })}
        </p>
      )}
      <ul class="link-rows" hidden={!games?.length}>
        {games?.map((game) => (
          <PastGame key={game.id} game={game} words={playedBy(playerId, game)} />
        ))}
      </ul>
      {list.more && (
        <button type="button" class="button quiet" onClick={list.more}>
          {t("home-earlier")}
        </button>
      )}
    </section>
  );
}
