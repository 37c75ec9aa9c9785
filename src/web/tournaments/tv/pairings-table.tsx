// Who plays whom on each board, to be read and not touched. Its size follows the font's.
import type { JSX } from "preact";
import {
  type EntrantId,
  entrantName,
  hasForfeited,
  isBye,
  type MatchSide,
  namesIn,
  needsWinner,
  scoresOf,
  sittingOut,
  type TournamentMatch,
  type TournamentState,
  winningSide,
} from "../../../tournament/index.ts";
import { numeral, t } from "../../language/words.ts";
import { FittedName } from "../fitted-name.tsx";
import { whySittingOut } from "../players/whereabouts.ts";
import "./pairings-table.css";

/** In letters, at the television's largest type. */
export const NAME_ROOM = 12;

/** A match, a bye, or an entrant who sits the round out. */
export type PairingLine = TournamentMatch | EntrantId;

/** By board, and then those without one. A knockout and a final leave most out, so name nobody. */
export function pairingLines(state: TournamentState): PairingLine[] {
  const round = state.rounds.at(-1);
  if (!round) return [];
  const last = Number.MAX_SAFE_INTEGER;
  const resting = needsWinner(state, state.rounds.length) ? [] : sittingOut(state);
  return [...round.matches.toSorted((a, b) => (a.board ?? last) - (b.board ?? last)), ...resting];
}

function Match({ state, match }: { state: TournamentState; match: TournamentMatch }): JSX.Element {
  const { board, verdict } = match;
  const names = namesIn(state, match);
  const scores = verdict && (scoresOf(verdict) ?? [0, 0]);
  const won = (side: number): string => (winningSide(verdict) === side ? "won" : "");
  const name = (side: MatchSide): JSX.Element => (
    <td class={`pairings-name ${won(side)}`}>
      <FittedName name={names[side]} room={NAME_ROOM} />{" "}
      {hasForfeited(match, side) && <small>{t("hall-forfeit")}</small>}
    </td>
  );
  const score = (side: number): JSX.Element => (
    <td class={`pairings-score ${won(side)}`}>
      <span>{scores && numeral(scores[side]!)}</span>
    </td>
  );
  return (
    <tr>
      <th scope="row">
        <span class="pairings-board">{numeral(board!)}</span>
      </th>
      {name(0)}
      {score(0)}
      {score(1)}
      {name(1)}
    </tr>
  );
}

function Unpaired({ name, why }: { name: string; why: string }): JSX.Element {
  return (
    <tr>
      <td />
      <td class="pairings-name">
        <FittedName name={name} room={NAME_ROOM} />
      </td>
      <td colSpan={3} class="pairings-why">
        {why}
      </td>
    </tr>
  );
}

interface PairingsTableProps {
  state: TournamentState;
  lines: readonly PairingLine[];
}

export function PairingsTable({ state, lines }: PairingsTableProps): JSX.Element {
  return (
    <table class="pairings-table" aria-label={t("hall-pairings")}>
      <thead>
        <tr>
          <th scope="col">{t("sheet-board")}</th>
          <th scope="col" class="pairings-name">
            {t("standings-name")}
          </th>
          <th scope="col" colSpan={2}>
            {t("hall-score")}
          </th>
          <th scope="col" class="pairings-name">
            {t("standings-name")}
          </th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) =>
          typeof line === "number" ? (
            <Unpaired
              key={`rests ${line}`}
              name={entrantName(state, line)}
              why={whySittingOut(state)}
            />
          ) : isBye(line) ? (
            <Unpaired key={line.id} name={namesIn(state, line)[0]} why={t("club-bye")} />
          ) : (
            <Match key={line.id} state={state} match={line} />
          ),
        )}
      </tbody>
    </table>
  );
}
