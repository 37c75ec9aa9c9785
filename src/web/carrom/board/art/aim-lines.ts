import { aimGuide, BOARD, distance, type Point, type Slide } from "../../../../carrom/index.ts";
import { strikeOf } from "../aim.ts";
import type { AimLines } from "../drawing.ts";
import { pottingPaths } from "../guide.ts";
import { along, bearing, pocketNear, QUARTER_TURN } from "../plane.ts";
import { aside, type Brush, circle, fill, outline, polyline, ring, TURN } from "./brush.ts";

const TONES = { plain: "#0f5666", foul: "#c2141c", hint: "#1b7a35" } as const;
const MISS = "#8a3d0c";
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

function paintArrow(brush: Brush, { from, to }: Slide, colour: string, hair: number): void {
  const heading = bearing(from, to);
  if (distance(from, to) < BOARD.coinRadius * 1.5) return;
  segment(brush, from, along(to, heading, -4 * hair));
  outline(brush, colour, 1.7 * hair);
  const barbs = [-0.4, 0.4].map((spread) => along(to, heading + spread, -9 * hair));
  polyline(brush, [to.x, to.y], ...barbs.map(({ x, y }) => [x, y] as const));
  fill(brush, colour);
}

function paintPot(brush: Brush, slides: readonly Slide[], hair: number): void {
  for (const slide of slides) {
    paintArrow(brush, slide, TONES.hint, hair);
    if (slide.ending !== "pocket") continue;
    const { x, y } = pocketNear(slide.to);
    ring(brush, BOARD.pocketRadius + 1, "#8be6a0", 2.4 * hair, x, y);
  }
}

/** Marks the pocket that the striker would fall into, by shape as well as colour. */
function crossPocket(brush: Brush, near: Point, hair: number): void {
  const { x, y } = pocketNear(near);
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
    const strike = lines.strike ?? strikeOf(edge, { ...aim, power: aim.power || NOMINAL_POWER });
    const isLong = lines.guide === "long";
    const { first, rebound, further = [], struck } = aimGuide(coins, strike, isLong);
    paintGhost(brush, first.to, colour, hair);
    const onward = rebound ? [rebound, ...further] : [];
    for (const { from, to } of onward) {
      const length = distance(from, to);
      const shown = isLong || first.ending === "frame" ? length : Math.min(length, GLANCE);
      paintDotted(brush, from, along(from, bearing(from, to), shown), colour, hair);
    }
    const last = onward.at(-1) ?? first;
    if (isLong && last.ending === "pocket") crossPocket(brush, last.to, hair);
    if (struck && first.ending === "frame") paintGhost(brush, struck.ghost, colour, hair);
    const pots = pottingPaths(coins, strike, lines.colour);
    for (const slides of pots) paintPot(brush, slides, hair);
    const missing = struck && pots.length === 0 ? [struck.slide, ...(struck.further ?? [])] : [];
    for (const slide of missing) paintArrow(brush, slide, MISS, hair);
  }
  if (aim.power > 0) paintPower(brush, far.from, bearing(far.from, far.to), aim.power, hair);
}
