import { BOARD } from "../../../../carrom/index.ts";
import {
  around,
  aside,
  type Brush,
  circle,
  disc,
  fill,
  grain,
  outline,
  radial,
  ring,
  shaded,
} from "./brush.ts";
import { paintFrame, SPAN, surfacePath } from "./frame.ts";
import { paintMarkings } from "./markings.ts";

const CORDS = 10;

function paintGrain(brush: Brush, strength: number): void {
  aside(brush, () => {
    brush.globalAlpha = strength;
    brush.drawImage(grain(), -BOARD.half, -BOARD.half, 2 * BOARD.half, 2 * BOARD.half);
  });
}

/** Cords that spiral both ways down to a knot, and so cross in diamonds. */
function paintNet(brush: Brush, radius: number): void {
  const cord = radial(brush, 0, radius, [
    [0, "#4a3d2c"],
    [0.5, "#b9a47c"],
    [0.8, "#ecdcb6"],
    [1, "#8d7a58"],
  ]);
  around(brush, CORDS, () => {
    for (const hand of [-1, 1]) {
      brush.beginPath();
      for (let depth = 0; depth < 7; depth++) {
        const reach = radius * 0.72 ** depth;
        const angle = (hand * depth * Math.PI) / CORDS;
        brush.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
      }
      outline(brush, cord, 1);
    }
  });
}

function paintPocket(brush: Brush): void {
  const radius = BOARD.pocketRadius;
  brush.translate(BOARD.pocketOffset, BOARD.pocketOffset);
  ring(brush, radius + 1.2, "rgb(255 244 214 / 45%)", 1);
  disc(brush, radius + 0.4, "#7b5228");
  disc(brush, radius - 1.3, "#0d0805");
  paintNet(brush, radius - 1.3);
  const depth = radial(brush, radius * 0.7, radius - 1, [
    [0, "rgb(0 0 0 / 0%)"],
    [1, "rgb(0 0 0 / 55%)"],
  ]);
  disc(brush, radius - 1.3, depth);
}

function paintLamplight(brush: Brush): void {
  circle(brush, SPAN);
  fill(
    brush,
    radial(brush, 0, BOARD.half * Math.SQRT2, [
      [0, "rgb(255 246 220 / 10%)"],
      [0.45, "rgb(255 226 170 / 0%)"],
      [1, "rgb(128 62 10 / 24%)"],
    ]),
  );
  around(brush, 4, () => {
    brush.fillStyle = shaded(brush.createLinearGradient(0, BOARD.half - 20, 0, BOARD.half), [
      [0, "rgb(70 28 4 / 0%)"],
      [0.6, "rgb(70 28 4 / 10%)"],
      [1, "rgb(70 28 4 / 40%)"],
    ]);
    brush.fillRect(-SPAN / 2, 0, SPAN, SPAN / 2);
  });
}

/** Everything that never moves: plywood, markings, pockets and frame. */
export function paintBoard(brush: Brush): void {
  aside(brush, () => {
    surfacePath(brush, 1);
    brush.clip();
    fill(brush, "#f1d29b");
    paintGrain(brush, 0.2);
    paintMarkings(brush);
    paintGrain(brush, 0.07);
    paintLamplight(brush);
    around(brush, 4, () => paintPocket(brush));
  });
  paintFrame(brush);
}
