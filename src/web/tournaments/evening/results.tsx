// The standings, and who won.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { entrantName, ranking, winnersOf } from "../../../tournament/index.ts";
import { Names } from "../../language/names.tsx";
import { t } from "../../language/words.ts";
import type { TournamentProps } from "../follow.tsx";
import { Cup } from "../pictures.tsx";
import { remarkOn } from "../players/whereabouts.ts";
import { StandingsKey, StandingsTable } from "../standings/standings-table.tsx";

/** More than this who share first place are left to the table. */
const MOST_CELEBRATED = 4;
/** All 256 at once would hold up a slow phone, at every score that comes in. */
const ROWS_AT_FIRST = 32;

export function Winners({ view: { state } }: Pick<TournamentProps, "view">): JSX.Element {
  const winners = useMemo(() => winnersOf(state), [state]);
  if (winners.length === 0 || winners.length > MOST_CELEBRATED)
    return <p class="soft">{t("tourney-over")}</p>;
  return (
    <section class="club-winners" aria-labelledby="club-winners">
      <Cup />
      <div>
        <h2 id="club-winners">{t(winners.length === 1 ? "club-winner" : "club-joint-winners")}</h2>
        <p>
          <Names names={winners.map((id) => entrantName(state, id))} />
        </p>
      </div>
    </section>
  );
}

export function Standings({ view: { state } }: TournamentProps): JSX.Element {
  const rows = useMemo(() => ranking(state), [state]);
  const [shown, setShown] = useState(ROWS_AT_FIRST);
  return (
    <div class="stack club-column">
      <StandingsTable
        rows={rows}
        range={[0, shown]}
        nameOf={(id) => entrantName(state, id)}
        remarkOn={(id) => remarkOn(state, id)}
      />
      {shown < rows.length && (
        <button type="button" class="button" onClick={() => setShown(shown * 2)}>
          {t("home-show-more")}
        </button>
      )}
      <StandingsKey />
    </div>
  );
}
