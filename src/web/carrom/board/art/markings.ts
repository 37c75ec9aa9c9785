import { BOARD } from "../../../../carrom/index.ts";
import { around, aside, type Brush, disc, fill, outline, polyline, ring, TURN } from "./brush.ts";

const INK = "#24150d";
// Quieter than the queen and the black coins, which must stand out wherever they lie.
const RED = "#b9412f";
const SEPIA = "#7d4d26";
const FINE = 1.1;

function paintRosette(brush: Brush, radius: number): void {
  disc(brush, radius, RED);
  around(brush, 8, () => {
    petal(brush, radius * 0.2, radius * 0.84, radius * 0.2);
    fill(brush, "rgb(90 8 12 / 22%)");
  });
}

function paintBaseLines(brush: Brush): void {
  const { baseCircleOffset: end, baseCircleRadius, midline, outerBaseLineWidth } = BOARD;
  const thick = BOARD.outerBaseLine - outerBaseLineWidth / 2;
  polyline(brush, [-end, thick], [end, thick]);
  outline(brush, INK, outerBaseLineWidth);
  polyline(brush, [-end, BOARD.innerBaseLine + FINE / 2], [end, BOARD.innerBaseLine + FINE / 2]);
  outline(brush, INK, FINE);
  for (const x of [-end, end]) {
    disc(brush, baseCircleRadius, "#eed3a2", x, midline);
    ring(brush, baseCircleRadius - FINE / 2, INK, FINE * 1.2, x, midline);
    aside(brush, () => {
      brush.translate(x, midline);
      paintRosette(brush, BOARD.baseCircleRedRadius);
    });
  }
}

function arrowhead(brush: Brush, length: number): void {
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.quadraticCurveTo(-length * 0.5, length * 0.08, -length, length * 0.3);
  brush.lineTo(-length * 0.76, 0);
  brush.lineTo(-length, -length * 0.3);
  brush.quadraticCurveTo(-length * 0.5, -length * 0.08, 0, 0);
  fill(brush, INK);
}

/** Painted along the x axis, which the caller has turned onto a diagonal. */
function paintArrow(brush: Brush): void {
  const { arrowArcRadius: radius } = BOARD;
  const point = BOARD.pocketOffset * Math.SQRT2 - BOARD.pocketRadius - BOARD.arrowGap;
  const tail = point - BOARD.arrowLength;
  const opening = TURN / 8;
  polyline(brush, [tail, 0], [point - 8, 0]);
  outline(brush, INK, FINE);
  aside(brush, () => {
    brush.translate(point, 0);
    arrowhead(brush, 17);
  });
  brush.translate(tail + radius, 0);
  brush.beginPath();
  brush.arc(0, 0, radius, opening, -opening);
  outline(brush, INK, FINE);
  for (const hand of [-1, 1]) {
    aside(brush, () => {
      brush.scale(1, hand);
      brush.rotate(opening - 0.2);
      brush.translate(radius, 0);
      brush.rotate(-TURN / 4 + 0.14);
      arrowhead(brush, 10);
    });
  }
  around(brush, 4, () => {
    brush.rotate(TURN / 8);
    petal(brush, 2.5, 12, 3.4);
    fill(brush, RED);
  });
  disc(brush, 1.8, INK);
}

/** A pointed leaf along the x axis. */
function petal(brush: Brush, root: number, tip: number, width: number): void {
  const length = tip - root;
  brush.beginPath();
  brush.moveTo(root, 0);
  brush.bezierCurveTo(root + length * 0.4, width * 1.5, tip - length * 0.25, width * 0.7, tip, 0);
  brush.bezierCurveTo(
    tip - length * 0.25,
    -width * 0.7,
    root + length * 0.4,
    -width * 1.5,
    root,
    0,
  );
}

/** One point of the compass rose: half of it inked, half bare. */
function paintRay(brush: Brush, length: number, colour: string): void {
  const [root, waist, width] = [BOARD.centreCircleRadius + 3, 28, 6.5];
  polyline(brush, [root, 0], [waist, width], [length, 0], [waist, -width], [root, 0]);
  fill(brush, "#efd5a4");
  outline(brush, colour, 0.6);
  polyline(brush, [root, 0], [waist, width], [length, 0]);
  fill(brush, colour);
}

function paintCentre(brush: Brush): void {
  const { outerCircleRadius: outer, centreCircleRadius: inner } = BOARD;
  const band = outer - 14;
  ring(brush, outer - 0.9, INK, 1.8);
  ring(brush, outer - 3.6, INK, 0.5);
  ring(brush, band, INK, 0.8);
  around(brush, 32, () => {
    petal(brush, band + 0.8, outer - 4.4, 3.3);
    fill(brush, RED);
    brush.rotate(TURN / 64);
    disc(brush, 1, INK, band + 6.4, 0);
  });
  around(brush, 16, () => {
    brush.rotate(TURN / 32);
    petal(brush, 30, band - 6, 7.4);
    fill(brush, "rgb(184 110 36 / 17%)");
    outline(brush, "rgb(110 56 20 / 70%)", 0.5);
  });
  around(brush, 8, () => {
    brush.rotate(TURN / 16);
    paintRay(brush, band - 17, RED);
  });
  around(brush, 8, () => paintRay(brush, band - 2, SEPIA));
  disc(brush, inner + 3, "#efd5a4");
  ring(brush, inner + 3, INK, 0.8);
  paintRosette(brush, inner);
}

export function paintMarkings(brush: Brush): void {
  paintCentre(brush);
  around(brush, 4, () => {
    paintBaseLines(brush);
    brush.rotate(TURN / 8);
    paintArrow(brush);
  });
}
