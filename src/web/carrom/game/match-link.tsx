// What a game shows of the tournament that it is played for.
import type { JSX } from "preact";
import type { TableView } from "../../../host/api/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";

type GameView = TableView<"carrom">;

export function tournamentPath({ notes: { tournament } }: GameView): string | undefined {
  return tournament && `/tournaments/t/${tournament.tournamentId}`;
}

export function matchWords({ notes: { tournament } }: GameView): Words | undefined {
  return tournament && phrase("match-of-round", { round: tournament.round });
}

export function TournamentLink({ view }: { view: GameView }): JSX.Element {
  return (
    <a class="button primary" href={tournamentPath(view)}>
      <Icon name="sheet" /> {t("match-to-tournament")}
    </a>
  );
}
