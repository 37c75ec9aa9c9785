// Puts a drawing on the screen: lines on a canvas, and each piece as an image that is moved.
import { BOARD, type Edge, type Point } from "../../../../carrom/index.ts";
import type { BoardDrawing, DrawnPiece } from "../drawing.ts";
import { QUARTER_TURN } from "../plane.ts";
import { paintAimLines } from "./aim-lines.ts";
import { aside, type Brush, brushFor, disc, outline, polyline } from "./brush.ts";
import { SPAN } from "./frame.ts";
import {
  paintHighlight,
  paintInlay,
  paintPiece,
  paintShadow,
  radiusOf,
  SHADOW_REACH,
} from "./pieces.ts";

/** A small picture, and where it lies in one frame. Those with one name look alike. */
export interface Sprite extends Point {
  readonly name: string;
  readonly paint: (brush: Brush) => void;
  /** Higher layers cover lower ones. */
  readonly layer: number;
  /** Radians anticlockwise. */
  readonly turn: number;
  readonly scale: number;
  readonly opacity: number;
}

interface SpriteElement {
  readonly style: CSSStyleDeclaration;
  last?: Sprite;
  opacity?: number;
}

const SPRITE_SPAN = 2 * (BOARD.strikerRadius + SHADOW_REACH);
/** Sprites land between pixels, so a coarse screen gets them finer than itself. */
const LEAST_DENSITY = 1.5;

/**
 * Each sprite is an image that is painted once and then only moved. On a phone without a GPU,
 * copying one board-sized canvas to the screen is most of what a frame would cost.
 */
class Sprites {
  private readonly parent: HTMLElement;
  private readonly pixelsPerMm: number;
  private readonly pixels: number;
  private readonly pools = new Map<string, SpriteElement[]>();
  private readonly sources = new Map<string, string>();

  constructor(parent: HTMLElement, size: number, pixels: number) {
    this.parent = parent;
    this.pixelsPerMm = size / SPAN;
    this.pixels = Math.ceil((Math.max(pixels, LEAST_DENSITY * size) * SPRITE_SPAN) / SPAN);
  }

  show(sprites: readonly Sprite[]): void {
    const used = new Map<string, number>();
    for (const sprite of sprites) {
      const { name, opacity } = sprite;
      const pool = this.pools.get(name) ?? [];
      const index = used.get(name) ?? 0;
      this.pools.set(name, pool);
      used.set(name, index + 1);
      const shown = (pool[index] ??= this.create(sprite));
      this.move(shown, sprite);
      fade(shown, opacity);
    }
    for (const [name, pool] of this.pools) {
      for (const spare of pool.slice(used.get(name) ?? 0)) fade(spare, 0);
    }
  }

  /** Skips what hasn't moved, and rounds: writing and parsing transforms is most of a frame's cost. */
  private move(shown: SpriteElement, sprite: Sprite): void {
    const { x, y, turn, scale } = sprite;
    const { last } = shown;
    if (last?.x === x && last.y === y && last.turn === turn && last.scale === scale) return;
    shown.last = sprite;
    const across = rounded(x * this.pixelsPerMm);
    const down = rounded(-y * this.pixelsPerMm);
    const cos = rounded(scale * Math.cos(turn));
    const sin = rounded(scale * Math.sin(turn));
    shown.style.transform = `matrix(${cos},${-sin},${sin},${cos},${across},${down})`;
  }

  private create({ name, paint, layer }: Sprite): SpriteElement {
    const image = this.parent.appendChild(new Image());
    image.src = this.sources.get(name) ?? this.render(paint);
    this.sources.set(name, image.src);
    Object.assign(image, { alt: "", className: "board-sprite", decoding: "sync" });
    image.style.width = `${SPRITE_SPAN * this.pixelsPerMm}px`;
    image.style.zIndex = String(layer);
    return { style: image.style };
  }

  private render(paint: Sprite["paint"]): string {
    const canvas = document.createElement("canvas");
    paint(brushFor(canvas, this.pixels, SPRITE_SPAN));
    return canvas.toDataURL();
  }
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function fade(shown: SpriteElement, opacity: number): void {
  if (opacity !== shown.opacity) shown.style.opacity = String((shown.opacity = opacity));
}

function lightBaseLine(brush: Brush, edge: Edge): void {
  const reach = BOARD.baseCircleOffset - BOARD.baseCircleRadius - 14;
  aside(brush, () => {
    brush.rotate(edge * QUARTER_TURN);
    brush.lineCap = "round";
    polyline(brush, [-reach, 2 - BOARD.midline], [reach, 2 - BOARD.midline]);
    outline(brush, "rgb(255 252 235 / 36%)", 20);
  });
}

/** Shows drawings in an element that lies over the bare board: lines on a canvas, and pieces on top. */
export class Painter {
  private readonly brush: Brush;
  private readonly sprites: Sprites;
  private readonly hair: number;

  /** `size` is in CSS pixels, and `pixels` in device pixels. */
  constructor(parent: HTMLElement, size: number, pixels: number) {
    const canvas = document.createElement("canvas");
    canvas.className = "board-sheet";
    parent.replaceChildren(canvas);
    this.brush = brushFor(canvas, pixels, SPAN);
    // The board's y runs up the screen.
    this.brush.scale(1, -1);
    this.sprites = new Sprites(parent, size, pixels);
    this.hair = Math.max(1.1, (0.85 * SPAN) / size);
  }

  /** The board is turned to put `bottom` nearest, so pieces turn back to keep their lighting. */
  paint({ drawnPieces, aimLines = [], onTurn, places = [] }: BoardDrawing, bottom: Edge): void {
    const { brush } = this;
    // Even an empty canvas of this size costs time in each frame of a stroke.
    brush.canvas.hidden = onTurn === undefined && aimLines.length + places.length === 0;
    if (!brush.canvas.hidden) brush.clearRect(-SPAN / 2, -SPAN / 2, SPAN, SPAN);
    if (onTurn !== undefined) lightBaseLine(brush, onTurn);
    for (const { x, y } of places) disc(brush, 4.4, "#e9f6d8", x, y);
    for (const { x, y } of places) disc(brush, 1.5, "#1b7a35", x, y);
    for (const lines of aimLines) paintAimLines(brush, lines, this.hair);
    this.sprites.show(
      drawnPieces.flatMap((drawnPiece) => this.spritesOf(drawnPiece, bottom * QUARTER_TURN)),
    );
  }

  private spritesOf(
    { kind, x, y, spin = 0, height = 0, highlight }: DrawnPiece,
    upright: number,
  ): Sprite[] {
    const radius = radiusOf(kind);
    const [scale, opacity] = [1 + 0.4 * height, 1 - Math.abs(height)];
    const sprites: Sprite[] = [];
    const add = (layer: number, name: string, paint: Sprite["paint"], turn = upright): void =>
      void sprites.push({ name, paint, layer, x, y, turn, scale, opacity });

    if (height >= 0) add(0, `shadow ${radius}`, (brush) => paintShadow(brush, radius));
    add(highlight || kind === "striker" ? 2 : 1, `${kind} ${highlight}`, (brush) => {
      paintPiece(brush, kind);
      if (highlight) paintHighlight(brush, radius, highlight, this.hair);
    });
    if (kind === "striker" && !highlight) add(3, "inlay", paintInlay, upright + spin);
    return sprites;
  }
}
