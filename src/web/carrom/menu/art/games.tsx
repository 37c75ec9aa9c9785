// Pictures of the games: a small board with that game's coins, and an emblem beside it.
import type { JSX } from "preact";
import type { CoinColour, RuleSet } from "../../../../carrom/index.ts";
import { BRASS, DARK, IVORY, RED, Star } from "./paint.tsx";

interface DrawnCoin {
  readonly colour: CoinColour;
  readonly x: number;
  readonly y: number;
}

const COIN_FILLS: Record<CoinColour, string> = { white: "#fffdf5", black: "#2c2523", queen: RED };
const QUEEN: DrawnCoin = { colour: "queen", x: 0, y: 0 };

function ringOfCoins(count: number, radius: number): DrawnCoin[] {
  return Array.from({ length: count }, (_, index) => ({
    colour: index % 2 === 0 ? "white" : "black",
    x: radius * Math.sin((2 * Math.PI * index) / count),
    y: radius * Math.cos((2 * Math.PI * index) / count),
  }));
}

const FLOWER = [QUEEN, ...ringOfCoins(6, 6.8), ...ringOfCoins(12, 13.4)];
const SCATTERED: DrawnCoin[] = [
  { colour: "queen", x: -2, y: -1 },
  { colour: "white", x: -12, y: -10 },
  { colour: "black", x: 3, y: -13 },
  { colour: "white", x: 11, y: -4 },
  { colour: "black", x: -13, y: 6 },
  { colour: "white", x: -3, y: 13 },
  { colour: "black", x: 8, y: 8 },
];

const HEART = "M0 13C-22-1-10-19 0-7 10-19 22-1 0 13z";

interface GameArt {
  readonly coins: readonly DrawnCoin[];
  readonly coinRadius: number;
  readonly emblem: () => JSX.Element;
}

const ART: Record<RuleSet | "house", GameArt> = {
  quick: {
    coins: [QUEEN, ...ringOfCoins(8, 12)],
    coinRadius: 4.5,
    emblem: () => <path d="M7-21-12 4h10l-5 18L13-5H2z" fill="#f3c54f" />,
  },
  family: {
    coins: FLOWER,
    coinRadius: 3.3,
    emblem: () => <path d={HEART} transform="scale(1.15)" fill="#e4564f" />,
  },
  tournament: {
    coins: FLOWER,
    coinRadius: 3.3,
    emblem: () => (
      <>
        <path
          d="M-9-12h-5q0 10 8 11M9-12h5q0 10-8 11"
          fill="none"
          stroke={BRASS}
          stroke-width="2.4"
        />
        <path d="M-10-17h20v9q0 10-7.5 12v6H8v7H-8v-7h5.5V4Q-10 2-10-8z" fill="#f3c54f" />
        <circle cy="-8" r="3.4" fill={RED} stroke="none" />
      </>
    ),
  },
  freestyle: {
    coins: SCATTERED,
    coinRadius: 4,
    emblem: () => (
      <>
        <Star x={1} y={4} radius={15} />
        <Star x={9} y={-15} radius={6.5} />
      </>
    ),
  },
  "disc-pool": {
    coins: [...ringOfCoins(4, 5.4), ...ringOfCoins(10, 13.4)],
    coinRadius: 3.6,
    emblem: () => (
      <>
        <circle cx="4" cy="-7" r="10" fill="#3b322f" stroke="#a3968d" stroke-width="1.6" />
        <circle cx="4" cy="-7" r="5.5" fill="none" stroke="#857a75" stroke-width="1" />
        <circle cx="-2" cy="7" r="10" fill={IVORY} />
        <circle cx="-2" cy="7" r="5.5" fill="none" stroke="#c7a268" stroke-width="1" />
      </>
    ),
  },
  house: {
    coins: [QUEEN, ...ringOfCoins(6, 7.4), ...ringOfCoins(6, 14.8)],
    coinRadius: 3.6,
    emblem: () => (
      <>
        <path d="M-11-3h22v18h-22z" fill={IVORY} />
        <path d="M-16-1 0-17 16-1z" fill="#2f8563" />
        <path d={HEART} transform="translate(0 6) scale(.42)" fill={RED} stroke="none" />
      </>
    ),
  },
};

export function GamePicture({ game }: { game: RuleSet | "house" }): JSX.Element {
  const { coins, coinRadius, emblem } = ART[game];
  return (
    <svg class="menu-art" viewBox="-31 -31 84 62" aria-hidden="true">
      <rect x="-30" y="-30" width="60" height="60" rx="6" fill="#74331b" stroke="#9a5630" />
      <rect x="-25.5" y="-25.5" width="51" height="51" rx="2.5" fill="#ebc88c" />
      <path
        d="M-15-20.5h30M-15 20.5h30M-20.5-15v30M20.5-15v30"
        stroke="#7d4d26"
        stroke-width=".8"
      />
      <path
        d="M-22-22h.1M22-22h.1M-22 22h.1M22 22h.1"
        stroke={DARK}
        stroke-width="6"
        stroke-linecap="round"
      />
      {coins.map(({ colour, x, y }, index) => (
        <g key={index} transform={`translate(${x} ${y})`} stroke-width=".5">
          <circle r={coinRadius} fill={COIN_FILLS[colour]} stroke="#4d3014" />
          <circle r={coinRadius / 2} fill="none" stroke="#b3936b" opacity=".7" />
        </g>
      ))}
      <g
        transform="translate(35 8)"
        stroke={DARK}
        stroke-width="3"
        stroke-linejoin="round"
        paint-order="stroke"
      >
        {emblem()}
      </g>
    </svg>
  );
}
