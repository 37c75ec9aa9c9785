import type { JSX } from "preact";
import { setupName } from "../../carrom/index.ts";
import type { TableSummary } from "../../host/api/index.ts";
import { host } from "../shell/host.ts";
import { useFirstFew, useTableList } from "../shell/use-list.ts";
import { LinkRow } from "./link-row.tsx";
import { type PastGameWords, playedHere, when } from "./table-words.ts";
import { t } from "../language/words.ts";

interface PastGameProps {
  game: TableSummary<"carrom">;
  words: PastGameWords;
}

/** A finished game, as a link to its review. */
export function PastGame({ game, words }: PastGameProps): JSX.Element {
  return (
    <LinkRow
      href={`/carrom/review/${game.id}`}
      title={words.result}
      detail={t("home-pair", { first: setupName(game.setup), second: words.company })}
      marks={words.marks}
      note={game.notes.rating && t("rating-verdict", { why: game.notes.rating })}
      aside={when(game.updatedAt)}
    />
  );
}

/** Every finished game of carrom, under any name or none. It shows once there is one. */
export function PastGames(): JSX.Element | null {
  const list = useTableList((offset) => host.call("householdGames", { offset }));
  const { shown, more } = useFirstFew(list);
  if (shown.length === 0) return null;
  return (
    <section class="panel stack home-past" aria-labelledby="home-past">
      <h2 id="home-past">{t("home-finished")}</h2>
      <ul class="link-rows">
        {shown.map((game) => (
          <PastGame key={game.id} game={game} words={playedHere(game)} />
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
