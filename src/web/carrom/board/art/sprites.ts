// Small images that are painted once and then only moved, by the page or by its compositor.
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

/** A sprite's keyframes: how it lies at shares of the whole time, and its easing from each. */
export type SpriteRoute = { sprite: Sprite; offset: number; easing: string }[];

interface SpriteElement {
  readonly image: HTMLImageElement;
  last?: Sprite;
  opacity?: number;
}

const SPRITE_SPAN = 2 * (BOARD.strikerRadius + SHADOW_REACH);
/** Sprites land between pixels, so a coarse screen gets them finer than itself. */
const LEAST_DENSITY = 1.5;

/** On a phone without a GPU, copying a board-sized canvas would be most of what a frame costs. */
export class Sprites {
  private readonly parent: HTMLElement;
  private readonly pixelsPerMm: number;
  private readonly pixels: number;
  private readonly pools = new Map<string, SpriteElement[]>();
  private readonly sources = new Map<string, string>();
  private animations: Animation[] = [];

  constructor(parent: HTMLElement, size: number, pixels: number) {
    this.parent = parent;
    this.pixelsPerMm = size / SPAN;
    this.pixels = Math.ceil((Math.max(pixels, LEAST_DENSITY * size) * SPRITE_SPAN) / SPAN);
  }

  show(sprites: readonly Sprite[]): void {
    this.lay(sprites);
  }

  /** Gives the routes to the compositor. They last until something else is shown. */
  animate(routes: readonly SpriteRoute[], duration: number): void {
    const elements = this.lay(routes.flatMap(([first]) => first?.sprite ?? []));
    this.animations = routes.flatMap((route, index) => {
      const varies = (key: keyof Sprite): boolean =>
        route.some(({ sprite }) => sprite[key] !== route[0]?.sprite[key]);
      if (!varies("x") && !varies("y") && !varies("turn")) return [];
      const fades = varies("opacity");
      const keyframes = route.map(({ sprite, offset, easing }) => ({
        offset,
        easing,
        transform: this.transformOf(sprite),
        ...(fades && { opacity: sprite.opacity }),
      }));
      return elements[index]?.image.animate(keyframes, { duration, fill: "both" }) ?? [];
    });
  }

  playFrom(milliseconds: number, pace: number): void {
    for (const animation of this.animations) {
      animation.playbackRate = pace;
      animation.currentTime = milliseconds;
    }
  }

  private lay(sprites: readonly Sprite[]): SpriteElement[] {
    for (const animation of this.animations.splice(0)) animation.cancel();
    const used = new Map<string, number>();
    const elements = sprites.map((sprite) => {
      const { name, opacity } = sprite;
      const pool = this.pools.get(name) ?? [];
      const index = used.get(name) ?? 0;
      this.pools.set(name, pool);
      used.set(name, index + 1);
      const shown = (pool[index] ??= this.create(sprite));
      this.move(shown, sprite);
      fade(shown, opacity);
      return shown;
    });
    for (const [name, pool] of this.pools) {
      for (const spare of pool.slice(used.get(name) ?? 0)) fade(spare, 0);
    }
    return elements;
  }

  /** Skips what hasn't moved, and rounds: writing and parsing transforms is most of a frame's cost. */
  private move(shown: SpriteElement, sprite: Sprite): void {
    const { x, y, turn, scale } = sprite;
    const { last } = shown;
    if (last?.x === x && last.y === y && last.turn === turn && last.scale === scale) return;
    shown.last = sprite;
    shown.image.style.transform = this.transformOf(sprite);
  }

  /** Not a matrix, since that would lose whole turns between two keyframes. */
  private transformOf({ x, y, turn, scale }: Sprite): string {
    const [across, down] = [rounded(x * this.pixelsPerMm), rounded(-y * this.pixelsPerMm)];
    return `translate(${across}px,${down}px) rotate(${rounded(-turn)}rad) scale(${rounded(scale)})`;
  }

  private create({ name, paint, layer }: Sprite): SpriteElement {
    const image = this.parent.appendChild(new Image());
    image.src = this.sources.get(name) ?? this.render(paint);
    this.sources.set(name, image.src);
    Object.assign(image, { alt: "", className: "board-sprite", decoding: "sync" });
    image.style.width = `${SPRITE_SPAN * this.pixelsPerMm}px`;
    image.style.zIndex = String(layer);
    return { image };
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
  if (opacity !== shown.opacity) shown.image.style.opacity = String((shown.opacity = opacity));
}
