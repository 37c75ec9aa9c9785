import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ruleSetName, sideOf } from "../../carrom/index.ts";
import { TABLES_PAGE, type TableSummary } from "../../host/api/index.ts";
import { LinkRow } from "../home/link-row.tsx";
import { tableCompany, when } from "../home/table-words.ts";
import { succeeded } from "../shell/messages.tsx";
import { host } from "../shell/host.ts";

type FinishedGame = TableSummary<"carrom">;

function resultFor(playerId: string, { result, seats }: FinishedGame): string {
  if (!result || result.abandoned) return "Left unfinished";
  const side = sideOf(seats.findIndex((seat) => seat.playerId === playerId));
  if (result.conceded) return result.winner === side ? "Won: they conceded" : "Lost: conceded";
  const score = (side === 0 ? result.scores : result.scores.toReversed()).join("–");
  if (result.winner === null) return `Drew ${score}`;
  return `${result.winner === side ? "Won" : "Lost"} ${score}`;
}

/** A player's finished games of carrom, each a link to its replay. */
export function Games({ playerId }: { playerId: string }): JSX.Element {
  const [pages, setPages] = useState<FinishedGame[][]>([]);
  const games = pages.flat();
  async function fetchMore(): Promise<void> {
    const page = await host.call("playerGames", { playerId, offset: games.length });
    if (succeeded(page)) setPages([...pages, page.value]);
  }
  useEffect(() => void fetchMore(), []);
  return (
    <section class="panel stack" aria-labelledby="player-carrom">
      <h2 id="player-carrom">Carrom</h2>
      {pages[0]?.length === 0 && (
        <p class="soft">
          No finished games yet. Pick this name for a seat when you <a href="/carrom">start one</a>.
        </p>
      )}
      <ul class="link-rows" hidden={games.length === 0}>
        {games.map((game) => (
          <LinkRow
            key={game.id}
            href={`/carrom/review/${game.id}`}
            title={resultFor(playerId, game)}
            detail={`${ruleSetName(game.setup)} · ${tableCompany(game)}`}
            aside={when(game.updatedAt)}
          />
        ))}
      </ul>
      {pages.at(-1)?.length === TABLES_PAGE && (
        <button type="button" class="button quiet" onClick={fetchMore}>
          Earlier games
        </button>
      )}
    </section>
  );
}
