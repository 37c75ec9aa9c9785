// A round: who plays whom, on which board, and what is still to come in.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  awaitsScore,
  entrantName,
  expectedRounds,
  isBye,
  namesIn,
  needsWinner,
  sittingOut,
  wasPlayed,
} from "../../../tournament/index.ts";
import { Names } from "../../language/names.tsx";
import { t, tWithElements } from "../../language/words.ts";
import { Icon } from "../../shell/icon.tsx";
import { route } from "../../shell/router.ts";
import { setRoundClock } from "../clock/clock-button.tsx";
import { roundClockOf } from "../clock/round-clock.tsx";
import { useNameSearch } from "../evening/name-search.tsx";
import type { TournamentProps } from "../follow.tsx";
import { roundName, tournamentAddress } from "../names.ts";
import { joinsNextRound } from "../players/whereabouts.ts";
import { MatchCard } from "./match-card.tsx";
import { MatchDialog } from "./match-dialog.tsx";
import "./round.css";

type RoundProps = TournamentProps & { round: number };

function Heading({ view, round }: RoundProps): JSX.Element {
  const { state, id } = view;
  const expected = useMemo(() => expectedRounds(state), [state]);
  const { matches } = state.rounds[round - 1]!;
  const count = matches.filter(awaitsScore).length;
  const last = state.rounds.length;
  const arrow = (to: number, name: "back" | "next"): JSX.Element =>
    to < 1 || to > last ? (
      <span />
    ) : (
      <a
        class="button quiet square"
        href={to === last ? tournamentAddress(id) : tournamentAddress(id, "round", to)}
        aria-label={roundName(state, to)}
      >
        <Icon name={name} />
      </a>
    );
  return (
    <div class="club-round-head">
      {arrow(round - 1, "back")}
      <div>
        <h2>
          {needsWinner(state, round)
            ? roundName(state, round)
            : t("club-round-of", { round, rounds: expected })}
        </h2>
        <p class="soft small">{count > 0 ? t("club-awaited", { count }) : t("club-all-in")}</p>
      </div>
      {arrow(round + 1, "next")}
    </div>
  );
}

function Matches(props: RoundProps): JSX.Element {
  const { table, view, round } = props;
  const { state, owned } = view;
  const { matches } = state.rounds[round - 1]!;
  const [openMatch, setOpenMatch] = useState<number>();
  const [showsAwaited, setShowsAwaited] = useState(false);
  const { field, finds } = useNameSearch(state);
  const isLatest = round === state.rounds.length;
  const mayNarrow =
    field !== null && matches.some(awaitsScore) && matches.some(({ verdict }) => verdict);
  const shown = matches
    .filter(
      (match) => match.sides.some(finds) && (!(showsAwaited && mayNarrow) || awaitsScore(match)),
    )
    .sort((a, b) => (a.board ?? Number.MAX_VALUE) - (b.board ?? Number.MAX_VALUE));
  const resting = isLatest && !needsWinner(state, round) ? sittingOut(state).filter(finds) : [];
  const opened = owned && matches.find(({ id }) => id === openMatch);
  const clock = owned && isLatest && roundClockOf(view);
  return (
    <>
      <Heading {...props} />
      {clock && !clock.running && clock.remaining > 0 && !matches.some(wasPlayed) && (
        <button
          type="button"
          class="button club-start-clock"
          onClick={() => setRoundClock(view, true)}
        >
          <Icon name="play" /> {t("club-clock-start")}
        </button>
      )}
      {field && (
        <div class="row">
          {field}
          {mayNarrow && (
            <button
              type="button"
              class="button"
              aria-pressed={showsAwaited}
              onClick={() => setShowsAwaited(!showsAwaited)}
            >
              {t("club-only-awaited")}
            </button>
          )}
        </div>
      )}
      <ul class="club-matches">
        {shown.map((match) => (
          <MatchCard
            key={match.id}
            table={table}
            match={match}
            names={namesIn(state, match)}
            game={view.extras.games.find((game) => game.match === match.id)}
            isOrganiser={owned}
            open={
              owned && (!isBye(match) || (isLatest && !view.finished)) ? setOpenMatch : undefined
            }
          />
        ))}
      </ul>
      {resting.length > 0 && (
        <p class="soft">
          {tWithElements(joinsNextRound(state) ? "club-next-round-names" : "club-resting-names", {
            names: <Names names={resting.map((id) => entrantName(state, id))} />,
          })}
        </p>
      )}
      {opened && (
        <MatchDialog
          {...{ table, view, round }}
          match={opened}
          onClose={() => setOpenMatch(undefined)}
        />
      )}
    </>
  );
}

/** The round that the address names. Without one, or after it was taken back, the latest. */
export function RoundMatches({ table, view }: TournamentProps): JSX.Element {
  const { rounds } = view.state;
  const [, , , screen, number] = route.value.path;
  const round = screen === "round" && rounds[Number(number) - 1] ? Number(number) : rounds.length;
  if (round === 0) return <p class="soft">{t("club-not-paired")}</p>;
  return <Matches key={round} {...{ table, view, round }} />;
}
