import { BOARD, type Point } from "../../../../carrom/index.ts";
import { type Brush, brushFor } from "./brush.ts";
import { SPAN } from "./frame.ts";
import { SHADOW_REACH } from "./pieces.ts";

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
export class Sprites {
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

  /** Short numbers, and only for what has moved: writing and parsing them is most of a frame. */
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
