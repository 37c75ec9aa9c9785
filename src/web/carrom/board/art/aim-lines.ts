import {
  aimGuide,
  BOARD,
  type Coin,
  distance,
  type Point,
  type Slide,
  type Strike,
  trace,
} from "../../../../carrom/index.ts";
import { strikeOf } from "../aim.ts";
import type { AimLines } from "../drawing.ts";
import { along, bearing, QUARTER_TURN } from "../plane.ts";
import { aside, type Brush, circle, fill, outline, polyline, ring, TURN } from "./brush.ts";

const TONES = { plain: "#0f5666", foul: "#c2141c", hint: "#1b7a35" } as const;
/** Until there is power, the lines show a firm stroke. */
const NOMINAL_POWER = 0.7;
/** The striker's path after a coin matters less than the coin's, so it is cut short. */
const GLANCE = 90;

function segment(brush: Brush, from: Point, to: Point): void {
  polyline(brush, [from.x, from.y], [to.x, to.y]);
}

/** The centre and both edges of the striker's path. A foul's are broken as well as red. */
function paintLines(brush: Brush, { from, to }: Slide, lines: AimLines, hair: number): void {
  const colour = TONES[lines.tone];
  const heading = bearing(from, to);
  aside(brush, () => {
    segment(brush, from, to);
    brush.globalAlpha = 0.26;
    outline(brush, lines.tone === "plain" ? "#fffdf2" : `${colour}66`, 2 * BOARD.strikerRadius);
    brush.globalAlpha = 1;
    if (lines.tone === "foul") brush.setLineDash([9, 7]);
    outline(brush, colour, 1.5 * hair);
    brush.globalAlpha = 0.62;
    for (const side of [heading - QUARTER_TURN, heading + QUARTER_TURN]) {
      segment(brush, along(from, side, BOARD.strikerRadius), along(to, side, BOARD.strikerRadius));
      outline(brush, colour, hair);
    }
  });
}

function paintGhost(brush: Brush, { x, y }: Point, colour: string, hair: number): void {
  circle(brush, BOARD.strikerRadius, x, y);
  fill(brush, "rgb(255 255 255 / 42%)");
  outline(brush, colour, 1.2 * hair);
}

function paintDotted(brush: Brush, from: Point, to: Point, colour: string, hair: number): void {
  aside(brush, () => {
    brush.lineCap = "round";
    brush.setLineDash([0.01, 5.5 * hair]);
    segment(brush, from, to);
    outline(brush, colour, 2.2 * hair);
  });
}

function paintCoinPath(brush: Brush, { from, to, ending }: Slide, hair: number): void {
  const colour = ending === "pocket" ? TONES.hint : "#8a3d0c";
  const heading = bearing(from, to);
  if (distance(from, to) < BOARD.coinRadius * 1.5) return;
  segment(brush, from, along(to, heading, -4 * hair));
  outline(brush, colour, 1.7 * hair);
  const barbs = [-0.4, 0.4].map((spread) => along(to, heading + spread, -9 * hair));
  polyline(brush, [to.x, to.y], ...barbs.map(({ x, y }) => [x, y] as const));
  fill(brush, colour);
  if (ending === "pocket") ringPocket(brush, to, "#8be6a0", hair);
}

function ringPocket(brush: Brush, near: Point, colour: string, hair: number): void {
  const [x, y] = [Math.sign(near.x) * BOARD.pocketOffset, Math.sign(near.y) * BOARD.pocketOffset];
  ring(brush, BOARD.pocketRadius + 1, colour, 2.4 * hair, x, y);
}

/** The striker's path and the first struck coin's, each to its rest, and every pocket that is filled. */
function paintLongGuide(
  brush: Brush,
  coins: readonly Coin[],
  strike: Strike,
  colour: string,
  hair: number,
): void {
  const { impacts, sampleAt, duration } = trace(coins, strike);
  const rests = sampleAt(duration);
  const slidesOf = (piece: number): Slide[] => {
    const turns = impacts.filter(({ kind, pieces }) => kind !== "pocket" && pieces.includes(piece));
    const places = [...turns.map(({ time }) => sampleAt(time)[piece]), rests[piece]];
    const last = rests[piece]?.pocketed ? "pocket" : "rest";
    return places.flatMap((from, index): Slide[] => {
      const to = places[index + 1];
      return from && to ? [{ from, to, ending: turns[index + 1]?.kind ?? last }] : [];
    });
  };
  const striker = coins.length;
  const struck = impacts.find(({ kind }) => kind === "disc")?.pieces.find((one) => one !== striker);
  for (const { from, to } of slidesOf(striker)) paintDotted(brush, from, to, colour, hair);
  for (const slide of struck === undefined ? [] : slidesOf(struck))
    paintCoinPath(brush, slide, hair);
  for (const [piece, rest] of rests.entries()) {
    if (rest.pocketed) ringPocket(brush, rest, piece === striker ? "#ff6a5e" : "#8be6a0", hair);
    if (piece !== striker) continue;
    // A cross as well as a colour says that the striker would go in.
    if (rest.pocketed) paintCross(brush, rest, hair);
    else paintGhost(brush, rest, colour, hair);
  }
}

function paintCross(brush: Brush, { x, y }: Point, hair: number): void {
  for (const rise of [-12, 12]) {
    polyline(brush, [x - 12, y - rise], [x + 12, y + rise]);
    outline(brush, "#ff6a5e", 3 * hair);
  }
}

/** An arc behind the striker that grows as the power rises, for eyes that stay on the board. */
function paintPower(brush: Brush, at: Point, heading: number, power: number, hair: number): void {
  const behind = heading + TURN / 2;
  aside(brush, () => {
    brush.lineCap = "round";
    brush.beginPath();
    const sweep = power * TURN * 0.3;
    brush.arc(at.x, at.y, BOARD.strikerRadius + 5 + 3 * hair, behind - sweep, behind + sweep);
    outline(brush, "rgb(40 16 4 / 70%)", 5.6 * hair);
    outline(brush, `hsl(${48 - 32 * power} 95% 56%)`, 3.8 * hair);
  });
}

/** `hair` is the finest line that the screen shows well, in millimetres. */
export function paintAimLines(brush: Brush, lines: AimLines, hair: number): void {
  const { edge, aim, coins, tone } = lines;
  const colour = TONES[tone];
  // The lines run to the first contact however soft the stroke, or it could not be aimed.
  const far = aimGuide(coins, strikeOf(edge, { ...aim, power: 1 })).first;
  paintLines(brush, far, lines, hair);
  if (tone === "hint") paintGhost(brush, far.from, colour, hair);
  if (lines.guide) {
    const strike = strikeOf(edge, { ...aim, power: aim.power || NOMINAL_POWER });
    const { first, rebound, struck } = aimGuide(coins, strike);
    paintGhost(brush, first.to, colour, hair);
    if (struck && first.ending === "frame") paintGhost(brush, struck.ghost, colour, hair);
    if (lines.guide === "long") paintLongGuide(brush, coins, strike, colour, hair);
    else {
      if (rebound) {
        const length = distance(rebound.from, rebound.to);
        const shown = first.ending === "frame" ? length : Math.min(length, GLANCE);
        const end = along(rebound.from, bearing(rebound.from, rebound.to), shown);
        paintDotted(brush, rebound.from, end, colour, hair);
      }
      if (struck) paintCoinPath(brush, struck.slide, hair);
    }
  }
  if (aim.power > 0) paintPower(brush, far.from, bearing(far.from, far.to), aim.power, hair);
}
