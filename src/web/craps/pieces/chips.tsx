import type { JSX } from "preact";
import { chipLabel, chipsFor, type Denomination } from "./denominations.ts";
import "./chips.css";

const TALLEST = 6;
/** A chip is drawn 40 across, and this thick. */
const THICKNESS = 2.8;

function Face({ chip, label }: { chip: Denomination; label: string }): JSX.Element {
  const size = label.length > 3 ? 10 : label.length > 2 ? 12.5 : 15.5;
  return (
    <>
      <circle r="19.5" fill={chip.clay} />
      <circle class="chip-spots" r="17" stroke={chip.spots} pathLength={60} />
      <circle class="chip-bevel" r="19.1" />
      <circle class="chip-inlay" r="12.8" />
      <circle r="13.6" fill="none" stroke={chip.spots} stroke-width=".5" />
      <text y={size * 0.36} font-size={size}>
        {label}
      </text>
    </>
  );
}

function Edge({ chip, turn }: { chip: Denomination; turn: number }): JSX.Element {
  return (
    <g transform={`translate(0 ${THICKNESS})`}>
      <circle r="19.5" fill={chip.clay} />
      <circle
        class="chip-spots"
        r="17"
        stroke={chip.spots}
        pathLength={60}
        stroke-dashoffset={turn}
      />
      <circle class="chip-side" r="19.5" />
    </g>
  );
}

/** An amount as a stack of chips. It fills its box, and grows upwards out of it. */
export function Chips({ amount }: { amount: number }): JSX.Element {
  const chips = chipsFor(amount, TALLEST);
  return (
    <svg class="chips" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle class="chip-shadow" cx="1" cy="4" r="21" />
      <circle class="chip-shadow" cx=".5" cy="3.4" r="20" />
      {chips.map((chip, level) => (
        <g
          key={level}
          transform={`translate(0 ${((chips.length - 1) / 2 - level - 0.5) * THICKNESS})`}
        >
          <Edge chip={chip} turn={level * 3.7} />
          {level === chips.length - 1 && <Face chip={chip} label={chipLabel(amount)} />}
        </g>
      ))}
    </svg>
  );
}

/** The dealer's marker: black and OFF on a come-out, white and ON at the point. */
export function Puck({ on }: { on: boolean }): JSX.Element {
  return (
    <svg class={on ? "puck puck-on" : "puck"} viewBox="-20 -20 40 40" aria-hidden="true">
      <circle class="chip-shadow" cx="1" cy="5" r="21" />
      <path d="M-19.5 0v4a19.5 19.5 0 0 0 39 0v-4z" fill="#0c0c0e" />
      <circle class="puck-top" r="19.5" />
      <circle class="puck-ring" r="16.2" />
      <text y="4.6" font-size="13">
        {on ? "ON" : "OFF"}
      </text>
    </svg>
  );
}
