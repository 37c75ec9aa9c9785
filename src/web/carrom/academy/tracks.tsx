// The lines that a stroke's pieces follow, for a diagram of it.
import type { JSX } from "preact";
import { type Coin, distance, type Point, type Strike, trace } from "../../../carrom/index.ts";
import { along, bearing } from "../board/plane.ts";

export interface Track {
  /** An index of the pieces. */
  readonly piece: number | "striker";
  /** It is the way to go, and not the way that a stroke went. */
  readonly isModel?: boolean;
  readonly corners: readonly Point[];
}

/** More would be a scribble. */
const MOST_SLIDES = 3;
/** In mm. A piece that is nudged less than this leaves no track. */
const SHORTEST = 25;
const BARB = { length: 22, spread: 0.45 };

/**
 * The striker's track, and those of the coins that it sets going. With `toLastHit`, the striker's
 * ends at the last coin that it sets going, since the rest is beside the point.
 */
export function tracksOf(pieces: readonly Coin[], strike: Strike, toLastHit = false): Track[] {
  const { impacts, poseAt, duration } = trace(pieces, strike);
  const striker = pieces.length;
  const timesOf = (piece: number): number[] =>
    impacts.filter((impact) => impact.pieces.includes(piece)).map(({ time }) => time);
  const track = (piece: number, times: readonly number[]): Track => ({
    piece: piece === striker ? "striker" : piece,
    corners: times.slice(0, MOST_SLIDES + 1).flatMap((time) => poseAt(piece, time) ?? []),
  });
  const strikers = timesOf(striker);
  const hits = pieces.flatMap((_, coin) => timesOf(coin).slice(0, 1));
  const end = toLastHit ? (strikers.findLast((time) => hits.includes(time)) ?? duration) : duration;
  return [
    track(striker, [0, ...strikers.filter((time) => time < end), end]),
    ...pieces.map((_, coin) => track(coin, [...timesOf(coin), duration])),
  ].filter(({ corners }) => corners.some((it) => distance(it, corners[0] ?? it) > SHORTEST));
}

const pointsOf = (points: readonly Point[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(" ");

function arrowhead(corners: readonly Point[], length: number): Point[] {
  const tip = corners.at(-1);
  const from = tip && corners.findLast((corner) => distance(corner, tip) > SHORTEST);
  if (!tip || !from) return [];
  const back = bearing(tip, from);
  return [along(tip, back - BARB.spread, length), tip, along(tip, back + BARB.spread, length)];
}

interface TracksProps {
  readonly tracks: readonly Track[];
  /** How many times larger the arrowheads are, in a small picture. */
  readonly scale?: number;
}

/** In an SVG whose units are the board's, with y upwards. */
export function Tracks({ tracks, scale = 1 }: TracksProps): JSX.Element {
  return (
    <g class="tracks">
      {tracks.map(({ piece, isModel, corners }) => (
        <g key={piece} class={piece === "striker" ? "striker" : ""} data-model={isModel}>
          <polyline points={pointsOf(corners)} />
          {piece !== "striker" && (
            <polyline points={pointsOf(arrowhead(corners, scale * BARB.length))} />
          )}
        </g>
      ))}
    </g>
  );
}
