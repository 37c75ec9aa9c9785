import type { JSX } from "preact";
import { ruleSetName } from "../../carrom/index.ts";
import { LinkRow } from "../home/link-row.tsx";
import { playedBy, when } from "../home/table-words.ts";
import { host } from "../shell/host.ts";
import { pendingWords, useTableList } from "../shell/use-list.ts";

/** A player's finished games of carrom, each a link to its replay. */
export function Games({ playerId }: { playerId: string }): JSX.Element {
  const list = useTableList((offset) => host.call("playerGames", { playerId, offset }));
  const games = list.tables;
  return (
    <section class="panel stack" aria-labelledby="player-carrom">
      <h2 id="player-carrom">Carrom</h2>
      {!games && <p class="soft">{pendingWords(list)}</p>}
      {games?.length === 0 && (
        <p class="soft">
          No finished games yet. Pick this name for a seat when you <a href="/carrom">start one</a>.
        </p>
      )}
      <ul class="link-rows" hidden={!games?.length}>
        {games?.map((game) => {
          const { result, company } = playedBy(playerId, game);
          return (
            <LinkRow
              key={game.id}
              href={`/carrom/review/${game.id}`}
              title={result}
              detail={`${ruleSetName(game.setup)} · ${company}`}
              aside={when(game.updatedAt)}
            />
          );
        })}
      </ul>
      {list.more && (
        <button type="button" class="button quiet" onClick={list.more}>
          Earlier games
        </button>
      )}
    </section>
  );
}
