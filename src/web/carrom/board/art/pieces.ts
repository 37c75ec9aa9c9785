import { BOARD, type CoinColour } from "../../../../carrom/index.ts";
import {
  around,
  aside,
  type Brush,
  disc,
  fill,
  outline,
  polyline,
  radial,
  ring,
  shaded,
  TURN,
} from "./brush.ts";

export type PieceKind = CoinColour | "striker";

interface Finish {
  readonly lit: string;
  readonly body: string;
  readonly shade: string;
  readonly edge: string;
}

const FINISHES: Readonly<Record<PieceKind, Finish>> = {
  white: { lit: "#ffffff", body: "#fdf4dc", shade: "#c7a268", edge: "#4d3014" },
  black: { lit: "#857a75", body: "#2c2523", shade: "#0b0808", edge: "#080505" },
  queen: { lit: "#ff8e7c", body: "#cc2229", shade: "#790c14", edge: "#4d070c" },
  striker: { lit: "#ffffff", body: "#f9f5ea", shade: "#bdb39b", edge: "#3a3426" },
};

export function radiusOf(kind: PieceKind): number {
  return kind === "striker" ? BOARD.strikerRadius : BOARD.coinRadius;
}

/** A ring of a turned piece. One that falls outwards catches the light at its upper left. */
function slope(brush: Brush, finish: Finish, radius: number, falls: "out" | "in"): void {
  const light = radius * 0.72 * (falls === "out" ? -1 : 1);
  const paint = shaded(brush.createLinearGradient(light, light, -light, -light), [
    [0, finish.lit],
    [0.45, finish.body],
    [1, finish.shade],
  ]);
  disc(brush, radius, paint);
}

function paintGloss(brush: Brush, radius: number): void {
  brush.beginPath();
  brush.arc(0, 0, radius, TURN * 0.55, TURN * 0.7);
  brush.lineCap = "round";
  outline(brush, "rgb(255 255 255 / 45%)", 0.9);
}

function paintStar(brush: Brush): void {
  around(brush, 8, (index) => {
    const length = index % 2 === 0 ? 8.6 : 6;
    polyline(brush, [0, 0], [2.6, 1.9], [length, 0], [2.6, -1.9]);
    fill(brush, "#ffe19a");
  });
  disc(brush, 1.4, FINISHES.queen.shade);
}

function paintCoin(brush: Brush, colour: CoinColour): void {
  const finish = FINISHES[colour];
  disc(brush, BOARD.coinRadius, finish.edge);
  slope(brush, finish, 14.9, "out");
  disc(brush, 13.2, finish.body);
  slope(brush, finish, 12, "in");
  disc(brush, 10, finish.body);
  ring(brush, 10, finish.shade, 0.5);
  if (colour === "queen") paintStar(brush);
  else {
    slope(brush, finish, 7.6, "out");
    slope(brush, finish, 6, "in");
    disc(brush, 4.4, finish.body);
    ring(brush, 4.4, finish.shade, 0.4);
    slope(brush, finish, 2.4, "out");
  }
  paintGloss(brush, 13.6);
}

function paintStrikerBody(brush: Brush): void {
  const finish = FINISHES.striker;
  disc(brush, BOARD.strikerRadius, finish.edge);
  slope(brush, finish, 19.7, "out");
  disc(brush, 17.6, finish.body);
  ring(brush, 15.8, "#14606e", 2);
  ring(brush, 13.9, "#c79a3f", 0.6);
  paintGloss(brush, 18.2);
}

/** Upright and lit from the upper left, with y running down. The striker's inlay is painted apart. */
export function paintPiece(brush: Brush, kind: PieceKind): void {
  if (kind === "striker") paintStrikerBody(brush);
  else paintCoin(brush, kind);
}

/** A pinwheel with one red blade, so that spin shows. */
export function paintInlay(brush: Brush): void {
  around(brush, 6, (index) => {
    brush.beginPath();
    brush.moveTo(2, 0);
    brush.bezierCurveTo(5, -5.5, 11, -4, 12.4, 2.2);
    brush.bezierCurveTo(9, -0.4, 6, 2.6, 2, 0);
    fill(brush, index === 0 ? "#c0262b" : "#14606e");
  });
  disc(brush, 2.8, "#c79a3f");
  disc(brush, 1.2, "#fff6da");
}

/** How far beyond a piece its shadow may fall, in millimetres. */
export const SHADOW_REACH = 7;

export function paintShadow(brush: Brush, radius: number): void {
  aside(brush, () => {
    brush.translate(1.3, 2.1);
    const blur = radial(brush, radius - 3, radius + 4, [
      [0, "rgb(48 22 4 / 78%)"],
      [0.5, "rgb(48 22 4 / 32%)"],
      [1, "rgb(48 22 4 / 0%)"],
    ]);
    disc(brush, radius + 4, blur);
  });
}

/** Shows that a piece is selected, or stands where it may not stay. */
export type PieceHighlight = "chosen" | "refused";

export function paintHighlight(
  brush: Brush,
  radius: number,
  highlight: PieceHighlight,
  hair: number,
): void {
  if (highlight === "chosen") {
    ring(brush, radius + 4, "#fff", 4 * hair);
    outline(brush, "#0f5666", 2 * hair);
    return;
  }
  disc(brush, radius, "rgb(214 24 32 / 82%)");
  brush.lineCap = "round";
  for (const lean of [-7, 7]) {
    polyline(brush, [-7, -lean], [7, lean]);
    outline(brush, "#fff", 3.2);
  }
}
