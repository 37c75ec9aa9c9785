import { BOARD } from "../../../../carrom/index.ts";
import {
  around,
  aside,
  type Brush,
  disc,
  fill,
  grain,
  outline,
  polyline,
  ring,
  shaded,
} from "./brush.ts";

const WIDTH = 48;
const INNER = BOARD.half;
const OUTER = INNER + WIDTH;
const CORNER_RADIUS = 34;
const INLAY = INNER + WIDTH * 0.54;

/** The width of the whole board in millimetres, frame and all. */
export const SPAN = 2 * OUTER;

function square(brush: Brush, half: number, cornerRadius: number): void {
  brush.roundRect(-half, -half, 2 * half, 2 * half, cornerRadius);
}

/** The playing surface. The frame's inner corners follow the pockets round. */
export function surfacePath(brush: Brush, outset = 0): void {
  brush.beginPath();
  square(brush, INNER + outset, BOARD.pocketRadius + outset);
}

/** One mitred length of rosewood, rounded over and polished. */
function paintRail(brush: Brush, index: number): void {
  polyline(brush, [0, 0], [-OUTER - 0.6, OUTER], [OUTER + 0.6, OUTER]);
  brush.clip();
  brush.fillStyle = "#74331b";
  brush.fillRect(-OUTER, 0, SPAN, OUTER);
  aside(brush, () => {
    brush.globalCompositeOperation = "multiply";
    const plank = 90 + index * 215;
    for (let coat = 0; coat < 3; coat++) {
      brush.drawImage(grain(), 0, plank, grain().width, 170, -OUTER, INNER - 8, SPAN, WIDTH + 8);
    }
  });
  brush.fillStyle = shaded(brush.createLinearGradient(0, INNER, 0, OUTER), [
    [0, "rgb(10 2 0 / 55%)"],
    [0.07, "rgb(255 205 160 / 6%)"],
    [0.15, "rgb(255 214 176 / 26%)"],
    [0.28, "rgb(255 190 140 / 5%)"],
    [0.6, "rgb(20 4 0 / 8%)"],
    [0.88, "rgb(14 3 0 / 34%)"],
    [1, "rgb(6 1 0 / 70%)"],
  ]);
  brush.fillRect(-OUTER, INNER, SPAN, WIDTH);
  // The lamp hangs over the centre, so the polish gleams at the middle of each rail.
  brush.fillStyle = shaded(brush.createLinearGradient(-OUTER, 0, OUTER, 0), [
    [0, "rgb(10 2 0 / 34%)"],
    [0.3, "rgb(255 170 110 / 2%)"],
    [0.5, "rgb(255 180 120 / 11%)"],
    [0.7, "rgb(255 170 110 / 2%)"],
    [1, "rgb(10 2 0 / 34%)"],
  ]);
  brush.fillRect(-OUTER, 0, SPAN, OUTER);
}

function paintInlay(brush: Brush): void {
  for (const hand of [-1, 1]) {
    polyline(brush, [hand * 30, INLAY], [hand * (INNER - 62), INLAY]);
    outline(brush, "rgb(226 180 104 / 62%)", 0.9);
    disc(brush, 1.9, "#d9b069", hand * 22, INLAY);
    disc(brush, 1.9, "#d9b069", hand * (INNER - 56), INLAY);
  }
  polyline(brush, [-15, INLAY], [0, INLAY - 5.5], [15, INLAY], [0, INLAY + 5.5]);
  fill(brush, "#ead3a0");
  polyline(brush, [-15, INLAY], [15, INLAY], [0, INLAY + 5.5]);
  fill(brush, "#c39a55");
}

/** The brass plate that binds a corner. */
function paintCornerPlate(brush: Brush): void {
  const tip = INNER - 34;
  const inside = INNER + 17;
  const middle = (inside + OUTER) / 2;
  brush.beginPath();
  brush.moveTo(tip, OUTER);
  brush.arcTo(OUTER, OUTER, OUTER, tip, CORNER_RADIUS);
  brush.lineTo(OUTER, tip);
  brush.bezierCurveTo(middle + 6, tip + 6, middle + 3, tip - 4, middle, tip - 11);
  brush.bezierCurveTo(middle - 3, tip - 4, inside, tip - 2, inside, tip + 12);
  brush.arcTo(inside, inside, tip, inside, BOARD.pocketRadius + 17);
  brush.bezierCurveTo(tip - 2, inside, tip - 4, middle - 3, tip - 11, middle);
  brush.bezierCurveTo(tip - 4, middle + 3, tip + 6, middle + 6, tip, OUTER);
  outline(brush, "rgb(16 4 0 / 60%)", 2.2);
  fill(
    brush,
    shaded(brush.createLinearGradient(tip, OUTER, OUTER, tip), [
      [0, "#8a6226"],
      [0.22, "#d3ab5e"],
      [0.4, "#a87c35"],
      [0.56, "#ecce8a"],
      [0.8, "#b98d42"],
      [1, "#7d5720"],
    ]),
  );
  outline(brush, "rgb(255 236 180 / 45%)", 0.6);
  const corner = middle - 10;
  const studs = [
    [tip + 12, middle],
    [middle, tip + 12],
    [corner, corner],
  ] as const;
  for (const [x, y] of studs) {
    disc(brush, 3, "#c9a257", x, y);
    ring(brush, 3, "#5d3e12", 0.8, x, y);
    disc(brush, 1, "#fff2c8", x - 0.7, y - 0.7);
  }
}

export function paintFrame(brush: Brush): void {
  aside(brush, () => {
    surfacePath(brush);
    square(brush, OUTER, CORNER_RADIUS);
    brush.clip("evenodd");
    around(brush, 4, (index) => paintRail(brush, index));
    around(brush, 4, () => {
      polyline(brush, [0, 0], [OUTER, OUTER]);
      outline(brush, "rgb(10 2 0 / 55%)", 0.7);
      paintInlay(brush);
      paintCornerPlate(brush);
    });
    surfacePath(brush, 1);
    outline(brush, "#200c05", 2.4);
    surfacePath(brush, 3);
    outline(brush, "rgb(255 205 160 / 20%)", 0.8);
  });
}
