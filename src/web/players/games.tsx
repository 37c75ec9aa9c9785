import type { JSX } from "preact";
import { PastGame } from "../home/past-games.tsx";
import { playedBy } from "../home/table-words.ts";
import { t, tWithElements } from "../language/words.ts";
import { host } from "../shell/host.ts";
import { pendingWords, useFirstFew, useTableList } from "../shell/use-list.ts";

/** A player's finished games of carrom, each a link to its replay. */
export function Games({ playerId }: { playerId: string }): JSX.Element {
  const list = useTableList((offset) => host.call("playerGames", { playerId, offset }));
  const { shown, more } = useFirstFew(list);
  return (
    <section class="panel stack" aria-labelledby="player-games">
      <h2 id="player-games">{t("home-finished")}</h2>
      {!list.tables && <p class="soft">{pendingWords(list)}</p>}
      {list.tables?.length === 0 && (
        <p class="soft">
          {tWithElements("players-no-games", {
            link: <a href="/carrom">{t("players-start-link")}</a>,
          })}
        </p>
      )}
      <ul class="link-rows" hidden={shown.length === 0}>
        {shown.map((game) => (
          <PastGame key={game.id} game={game} words={playedBy(playerId, game)} />
        ))}
      </ul>
      {more && (
        <button type="button" class="button quiet" onClick={more}>
          {t("home-earlier")}
        </button>
      )}
    </section>
  );
}
