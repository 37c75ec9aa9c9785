// What a set position points out on the board. Each kind of mark has its own shape.
import type { JSX } from "preact";
import {
  BOARD,
  type Coin,
  distance,
  type Edge,
  type PlayedStroke,
  type Pocket,
  pocketAt,
  POCKETS,
  type Point,
  SAFE_ZONE,
  strikerAt,
  toEdge,
} from "../../../carrom/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { SPAN } from "../board/art/frame.ts";
import { describeOffset, describePlace } from "../board/commentary.ts";
import { type Track, Tracks, tracksOf } from "./tracks.tsx";
import "./marks.css";

/** Places are the board's own, whichever edge the player sits at. */
export interface Marks {
  /** Coins to go for, each in a sight. One that has moved or gone in loses its mark. */
  readonly coins?: readonly Coin[];
  /** Pockets, each ringed, with an arrowhead that points into it. */
  readonly pockets?: readonly Pocket[];
  /** A place for the striker, as a broken ring: millimetres to the player's right of the middle. */
  readonly place?: number;
  /** A part of the board, as a player at the south sees it: the outer circle, or `SAFE_ZONE`. */
  readonly area?: "circle" | "strip";
  /** The ways that pieces went, or should go: see `tracksOf`. */
  readonly tracks?: readonly Track[];
}

/** Where a stroke's pieces went, and where its targets came to rest. */
export function marksOfMiss(
  { before, strike, outcome }: PlayedStroke,
  targets: readonly Coin[] = [],
): Marks {
  const { pieces } = before.board;
  const coins = pieces.flatMap((piece, index) => {
    const rest = outcome.coins[index];
    const isTarget = targets.some((it) => distance(it, piece) === 0);
    return isTarget && rest && !rest.pocketed ? { ...piece, x: rest.x, y: rest.y } : [];
  });
  return { coins, tracks: tracksOf(pieces, strike) };
}

const POCKET_NAMES = ["near-left", "near-right", "far-right", "far-left"] as const;

export function describeMarks({ coins = [], pockets = [], place, area }: Marks, edge: Edge): Words {
  const seen = POCKETS.filter((_, pocket) => pockets.some((it) => it === pocket));
  return [
    ...coins.map((coin) =>
      phrase("marks-coin", { colour: coin.colour, place: describePlace(toEdge(edge, coin)) }),
    ),
    ...seen.map((at) =>
      phrase("marks-pocket", { pocket: POCKET_NAMES[pocketAt(toEdge(edge, at))] }),
    ),
    ...(area ? [phrase(area === "circle" ? "marks-circle" : "marks-strip")] : []),
    ...(place === undefined ? [] : [phrase("marks-place", { place: describeOffset(place) })]),
  ];
}

const at = ({ x, y }: Point): string => `translate(${x} ${y})`;

const SIGHT = BOARD.coinRadius + 9;
const SIGHT_TICKS = `M${SIGHT} 0h11M${-SIGHT} 0h-11M0 ${SIGHT}v11M0 ${-SIGHT}v-11`;

/** In an SVG whose units are the board's, with y upwards. */
export function AreaMark({ area }: { area: NonNullable<Marks["area"]> }): JSX.Element {
  const { halfWidth, from } = SAFE_ZONE;
  if (area === "circle") return <circle data-mark="area" r={BOARD.outerCircleRadius} />;
  const size = { width: 2 * halfWidth, height: BOARD.half - from };
  return <rect data-mark="area" x={-halfWidth} y={from} rx={8} {...size} />;
}

export function MarksPicture({ marks, edge }: { marks: Marks; edge: Edge }): JSX.Element {
  const { coins = [], pockets = [], place, area, tracks = [] } = marks;
  return (
    <svg
      class="board-sheet board-marks"
      viewBox={`${-SPAN / 2} ${-SPAN / 2} ${SPAN} ${SPAN}`}
      aria-hidden="true"
    >
      <g transform="scale(1 -1)">
        {area && <AreaMark area={area} />}
        <Tracks tracks={tracks} />
        {coins.map((coin) => (
          <g key={at(coin)} data-mark="coin" transform={at(coin)}>
            <circle r={SIGHT} />
            <path d={SIGHT_TICKS} />
          </g>
        ))}
        {pockets.map((pocket) => (
          <g key={pocket} data-mark="pocket" transform={`rotate(${pocket * 90 + 180})`}>
            <g transform={at({ x: BOARD.pocketOffset, y: BOARD.pocketOffset })}>
              <circle r={BOARD.pocketRadius + 6} />
              <path d="M-25-25l-8-26-5 13-13 5z" />
            </g>
          </g>
        ))}
        {place !== undefined && (
          <g data-mark="place" transform={at(strikerAt(edge, place))}>
            <circle r={BOARD.strikerRadius + 6} pathLength={16} />
          </g>
        )}
      </g>
    </svg>
  );
}
