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
    // Parsing keyframes is the dearest part, so a piece takes a copy of its shadow's if it can.
    let last: { route: SpriteRoute; effect: KeyframeEffect } | undefined;
    for (const [index, route] of routes.entries()) {
      if (route.every(({ sprite }) => liesAlike(sprite, route[0]?.sprite))) continue;
      const isCopy = route.every(({ sprite }, stage) =>
        liesAlike(sprite, last?.route[stage]?.sprite),
      );
      const effect =
        last && isCopy
          ? new KeyframeEffect(last.effect)
          : new KeyframeEffect(null, this.keyframesOf(route), { duration, fill: "both" });
      effect.target = elements[index]?.image ?? null;
      last = { route, effect };
      this.animations.push(new Animation(effect));
    }
  }

  playFrom(milliseconds: number, pace: number): void {
    for (const animation of this.animations) {
      animation.playbackRate = pace;
      animation.currentTime = milliseconds;
      animation.play();
    }
  }

  private keyframesOf(route: SpriteRoute): Keyframe[] {
    const fades = route.some(({ sprite }) => sprite.opacity !== 1);
    return route.map(({ sprite, offset, easing }) => {
      const transform = this.transformOf(sprite);
      return fades
        ? { offset, easing, transform, opacity: sprite.opacity }
        : { offset, easing, transform };
    });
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
    if (liesAlike(sprite, shown.last)) return;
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

function liesAlike({ x, y, turn, scale, opacity }: Sprite, other: Sprite | undefined): boolean {
  return (
    other?.x === x &&
    other.y === y &&
    other.turn === turn &&
    other.scale === scale &&
    other.opacity === opacity
  );
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function fade(shown: SpriteElement, opacity: number): void {
  if (opacity !== shown.opacity) shown.image.style.opacity = String((shown.opacity = opacity));
}
