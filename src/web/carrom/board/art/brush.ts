// Canvas helpers that all the art shares: shapes, gradients and wood grain.
import { seededRandom } from "../../../../core/index.ts";
import { ease } from "../plane.ts";

/** A canvas context. All the art is painted in millimetres, about the centre of its subject. */
export type Brush = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;
type Stops = readonly (readonly [at: number, colour: string])[];

export const TURN = 2 * Math.PI;

/** Sizes a canvas, and gives a brush on which it spans `span` millimetres about its centre. */
export function brushFor(canvas: HTMLCanvasElement, pixels: number, span: number): Brush {
  canvas.width = canvas.height = pixels;
  const brush = canvas.getContext("2d");
  if (!brush) throw new Error("This browser can't draw on a canvas.");
  brush.setTransform(pixels / span, 0, 0, pixels / span, pixels / 2, pixels / 2);
  return brush;
}

export function circle(brush: Brush, radius: number, x = 0, y = 0): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
}

export function fill(brush: Brush, paint: Paint): void {
  brush.fillStyle = paint;
  brush.fill();
}

export function outline(brush: Brush, paint: Paint, width: number): void {
  brush.strokeStyle = paint;
  brush.lineWidth = width;
  brush.stroke();
}

export function disc(brush: Brush, radius: number, paint: Paint, x = 0, y = 0): void {
  circle(brush, radius, x, y);
  fill(brush, paint);
}

export function ring(
  brush: Brush,
  radius: number,
  paint: Paint,
  width: number,
  x = 0,
  y = 0,
): void {
  circle(brush, radius, x, y);
  outline(brush, paint, width);
}

/** Starts a path through points given as x, y pairs. */
export function polyline(brush: Brush, ...points: (readonly [number, number])[]): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
}

export function shaded(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [at, colour] of stops) gradient.addColorStop(at, colour);
  return gradient;
}

export function radial(brush: Brush, inner: number, outer: number, stops: Stops): CanvasGradient {
  return shaded(brush.createRadialGradient(0, 0, inner, 0, 0, outer), stops);
}

/** Paints something and then puts the brush's transform, clip and styles back as they were. */
export function aside(brush: Brush, paint: () => void): void {
  brush.save();
  paint();
  brush.restore();
}

/** Paints a motif `count` times, evenly round the origin. */
export function around(brush: Brush, count: number, paint: (index: number) => void): void {
  for (let index = 0; index < count; index++) {
    aside(brush, () => {
      brush.rotate((index * TURN) / count);
      paint(index);
    });
  }
}

const LATTICE = 64;
/** Texels. Wood changes slowly along the grain and quickly across it. */
const ALONG = 256;
const ACROSS = 1024;

/** Smooth noise from 0 to 1, with about one bump to a unit. */
function valueNoise(seed: number): (x: number, y: number) => number {
  const random = seededRandom(seed);
  const heights = Float32Array.from({ length: LATTICE * LATTICE }, () => random.fraction());
  const at = (x: number, y: number): number =>
    heights[((y + (y >> 6) * 7) % LATTICE) * LATTICE + ((x + (y >> 6) * 13) % LATTICE)] ?? 0;
  return (x, y) => {
    const left = Math.floor(x);
    const top = Math.floor(y);
    const along = ease(x - left);
    const upper = at(left, top) * (1 - along) + at(left + 1, top) * along;
    const lower = at(left, top + 1) * (1 - along) + at(left + 1, top + 1) * along;
    return upper + (lower - upper) * ease(y - top);
  };
}

function growGrain(): HTMLCanvasElement {
  const noise = valueNoise(29);
  const image = new ImageData(ALONG, ACROSS);
  for (let row = 0; row < ACROSS; row++) {
    for (let column = 0; column < ALONG; column++) {
      const x = column / ALONG;
      const y = row / ACROSS;
      const fibre = noise(x * 26, y * 620);
      const streak = noise(x * 3 + 9, y * 70);
      // Peeling a log cuts its growth rings at a slant, so they show as the contours of a hill.
      const age = y * 44 + noise(x * 1.3 + 3, y * 5.5) * 9 + streak * 0.45 + fibre * 0.2;
      const season = age % 1;
      const lateWood = season < 0.88 ? (season / 0.88) ** 4 : (1 - season) / 0.12;
      const texel = (row * ALONG + column) * 4;
      image.data[texel] = 128;
      image.data[texel + 1] = 62;
      image.data[texel + 2] = 14;
      image.data[texel + 3] = 255 * (0.42 * lateWood + 0.36 * fibre * fibre + 0.2 * streak);
    }
  }
  const canvas = Object.assign(document.createElement("canvas"), { width: ALONG, height: ACROSS });
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

let grown: HTMLCanvasElement | undefined;

/** A see-through sheet of wood grain that runs from left to right. */
export function grain(): HTMLCanvasElement {
  return (grown ??= growGrain());
}
