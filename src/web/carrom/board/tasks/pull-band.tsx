import type { JSX } from "preact";
import { BOARD, type Point } from "../../../../carrom/index.ts";
import { type Pull, SLACK } from "../input/pull.ts";
import { along, bearing, QUARTER_TURN } from "../plane.ts";

/** In CSS pixels: wide enough to show round a fingertip. */
const GAUGE = 38;
const CHEVRONS = [44, 29, 14];
const WALL = 72;

const path = (...points: Point[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

function arc(centre: Point, radius: number, middle: number, sweep: number): string {
  const [from, to] = [along(centre, middle - sweep, radius), along(centre, middle + sweep, radius)];
  return `M${from.x} ${from.y}A${radius} ${radius} 0 ${Number(sweep > QUARTER_TURN)} 1 ${to.x} ${to.y}`;
}

/** Arrows that press a finger against a wall: keep pushing, and the power grows. */
function wallSign(finger: Point, outward: Point): string {
  const heading = Math.atan2(outward.y, outward.x);
  const foot = along(finger, heading, 2);
  // They stand to either side, where they are clear of the aim and of the finger.
  const chevrons = [-1, 1].flatMap((side) =>
    CHEVRONS.map((back) => {
      const tip = along(along(finger, heading + QUARTER_TURN, side * (GAUGE + 20)), heading, -back);
      return path(along(tip, heading + 0.9, -12), tip, along(tip, heading - 0.9, -12));
    }),
  );
  const wall = path(
    along(foot, heading + QUARTER_TURN, WALL),
    along(foot, heading - QUARTER_TURN, WALL),
  );
  return wall + chevrons.join("");
}

interface PullBandProps {
  readonly pull: Pull;
  /** Quarter turns from the bottom of the screen to the player's edge. */
  readonly quarters: number;
}

/** The catapult under a finger: where it began, the band, and a gauge that closes at full power. */
export function PullBand({ pull: { start, trail, stop }, quarters }: PullBandProps): JSX.Element {
  const [finger] = trail;
  const { power } = finger.aim;
  const back = bearing(finger, start);
  const almostAll = Math.PI - 0.001;
  const thin =
    arc(start, SLACK, 0, almostAll) + (power > 0 ? path(along(start, back, -SLACK), finger) : "");
  const thick =
    (power > 0 ? arc(finger, GAUGE, back, power * (stop ? QUARTER_TURN : almostAll)) : "") +
    (stop ? wallSign(finger, stop.outward) : "");
  return (
    <svg class="pull-band" data-at-edge={!!stop} style={{ "--power": power }} aria-hidden="true">
      <g transform={`rotate(${quarters * -90}) scale(1 -1)`}>
        <path class="outline" stroke-width={4} d={thin} />
        <path class="colour" stroke-width={2} d={thin} />
        <path class="outline" stroke-width={7} d={thick} />
        <path class="colour" stroke-width={4.5} d={thick} />
      </g>
    </svg>
  );
}

interface SlideArrowsProps extends Pick<PullBandProps, "quarters"> {
  readonly offset: number;
  /** Pixels to a millimetre. */
  readonly scale: number;
}

/** Arrows to either side of a striker that is being slid, so that a slide never looks like a pull. */
export function SlideArrows({ offset, scale, quarters }: SlideArrowsProps): JSX.Element {
  const striker = { x: offset * scale, y: -BOARD.midline * scale };
  const arrows = [0, Math.PI].map((heading) => {
    const tip = along(striker, heading, GAUGE + 12);
    const head = path(along(tip, heading + 0.7, -11), tip, along(tip, heading - 0.7, -11));
    return path(along(tip, heading, -22), tip) + head;
  });
  return (
    <svg class="slide-arrows" aria-hidden="true">
      <g transform={`rotate(${quarters * -90}) scale(1 -1)`}>
        <path class="halo" stroke-width={8} d={arrows.join("")} />
        <path stroke-width={4} d={arrows.join("")} />
      </g>
    </svg>
  );
}
