// A knockout as a bracket, with the rounds still to come. Its size follows the font's.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  bracketSlots,
  type EntrantId,
  entrantName,
  isActive,
  isBye,
  scoresOf,
  type TournamentMatch,
  type TournamentState,
  winnerOf,
} from "../../../tournament/index.ts";
import { numeral, t } from "../../language/words.ts";
import { FittedName } from "../fitted-name.tsx";
import { roundName } from "../names.ts";
import "./bracket.css";

/** A past round with more matches is left out, or the later ones would lie screens apart. */
const MOST_PAST_SLOTS = 8;

interface BracketLine {
  readonly entrant: EntrantId | null;
  readonly figure?: string;
  readonly hasWon?: boolean;
}

function matchIn(
  { rounds }: TournamentState,
  round: number,
  slot: number,
): TournamentMatch | undefined {
  return rounds[round - 1]?.matches.find((match) => match.slot === slot);
}

function linesOf(state: TournamentState, round: number, slot: number): BracketLine[] {
  const match = matchIn(state, round, slot);
  if (!match) {
    return [0, 1].map((side) => {
      const feeder = matchIn(state, round - 1, slot * 2 + side);
      const winner = feeder ? winnerOf(feeder) : null;
      return { entrant: winner !== null && isActive(state, winner) ? winner : null };
    });
  }
  if (isBye(match)) return [{ entrant: match.sides[0], figure: t("club-bye") }];
  const scores = match.verdict && (scoresOf(match.verdict) ?? [0, 0]);
  return match.sides.map((entrant, side) => ({
    entrant,
    figure: scores ? numeral(scores[side]!) : undefined,
    hasWon: entrant === winnerOf(match),
  }));
}

export function Bracket({ state }: { state: TournamentState }): JSX.Element {
  const latest = state.rounds.length;
  const firstSlots = bracketSlots(state);
  const current = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [column, bracket] = [current.current, current.current?.parentElement];
    if (!column || !bracket) return;
    const middleOf = (element: Element): number => {
      const { left, right } = element.getBoundingClientRect();
      return (left + right) / 2;
    };
    bracket.scrollBy(middleOf(column) - middleOf(bracket), 0);
  }, [latest]);
  if (latest === 0) return <p class="soft">{t("club-not-paired")}</p>;
  const columns = Array.from({ length: Math.log2(firstSlots) + 1 }, (_, at) => ({
    round: at + 1,
    slots: firstSlots / 2 ** at,
  })).filter(({ round, slots }) => round >= latest || slots <= MOST_PAST_SLOTS);
  return (
    <div class="bracket" role="group" aria-label={t("club-bracket")} tabIndex={0}>
      {columns.map(({ round, slots }) => (
        <section key={round} ref={round === latest ? current : undefined}>
          <h2>{roundName(state, round)}</h2>
          <ol>
            {Array.from({ length: slots }, (_, slot) => (
              <li key={slot}>
                <div>
                  {linesOf(state, round, slot).map(({ entrant, figure, hasWon }, side) => (
                    <p key={side} class={hasWon ? "won" : undefined}>
                      <FittedName
                        name={entrant === null ? "–" : entrantName(state, entrant)}
                        room={13}
                      />{" "}
                      <span>{figure}</span>
                    </p>
                  ))}
                </div>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
