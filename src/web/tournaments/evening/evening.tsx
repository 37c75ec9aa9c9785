// A tournament as its organiser runs it. A watcher sees the same, without the controls.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeTournamentEvent } from "../../../tournament/index.ts";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { announce, dismissToast } from "../../shell/messages.tsx";
import { route } from "../../shell/router.ts";
import { useTitle } from "../../shell/title.ts";
import { Bracket } from "../bracket/bracket.tsx";
import { ClockButton } from "../clock/clock-button.tsx";
import type { TournamentProps } from "../follow.tsx";
import { tournamentAddress, tournamentTitle } from "../names.ts";
import { ClubIcon } from "../pictures.tsx";
import { Entrants } from "../players/entrants.tsx";
import { MatchSheet, matchForSheet } from "../round/match-sheet.tsx";
import { RoundMatches } from "../round/round.tsx";
import { Questions } from "./changes.tsx";
import { Dock } from "./dock.tsx";
import { TournamentMenu } from "./menu.tsx";
import { Standings, Winners } from "./results.tsx";
import "../club.css";
import "./evening.css";

const TABS = [
  { path: [], label: "club-matches", icon: () => <ClubIcon name="board" />, Body: RoundMatches },
  {
    path: ["bracket"],
    label: "club-bracket",
    icon: () => <ClubIcon name="bracket" />,
    Body: ({ view }: TournamentProps) => <Bracket state={view.state} />,
  },
  {
    path: ["standings"],
    label: "standings-title",
    icon: () => <ClubIcon name="podium" />,
    Body: Standings,
  },
  { path: ["players"], label: "home-players", icon: () => <Icon name="people" />, Body: Entrants },
] as const;

/** Back leaves the tournament, whichever of its tabs and games were opened on the way. */
function isWithinEvening(path: string): boolean {
  return path.startsWith("/tournaments/t/") || path.startsWith("/carrom/t/");
}

function Tabs({ table, view }: TournamentProps): JSX.Element {
  const { state, id } = view;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const tabs = TABS.filter(({ path }) => path[0] !== "bracket" || state.format === "knockout");
  const shown = tabs.find(({ path }) => path[0] === route.value.path[3]) ?? TABS[0];
  return (
    <main class="club">
      <div class="club-bar">
        <BackLink fallback={view.owned ? "/tournaments" : "/"} skip={isWithinEvening} iconOnly />
        <h1>
          <bdi>{tournamentTitle(state)}</bdi>
        </h1>
        <ClockButton view={view} />
        <IconButton name="menu" label={t("more")} onClick={() => setMenuOpen(true)} />
      </div>
      <nav class="club-tabs" aria-label={tournamentTitle(state)}>
        {tabs.map((tab) => (
          <a
            key={tab.label}
            href={tournamentAddress(id, ...tab.path)}
            aria-current={tab === shown ? "page" : undefined}
          >
            {tab.icon()} {t(tab.label)}
          </a>
        ))}
      </nav>
      <div class="club-body stack">
        {view.finished && shown.Body !== Entrants && <Winners view={view} />}
        <shown.Body table={table} view={view} />
      </div>
      {view.owned && <Dock table={table} view={view} />}
      {isMenuOpen && <TournamentMenu {...{ table, view }} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}

export default function Evening({ table, view }: TournamentProps): JSX.Element {
  useTitle(tournamentTitle(view.state));
  useEffect(
    () =>
      table.subscribe(({ step }) => {
        for (const event of step?.events ?? []) announce(describeTournamentEvent(event));
      }),
    [table],
  );
  useEffect(() => dismissToast, []);
  const [, , , screen, matchId] = route.value.path;
  const match = screen === "match" && matchForSheet(view, Number(matchId));
  return (
    <>
      {match ? <MatchSheet {...{ table, view }} placed={match} /> : <Tabs {...{ table, view }} />}
      <Questions />
    </>
  );
}
