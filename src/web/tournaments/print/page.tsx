// A round's pairings, score cards or standings, shown as they will be on A4.
import type { JSX } from "preact";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { navigate, route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import type { TournamentProps } from "../follow.tsx";
import { roundName, tournamentAddress, tournamentTitle } from "../names.ts";
import { afterRound, linesOfRound } from "./after-round.ts";
import { ByBoard, ByName, ScoreCards, Standings } from "./sheets.tsx";
import "./print.css";

/** Each picture is the lines on a page, in a 24 × 24 grid. */
const SHEETS = [
  {
    id: "boards",
    label: "print-by-board",
    Sheet: ByBoard,
    picture: "M7 6h2v2H7zm0 5h2v2H7zm0 5h2v2H7zm5-9h5m-5 5h5m-5 5h5",
  },
  {
    id: "names",
    label: "print-by-name",
    Sheet: ByName,
    picture: "M7 10.5l2-5 2 5M7.7 9h2.6M7 13.5h4l-4 5h4M14 8h3m-3 8h3",
  },
  {
    id: "cards",
    label: "print-cards",
    Sheet: ScoreCards,
    picture: "M7 6h10v7H7zm0 3.5h10M11 6v7m3-7v7M7 18q2-4 3-1t3 0 4 0",
  },
  {
    id: "standings",
    label: "standings-title",
    Sheet: Standings,
    picture: "M7 18v-6h3.3V8h3.4v6H17v4zm3.3-6v6m3.4-4v4",
  },
] as const;

export default function PrintPage({ view }: TournamentProps): JSX.Element {
  const { state, setup } = view;
  const { query } = route.value;
  const asked = Number(query.get("round"));
  const round = state.rounds[asked - 1] ? asked : state.rounds.length;
  const shown = SHEETS.find(({ id }) => id === query.get("sheet")) ?? SHEETS[0];
  const choose = (sheet: string, chosen: number): void =>
    navigate(`?sheet=${sheet}&round=${chosen}`, { replace: true });
  const title = tournamentTitle(state);
  const when = round > 0 ? roundName(state, round) : "";
  // A browser names the PDF after it.
  useTitle([title, when, t(shown.label)].filter(Boolean).join(" · "));
  const heading = (
    <>
      <bdi>{title}</bdi> <strong>{when}</strong>
    </>
  );

  return (
    <main class="print-page">
      <div class="print-choices">
        <div class="print-bar">
          <BackLink fallback={tournamentAddress(view.id)} iconOnly />
          <h1 class="visually-hidden">{t("club-print")}</h1>
          <select
            aria-label={t("print-round")}
            hidden={round === 0}
            value={round}
            onChange={(event) => choose(shown.id, Number(event.currentTarget.value))}
          >
            {state.rounds.map((_, at) => (
              <option key={at} value={at + 1}>
                {roundName(state, at + 1)}
              </option>
            ))}
          </select>
          <button type="button" class="button primary" onClick={() => print()}>
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M7.5 9V4h9v5m-9 7.5H4V9h16v7.5h-3.5m-9-3h9V20h-9z" />
            </svg>
            {t("club-print")}
          </button>
        </div>
        <div class="print-sheets">
          {SHEETS.map(({ id, label, picture }) => (
            <button
              key={id}
              type="button"
              class="button"
              aria-pressed={id === shown.id}
              onClick={() => choose(id, round)}
            >
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={`M4 2h16v20H4z${picture}`} />
              </svg>
              {t(label)}
            </button>
          ))}
        </div>
      </div>
      <div class="paper-tray">
        <div class="paper">
          <shown.Sheet
            state={afterRound(state, round)}
            lines={linesOfRound(state, round)}
            game={setup.game}
            heading={heading}
          />
        </div>
      </div>
    </main>
  );
}
