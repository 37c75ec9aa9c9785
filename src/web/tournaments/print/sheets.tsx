// What can be put on paper. Each sheet is of the latest round in the state that it is given.
import type { JSX } from "preact";
import type { CarromSetup } from "../../../carrom/index.ts";
import {
  type EntrantId,
  entrantName,
  isBye,
  isRoundInPlay,
  namesIn,
  ranking,
  type TournamentState,
} from "../../../tournament/index.ts";
import { locale, numeral, t } from "../../language/words.ts";
import { remarkOn, whySittingOut } from "../players/whereabouts.ts";
import { StandingsKey, StandingsTable } from "../standings/standings-table.tsx";
import { type PairingLine, PairingsTable } from "../tv/pairings-table.tsx";
import { ScoreCard } from "./score-card.tsx";

export interface SheetProps {
  state: TournamentState;
  lines: readonly PairingLine[];
  game: CarromSetup;
  /** The tournament and the round. */
  heading: JSX.Element;
}

function Heading({ title, heading }: { title: string; heading: JSX.Element }): JSX.Element {
  return (
    <header class="paper-head">
      <h2>{title}</h2>
      <p>{heading}</p>
    </header>
  );
}

export function ByBoard({ state, lines, heading }: SheetProps): JSX.Element {
  return (
    <>
      <Heading title={t("hall-pairings")} heading={heading} />
      <PairingsTable state={state} lines={lines} />
    </>
  );
}

interface NameLine {
  readonly name: string;
  readonly board: number | null;
  readonly against: string;
}

/** Each partner has a line, since each looks for their own name. */
function nameLines(state: TournamentState, pairings: readonly PairingLine[]): NameLine[] {
  const linesOf = (id: EntrantId, board: number | null, against: string): NameLine[] =>
    state.entrants[id]!.names.map((name) => ({ name, board, against }));
  const lines = pairings.flatMap((line) => {
    if (typeof line === "number") return linesOf(line, null, whySittingOut(state));
    const teams = namesIn(state, line);
    return line.sides.flatMap((id, side) => {
      const against = isBye(line) ? t("club-bye") : teams[1 - side]!;
      return id === null ? [] : linesOf(id, line.board, against);
    });
  });
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return lines.sort((a, b) => compare(a.name, b.name));
}

export function ByName({ state, lines, heading }: SheetProps): JSX.Element {
  return (
    <>
      <Heading title={t("hall-pairings")} heading={heading} />
      <table class="paper-names">
        <thead>
          <tr>
            <th scope="col">{t("standings-name")}</th>
            <th scope="col">{t("sheet-board")}</th>
            <th scope="col">{t("print-against")}</th>
          </tr>
        </thead>
        <tbody>
          {nameLines(state, lines).map(({ name, board, against }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td>{board !== null && numeral(board)}</td>
              <td>
                <bdi>{against}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

export function ScoreCards({ state, lines, game, heading }: SheetProps): JSX.Element {
  return (
    <>
      {lines.map(
        (match) =>
          typeof match !== "number" &&
          match.board !== null && (
            <ScoreCard
              key={match.id}
              heading={heading}
              board={match.board}
              names={namesIn(state, match)}
              game={game}
            />
          ),
      )}
    </>
  );
}

export function Standings({ state, heading }: SheetProps): JSX.Element {
  return (
    <>
      <Heading title={t("standings-title")} heading={heading} />
      {isRoundInPlay(state) && <p class="paper-note">{t("print-unfinished")}</p>}
      <StandingsTable
        rows={ranking(state)}
        nameOf={(id) => entrantName(state, id)}
        remarkOn={(id) => remarkOn(state, id)}
      />
      <StandingsKey />
    </>
  );
}
