// Puts an aim and a place on the board into words, for someone who can't see them.
import { aimGuide, BOARD, type Coin, type Edge, type Point } from "../../../carrom/index.ts";
import { phrase, type Words } from "../../../words/index.ts";
import { strikeOf } from "./aim.ts";
import { pottingPaths } from "./guide.ts";
import { DEGREE } from "./plane.ts";
import type { Aim, Guide } from "./types.ts";

const millimetres = (length: number): number => Math.round(Math.abs(length));
const sideOf = (x: number): string => (x < 0 ? "left" : "right");

export function describeOffset(offset: number): Words {
  const mm = millimetres(offset);
  const side = mm === 0 ? "middle" : sideOf(offset);
  const isOnCircle = Math.abs(offset) === BOARD.baseCircleOffset;
  return phrase("board-offset", { place: isOnCircle ? `${side}-circle` : side, mm });
}

function describeAngle(angle: number): Words {
  const degrees = Math.round(Math.abs(angle / DEGREE) * 10) / 10;
  return phrase("board-angle", { side: degrees === 0 ? "ahead" : sideOf(-angle), degrees });
}

/** What the aim lines show. */
export function describeAim(edge: Edge, aim: Aim, coins: readonly Coin[], guide: Guide): Words {
  const { first, struck } = aimGuide(coins, strikeOf(edge, { ...aim, power: 1 }));
  const coin = first.ending === "disc" && struck ? coins[struck.index] : undefined;
  const isPot =
    guide && pottingPaths(coins, strikeOf(edge, { ...aim, power: aim.power || 1 })).length > 0;
  return [
    describeOffset(aim.offset),
    describeAngle(aim.angle),
    phrase("board-target", { target: coin?.colour ?? first.ending }),
    ...(isPot ? [phrase("board-pots")] : []),
    phrase("board-power-is", { percent: Math.round(aim.power * 100) }),
  ];
}

/** A coin's place as it lies on the screen. */
export function describePlace({ x, y }: Point): Words {
  const quarter = `${sideOf(x)}-${y < 0 ? "down" : "up"}`;
  return phrase("board-coin-at", { quarter, x: millimetres(x), y: millimetres(y) });
}
