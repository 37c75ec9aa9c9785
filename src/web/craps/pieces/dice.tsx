import type { JSX } from "preact";
import "./dice.css";

/** The pips of each face on a three-by-three grid, counted along its rows. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One face, flat: printed on the felt, or standing in a line of text. */
export function DieFace({ face }: { face: number }): JSX.Element {
  return (
    <svg class="die-face" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" rx="3.5" />
      {PIPS[face]?.map((pip) => (
        <circle
          key={pip}
          cx={5.8 + (pip % 3) * 6.2}
          cy={5.8 + Math.floor(pip / 3) * 6.2}
          r="2.35"
        />
      ))}
    </svg>
  );
}

export function DicePair({ dice }: { dice: readonly [number, number] }): JSX.Element {
  return (
    <span class="dice-pair">
      <DieFace face={dice[0]} />
      <DieFace face={dice[1]} />
    </span>
  );
}

/** A cube that comes to rest with `face` up. Opposite sides add to seven, as on a real die. */
export function Die({ face }: { face: number }): JSX.Element {
  const [north = 0, east = 0] = [1, 2, 3].filter((side) => side !== face && side !== 7 - face);
  const sides = [face, north, east, 7 - north, 7 - east, 7 - face];
  return (
    <span class="die">
      <span class="die-cube">
        {sides.map((side, at) => (
          <span key={at} class="die-side">
            <DieFace face={side} />
          </span>
        ))}
      </span>
    </span>
  );
}
