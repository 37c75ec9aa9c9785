import type { JSX } from "preact";
import { t } from "../../language/words.ts";
import { TournamentRow, useTournaments } from "./rows.tsx";

const SHOWN = 3;

/** The latest tournaments, those under way first. It shows once there is one. */
export function TournamentsOnHome(): JSX.Element | null {
  const all = [useTournaments(false), useTournaments(true)].flatMap(({ tables = [] }) => tables);
  if (all.length === 0) return null;
  return (
    <section class="panel stack home-past" aria-labelledby="home-tournaments">
      <h2 id="home-tournaments">{t("home-tournaments")}</h2>
      <ul class="link-rows">
        {all.slice(0, SHOWN).map((summary) => (
          <TournamentRow key={`${summary.id} ${summary.finished}`} summary={summary} />
        ))}
      </ul>
      {all.length > SHOWN && (
        <a class="button quiet" href="/tournaments">
          {t("menu-see-all")}
        </a>
      )}
    </section>
  );
}
