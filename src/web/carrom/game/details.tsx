// All that the strip and the line leave out: the panel's body, or a phone's dialog.
import type { JSX } from "preact";
import { type CarromState, describePoints } from "../../../carrom/index.ts";
import { mySeats, type TableView } from "../../../host/api/index.ts";
import { say, t } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { frameLayout } from "../frame/index.ts";
import { HouseRules } from "./help.tsx";
import { matchWords, tournamentPath } from "./match-link.tsx";
import { type GameNews, NewsLine } from "./news.tsx";
import type { LoggedEvent } from "./presenter.ts";
import { Progress } from "./progress.tsx";
import { hasScoreSheet, ScoreSheet } from "./score-sheet.tsx";
import { rulingWords } from "./wording.ts";

/** A dialog would otherwise be a long scroll to the house rules. */
const RULINGS_ON_A_PHONE = 8;

interface DetailsProps {
  view: TableView<"carrom">;
  state: CarromState;
  log: readonly LoggedEvent[];
  news: GameNews | undefined;
}

export function Details({ view, state, log, news }: DetailsProps): JSX.Element {
  const isWide = frameLayout.value === "wide";
  const shown = isWide ? log : log.slice(-RULINGS_ON_A_PHONE);
  const match = matchWords(view);
  return (
    <>
      {match && (
        <a class="button quiet" href={tournamentPath(view)}>
          <Icon name="sheet" /> {say(match)}
        </a>
      )}
      {!isWide && (
        <p class="soft small">
          <Progress state={state} />
        </p>
      )}
      {mySeats(view).length === 0 && <p class="soft">{t("game-watching")}</p>}
      {!isWide && news && (
        <p>
          <NewsLine news={news} />
        </p>
      )}
      {!isWide && hasScoreSheet(state) && <ScoreSheet view={view} state={state} />}
      <ol class="rulings" aria-label={t("game-rulings")} tabIndex={0}>
        {shown.toReversed().map((logged) => (
          <li key={logged.key}>
            {rulingWords(view, logged)}
            {!isWide &&
              logged.event.type === "stroke" &&
              ` ${say(describePoints(logged.event) ?? "")}`}
          </li>
        ))}
      </ol>
      {!isWide && <HouseRules view={view} />}
    </>
  );
}
