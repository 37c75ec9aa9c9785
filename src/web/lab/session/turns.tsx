import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { listed } from "../../../core/index.ts";
import { describe, dollars } from "../../../craps/index.ts";
import type { TurnAction, TraceTurn } from "../../../lab/index.ts";
import { DicePair } from "../../craps/pieces/dice.tsx";
import { Net } from "../parts.tsx";

const TURNS_AT_A_TIME = 40;

/** Gathers what one line did in one go, such as "place 6 and 8". */
function byLine(acts: readonly TurnAction[]): (TurnAction & { texts: string[] })[] {
  const groups: (TurnAction & { texts: string[] })[] = [];
  for (const act of acts) {
    const last = groups.at(-1);
    if (last?.line === act.line) last.texts.push(act.text);
    else groups.push({ ...act, texts: [act.text] });
  }
  return groups;
}

function TurnRow({ turn, number }: { turn: TraceTurn; number: number }): JSX.Element {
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
        {byLine(acts).map(({ line, rule, texts }, index) => (
          <p key={index}>
            <span class="lab-act">{listed(texts)}</span>{" "}
            <span class="soft small lab-rule">{line > 0 ? `Line ${line}: ${rule}` : rule}</span>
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
export function Turns({ turns }: { turns: readonly TraceTurn[] }): JSX.Element {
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
