import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { describe, dollars } from "../../../craps/index.ts";
import type { Turn } from "../../../lab/index.ts";
import { DicePair } from "../../craps/pieces/dice.tsx";
import { Net } from "../parts.tsx";

const TURNS_AT_A_TIME = 40;

function TurnRow({ turn, number }: { turn: Turn; number: number }): JSX.Element {
  const { acts, dice, total, point, results, net, money } = turn;
  return (
    <li class="lab-turn">
      <span class="soft small">{number}</span>
      <div class="lab-turn-roll">
        {total !== null && (
          <b>
            {dice && <DicePair dice={dice} />} <span class="visually-hidden">Rolled</span> {total}
          </b>
        )}
        <span class="soft small">
          {total === null ? "no roll" : point === null ? "come-out" : `point ${point}`}
        </span>
      </div>
      <div class="lab-turn-story">
        {acts.map(({ line, rule, text }, index) => (
          <p key={index}>
            <span class="lab-act">{text}</span>{" "}
            <span class="soft small">{line > 0 ? `line ${line}: ${rule}` : rule}</span>
          </p>
        ))}
        {results.length > 0 && (
          <p class="lab-outcome">
            {results.map((result) => describe({ ...result, seat: 0 })).join(" ")}
          </p>
        )}
      </div>
      <div class="lab-turn-money">
        <b>{dollars(money)}</b> {net !== 0 && <Net amount={net} />}
      </div>
    </li>
  );
}

/** Each roll of a session, with the line of the strategy behind every bet. */
export function Turns({ turns }: { turns: readonly Turn[] }): JSX.Element {
  const [count, setCount] = useState(TURNS_AT_A_TIME);
  return (
    <>
      <ol class="lab-turns" aria-label="Rolls">
        {turns.slice(0, count).map((turn, index) => (
          <TurnRow key={index} turn={turn} number={index + 1} />
        ))}
      </ol>
      {count < turns.length && (
        <button type="button" class="button" onClick={() => setCount(3 * count)}>
          Show more rolls
        </button>
      )}
    </>
  );
}
