import type { ComponentChildren, JSX } from "preact";
import type { TournamentSummary } from "../../../host/api/index.ts";
import { listOf } from "../../../words/index.ts";
import { LinkRow } from "../../home/link-row.tsx";
import { when } from "../../home/table-words.ts";
import { say, t } from "../../language/words.ts";
import { host } from "../../shell/host.ts";
import { type TableList, useTableList } from "../../shell/use-list.ts";
import { tournamentAddress, tournamentTitle } from "../names.ts";

/** Of many who share first place, so many are named. */
const WINNERS_NAMED = 3;

export function useTournaments(finished: boolean): TableList<TournamentSummary> {
  return useTableList((offset) => host.call("tournaments", { finished, offset }));
}

function progressOf({ finished, winners, rounds }: TournamentSummary): string {
  if (!finished) return t("club-round", { round: Math.max(1, rounds) });
  if (winners.length === 0) return t("ending-none");
  const names = winners.slice(0, WINNERS_NAMED).map((team) => team.join(" & "));
  return t("club-won-by", {
    names: say(listOf(winners.length > WINNERS_NAMED ? [...names, "…"] : names)),
  });
}

export function entrantCount(count: number, teamSize: 1 | 2): string {
  return t(teamSize === 1 ? "club-player-count" : "club-team-count", { count });
}

interface TournamentRowProps {
  summary: TournamentSummary;
  children?: ComponentChildren;
}

export function TournamentRow({ summary, children }: TournamentRowProps): JSX.Element {
  const { id, finished, entrants, teamSize, updatedAt } = summary;
  return (
    <LinkRow
      href={finished ? tournamentAddress(id, "standings") : tournamentAddress(id)}
      title={<bdi>{tournamentTitle(summary)}</bdi>}
      detail={t("home-pair", {
        first: entrantCount(entrants, teamSize),
        second: progressOf(summary),
      })}
      note={children ? when(updatedAt) : undefined}
      aside={children ? "" : when(updatedAt)}
    >
      {children}
    </LinkRow>
  );
}
