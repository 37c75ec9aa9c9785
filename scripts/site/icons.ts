// The app's icons: the queen among six coins on plywood, drawn here and written as PNG.
import { crc32, deflateSync } from "node:zlib";

type Rgba = readonly [number, number, number, number];

/** Lengths are in icon widths, from the icon's centre. */
interface IconShape {
  readonly x: number;
  readonly y: number;
  /** Nothing of it lies further than this from its centre, along either axis. */
  readonly reach: number;
  readonly colour: number;
  /** How far a point, measured from the shape's centre, lies outside it. Negative within. */
  distance(x: number, y: number): number;
}

const PLYWOOD = 0xe6c68f;
const FRAME = 0x4a2a16;
const SHADOW = 0xbf9c64;
const BRASS = 0xf3d18b;

function disc(x: number, y: number, radius: number, colour: number): IconShape {
  return { x, y, reach: radius, colour, distance: (u, v) => Math.sqrt(u * u + v * v) - radius };
}

function roundedSquare(half: number, corner: number, colour: number): IconShape {
  const beyond = (along: number): number => Math.max(Math.abs(along) - half + corner, 0);
  const distance = (u: number, v: number): number =>
    Math.sqrt(beyond(u) ** 2 + beyond(v) ** 2) - corner;
  return { x: 0, y: 0, reach: half, colour, distance };
}

/** The queen's four-pointed mark, as in icon.svg. */
function star(radius: number): IconShape {
  function distance(u: number, v: number): number {
    const [across, along] = [Math.abs(u), Math.abs(v)];
    return (3 * Math.min(across, along) + Math.max(across, along) - radius) / Math.sqrt(10);
  }
  return { x: 0, y: 0, reach: radius, colour: BRASS, distance };
}

function coin(x: number, y: number, radius: number, [rim, face, ring]: number[]): IconShape[] {
  const circles = [
    [1, rim],
    [0.9, face],
    [0.7, ring],
    [0.62, face],
  ];
  return circles.map(([share, colour]) => disc(x, y, radius * share!, colour!));
}

/** The first ring of the flower, within `radius` of the centre. */
function flower(radius: number): IconShape[] {
  const size = radius / 3;
  const places = Array.from({ length: 6 }, (_, at) => {
    const angle = (at * Math.PI) / 3;
    return [2 * size * Math.sin(angle), 2 * size * Math.cos(angle)] as const;
  });
  const white = [0xa8895a, 0xfbf4e2, 0xcdb486];
  const black = [0x120c08, 0x2c211b, 0x6b5646];
  return [
    ...[[0, 0] as const, ...places].map(([x, y]) => disc(x, y + size / 7, size, SHADOW)),
    ...places.flatMap(([x, y], at) => coin(x, y, size, at % 2 ? white : black)),
    ...coin(0, 0, size, [0x6d1016, 0xb7222b, BRASS]),
    star(size * 0.56),
  ];
}

/** A whole board, for launchers that show an icon as it is. */
function board(): IconShape[] {
  const corners = [-0.345, 0.345];
  return [
    roundedSquare(0.5, 0.16, FRAME),
    roundedSquare(0.42, 0.075, PLYWOOD),
    ...corners.flatMap((x) => corners.map((y) => disc(x, y, 0.062, 0x150f0a))),
    ...flower(0.35),
  ];
}

/** For launchers that cut their own shape. They keep at least a circle of radius 0.4. */
function fullBleed(): IconShape[] {
  return [roundedSquare(0.6, 0.01, PLYWOOD), ...flower(0.36)];
}

/**
 * An edge is smoothed in a few steps, which keeps the colours within a PNG's palette. A large icon
 * is shown scaled down or on fine pixels, so it does with fewer, and is a quarter smaller.
 */
function edgeStepsFor(size: number): number {
  return size < 512 ? 4 : 2;
}

function paint(shapes: readonly IconShape[], size: number): Uint8ClampedArray {
  const steps = edgeStepsFor(size);
  const pixels = new Uint8ClampedArray(size * size * 4);
  const pixelAt = (place: number): number => Math.min(Math.max((place + 0.5) * size, 0), size);
  for (const shape of shapes) {
    const { x, y, reach, colour } = shape;
    const rgba: Rgba = [colour >> 16, (colour >> 8) & 255, colour & 255, 255];
    const [left, right] = [Math.floor(pixelAt(x - reach)), pixelAt(x + reach)];
    for (let row = Math.floor(pixelAt(y - reach)); row < pixelAt(y + reach); row++) {
      for (let column = left; column < right; column++) {
        const outside = shape.distance(
          (column + 0.5) / size - 0.5 - x,
          (row + 0.5) / size - 0.5 - y,
        );
        const cover = Math.min(Math.round((0.5 - outside * size) * steps) / steps, 1);
        if (cover > 0) blend(pixels, (row * size + column) * 4, rgba, cover);
      }
    }
  }
  return pixels;
}

function blend(pixels: Uint8ClampedArray, at: number, rgba: Rgba, cover: number): void {
  const isBare = pixels[at + 3] === 0;
  for (let channel = 0; channel < 4; channel++) {
    const share = isBare && channel < 3 ? 1 : cover;
    pixels[at + channel] = pixels[at + channel]! * (1 - share) + rgba[channel]! * share;
  }
}

function bigEndian(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, data: Uint8Array): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(crc32(body))]);
}

/** A PNG with a palette, a quarter of the size of one without. */
function encodePng(pixels: Uint8ClampedArray, size: number): Buffer {
  const palette = new Map<number, number>();
  // Each row starts with a byte that names its filter: 0 is none.
  const rows = new Uint8Array(size * (size + 1));
  new Uint32Array(pixels.buffer).forEach((colour, at) => {
    if (!palette.has(colour)) palette.set(colour, palette.size);
    rows[at + Math.floor(at / size) + 1] = palette.get(colour)!;
  });
  if (palette.size > 256) throw new Error(`An icon has ${palette.size} colours: 256 fit.`);
  const colours = new Uint8Array(Uint32Array.from(palette.keys()).buffer);
  const eightBitPalette = Buffer.from([8, 3, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    pngChunk("IHDR", Buffer.concat([bigEndian(size), bigEndian(size), eightBitPalette])),
    pngChunk(
      "PLTE",
      colours.filter((_, at) => at % 4 < 3),
    ),
    pngChunk(
      "tRNS",
      colours.filter((_, at) => at % 4 === 3),
    ),
    pngChunk("IDAT", deflateSync(rows, { level: 9 })),
    pngChunk("IEND", new Uint8Array()),
  ]);
}

export function drawIcon(size: number, purpose: "any" | "maskable"): Buffer {
  return encodePng(paint(purpose === "any" ? board() : fullBleed(), size), size);
}
