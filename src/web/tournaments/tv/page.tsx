// A tournament on a television, read from across a hall. It needs no touch.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  type EntrantId,
  entrantName,
  ranking,
  type TournamentState,
  winnersOf,
} from "../../../tournament/index.ts";
import QrCode from "../../friends/qr-code.tsx";
import { Names } from "../../language/names.tsx";
import { t } from "../../language/words.ts";
import { BackLink } from "../../shell/back-link.tsx";
import { hasServer } from "../../shell/has-server.ts";
import { Icon, IconButton } from "../../shell/icon.tsx";
import { mediaQuery } from "../../shell/media.ts";
import { session, sharedAddress } from "../../shell/session.ts";
import { useTitle } from "../../shell/title.ts";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { RoundClock } from "../clock/round-clock.tsx";
import type { TournamentProps } from "../follow.tsx";
import { roundName, tournamentAddress, tournamentTitle } from "../names.ts";
import { remarkOn } from "../players/whereabouts.ts";
import { StandingsTable } from "../standings/standings-table.tsx";
import { NAME_ROOM, pairingLines, PairingsTable } from "./pairings-table.tsx";
import { TurningPages, WholePage } from "./turning-pages.tsx";
import "./tv.css";

const isTelevision = mediaQuery("(width >= 800px) and (height >= 450px) and (aspect-ratio > 1.2)");

/** With no more entrants than this, there is room for larger letters. */
const FEW_ENTRANTS = 8;
/** More who share first place than this are left to the table. */
const MOST_WINNERS = 3;

function winnersIn(state: TournamentState): EntrantId[] {
  const first = winnersOf(state);
  return first.length <= MOST_WINNERS ? first : [];
}

function FullScreenButton(): JSX.Element | null {
  if (!document.fullscreenEnabled) return null;
  const toggle = (): Promise<void> =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  const label = t("hall-full-screen");
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={label}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M4.5 9.5v-5h5m5 0h5v5m0 5v5h-5m-5 0h-5v-5" />
      </svg>
    </button>
  );
}

export default function TelevisionPage({ view }: TournamentProps): JSX.Element {
  const { state, finished } = view;
  const [isPaused, setPaused] = useState(false);
  const rows = useMemo(() => ranking(state), [state]);
  const lines = pairingLines(state);
  const round = state.rounds.length;
  const path = tournamentAddress(view.id);
  const nameOf = (id: number): string => entrantName(state, id);
  const winners = useMemo(() => (finished ? winnersIn(state) : []), [finished, state]).map(nameOf);
  const isLarge = isTelevision.value;
  const Pages = isLarge ? TurningPages : WholePage;
  useTitle(tournamentTitle(state));
  useWakeLock(true);

  return (
    <main class="tv" data-large={isLarge} data-few={rows.length <= FEW_ENTRANTS}>
      <div class="tv-buttons">
        <BackLink fallback={path} iconOnly />
        {isLarge && <FullScreenButton />}
        {isLarge && (
          <IconButton
            name={isPaused ? "play" : "pause"}
            label={t(isPaused ? "hall-turn" : "hall-hold")}
            onClick={() => setPaused(!isPaused)}
          />
        )}
      </div>
      <header class="tv-head">
        <div class="tv-title">
          <h1>
            <bdi>{tournamentTitle(state)}</bdi>
          </h1>
          <p>{finished ? t("tourney-over") : round > 0 && roundName(state, round)}</p>
        </div>
        <RoundClock view={view} />
        {winners.length > 0 && (
          <p class="tv-winners">
            <Icon name="star" />{" "}
            <span>
              <small>{t(winners.length === 1 ? "club-winner" : "club-joint-winners")}</small>{" "}
              <Names names={winners} />
            </span>
          </p>
        )}
        {hasServer && isLarge && session.value?.sharing && (
          <figure class="tv-code">
            <figcaption>{t("hall-follow")}</figcaption>
            <QrCode link={sharedAddress(path)} />
          </figure>
        )}
      </header>
      {round > 0 && (
        <Pages key={round} title={t("hall-pairings")} count={lines.length} isPaused={isPaused}>
          {(start, end) => <PairingsTable state={state} lines={lines.slice(start, end)} />}
        </Pages>
      )}
      <Pages title={t("standings-title")} count={rows.length} isPaused={isPaused}>
        {(start, end) => (
          <StandingsTable
            rows={rows}
            range={[start, end]}
            nameOf={nameOf}
            nameRoom={NAME_ROOM}
            remarkOn={(id) => remarkOn(state, id)}
          />
        )}
      </Pages>
    </main>
  );
}
