// The standings, and who won.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { entrantName, isActive, ranking } from "../../../tournament/index.ts";
import { Names } from "../../language/names.tsx";
import { t } from "../../language/words.ts";
import type { TournamentProps } from "../follow.tsx";
import { Cup } from "../pictures.tsx";
import { StandingsKey, StandingsTable } from "../standings/standings-table.tsx";

/** More than this who share first place are left to the table. */
const MOST_CELEBRATED = 4;

export function Winners({ view: { state } }: Pick<TournamentProps, "view">): JSX.Element {
  const winners = useMemo(
    () => ranking(state).filter(({ place, points }) => place === 1 && points > 0),
    [state],
  );
  if (winners.length === 0 || winners.length > MOST_CELEBRATED)
    return <p class="soft">{t("tourney-over")}</p>;
  return (
    <section class="club-winners" aria-labelledby="club-winners">
      <Cup />
      <div>
        <h2 id="club-winners">{t(winners.length === 1 ? "club-winner" : "club-joint-winners")}</h2>
        <p>
          <Names names={winners.map(({ entrant }) => entrantName(state, entrant))} />
        </p>
      </div>
    </section>
  );
}

export function Standings({ view: { state } }: TournamentProps): JSX.Element {
  const rows = useMemo(() => ranking(state), [state]);
  return (
    <div class="stack club-column">
      <StandingsTable
        rows={rows}
        nameOf={(id) => entrantName(state, id)}
        remarkOn={(id) => (isActive(state, id) ? undefined : t("club-withdrawn"))}
      />
      <StandingsKey />
    </div>
  );
}
