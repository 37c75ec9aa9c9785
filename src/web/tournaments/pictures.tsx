// The formats, drawn in coins, and the winner's cup.
import type { JSX } from "preact";
import type { TournamentFormat } from "../../tournament/index.ts";

const COINS = {
  white: ["#fdf4dc", "#c7a268"],
  black: ["#3b322f", "#a3968d"],
  queen: ["#cc2f32", "#f3c54f"],
} as const;

type DrawnCoin = readonly [x: number, y: number, colour: keyof typeof COINS];

const FORMATS: Record<TournamentFormat, { lines: string; coins: readonly DrawnCoin[] }> = {
  // Neighbours on a ladder.
  swiss: {
    lines: "M22 9h28M22 26h28M22 43h28M7 45V8m-4 5 4-5 4 5",
    coins: [
      [23, 9, "queen"],
      [50, 9, "white"],
      [23, 26, "white"],
      [50, 26, "black"],
      [23, 43, "black"],
      [50, 43, "black"],
    ],
  },
  "round-robin": {
    lines: "M32 8 53 22 45 44H19L11 22zL45 44 11 22h42L19 44z",
    coins: [
      [32, 8, "queen"],
      [53, 22, "white"],
      [45, 44, "black"],
      [19, 44, "white"],
      [11, 22, "black"],
    ],
  },
  knockout: {
    lines: "M8 44V31h16v13M40 44V31h16v13M16 31V21h32v10M32 21V8",
    coins: [
      [32, 8, "queen"],
      [8, 44, "white"],
      [24, 44, "black"],
      [40, 44, "white"],
      [56, 44, "black"],
    ],
  },
};

export function FormatPicture({ format }: { format: TournamentFormat }): JSX.Element {
  const { lines, coins } = FORMATS[format];
  return (
    <svg class="club-picture" viewBox="0 0 64 52" fill="none" aria-hidden="true">
      <path d={lines} stroke="#dcb05f" stroke-width="1.6" stroke-linejoin="round" />
      {coins.map(([x, y, colour], at) => (
        <g key={at} transform={`translate(${x} ${y})`} stroke={COINS[colour][1]} stroke-width=".9">
          <circle r="6.5" fill={COINS[colour][0]} />
          <circle r="3.4" />
        </g>
      ))}
    </svg>
  );
}

export function Cup(): JSX.Element {
  return (
    <svg class="club-cup" viewBox="-20 -20 40 40" aria-hidden="true">
      <path
        d="M-9-13h-7q0 12 10 12M9-13h7q0 12-10 12"
        fill="none"
        stroke="#a87b30"
        stroke-width="2"
      />
      <path d="M-10-17h20v9q0 10-7.5 12v6L7 13H-7l4.5-3V4Q-10 2-10-8z" fill="#f3c54f" />
      <path d="M4-17h6v9q0 10-7.5 12v6L7 13H2L0 9V3q4-3 4-11z" fill="#dca53a" />
      <rect x="-9" y="13" width="18" height="5" rx="1" fill="#8a4424" />
      <circle cy="-8" r="3.6" fill="#cc2f32" />
    </svg>
  );
}

/** Strokes on the grid of the shell's icons. */
const ICONS = {
  board: "M4.5 4.5h15v15h-15zM7.5 7.5h.1m8.8 0h.1m-9 9h.1m8.8 0h.1M12 9.8a2.2 2.2 0 1 0 .01 0",
  podium: "M9 19.5v-13h6v13m-6-8H3.5v8h17V14H15",
  bracket: "M3.5 4.5H9v5H3.5m0 5H9v5H3.5M9 7h5.5v10H9m5.5-5h6",
  television: "M3.5 5.5h17v11h-17zM8 20h8",
  printer: "M7 9V4h10v5M7 16.5H4V9h16v7.5h-3M7 13.5h10V20H7z",
  dots: "M12 4.6a.9.9 0 1 0 .01 0M12 11.1a.9.9 0 1 0 .01 0M12 17.6a.9.9 0 1 0 .01 0",
} as const;

export function ClubIcon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
