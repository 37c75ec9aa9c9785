import { BOARD, type Edge } from "../../../../carrom/index.ts";
import { QUARTER_TURN } from "../plane.ts";
import type { Figure, Scene } from "../scene.ts";
import { aside, type Brush, brushFor, circle, disc, fill, outline, polyline } from "./brush.ts";
import { SPAN } from "./frame.ts";
import {
  paintInlay,
  paintPiece,
  paintShadow,
  type PieceKind,
  radiusOf,
  SHADOW_REACH,
} from "./pieces.ts";
import { paintSight } from "./sights.ts";

const SPRITE_SPAN = 2 * (BOARD.strikerRadius + SHADOW_REACH);
/** Sprites land between pixels, so they are kept finer than the screen. */
const OVERSAMPLING = 1.5;

/** Paints scenes on a clear canvas that lies over the bare board. */
export class Painter {
  private readonly brush: Brush;
  private readonly spritePixels: number;
  private readonly hair: number;
  private readonly sprites = new Map<string, HTMLCanvasElement>();
  private upright = 0;

  /** `size` is in CSS pixels, and `pixels` in the screen's own. */
  constructor(canvas: HTMLCanvasElement, size: number, pixels: number) {
    this.brush = brushFor(canvas, pixels, SPAN);
    // The board's y runs up the screen.
    this.brush.scale(1, -1);
    this.spritePixels = Math.ceil((OVERSAMPLING * SPRITE_SPAN * pixels) / SPAN);
    this.hair = Math.max(1.1, (0.85 * SPAN) / size);
  }

  /** The canvas is turned to put `bottom` nearest, so pieces turn back to keep their lighting. */
  paint({ figures, sights = [], onTurn, places = [] }: Scene, bottom: Edge): void {
    const { brush } = this;
    this.upright = bottom * QUARTER_TURN;
    brush.clearRect(-SPAN / 2, -SPAN / 2, SPAN, SPAN);
    if (onTurn !== undefined) this.lightBaseLine(onTurn);
    for (const { x, y } of places) disc(brush, 4.4, "#e9f6d8", x, y);
    for (const { x, y } of places) disc(brush, 1.5, "#1b7a35", x, y);
    for (const figure of figures) this.paintShadow(figure);
    for (const sight of sights) paintSight(brush, sight, this.hair);
    for (const figure of figures) this.paintFigure(figure);
  }

  private lightBaseLine(edge: Edge): void {
    const { brush } = this;
    const reach = BOARD.baseCircleOffset - BOARD.baseCircleRadius - 14;
    aside(brush, () => {
      brush.rotate(edge * QUARTER_TURN);
      brush.lineCap = "round";
      polyline(brush, [-reach, 2 - BOARD.midline], [reach, 2 - BOARD.midline]);
      outline(brush, "rgb(255 252 235 / 36%)", 20);
    });
  }

  private stamp(name: string, paint: (brush: Brush) => void): void {
    let sprite = this.sprites.get(name);
    if (!sprite) {
      sprite = document.createElement("canvas");
      paint(brushFor(sprite, this.spritePixels, SPRITE_SPAN));
      this.sprites.set(name, sprite);
    }
    this.brush.drawImage(sprite, -SPRITE_SPAN / 2, -SPRITE_SPAN / 2, SPRITE_SPAN, SPRITE_SPAN);
  }

  private at({ x, y, height = 0 }: Figure, paint: () => void): void {
    const scale = 1 + 0.4 * height;
    aside(this.brush, () => {
      this.brush.translate(x, y);
      this.brush.rotate(this.upright);
      this.brush.scale(scale, -scale);
      this.brush.globalAlpha = 1 - height * height;
      paint();
    });
  }

  private paintShadow(figure: Figure): void {
    if ((figure.height ?? 0) < 0) return;
    const radius = radiusOf(figure.kind);
    this.at(figure, () => this.stamp(`shadow ${radius}`, (brush) => paintShadow(brush, radius)));
  }

  private paintFigure(figure: Figure): void {
    const { kind, spin = 0, height = 0, mark } = figure;
    this.at(figure, () => {
      this.stamp(kind, (brush) => paintPiece(brush, kind));
      if (kind === "striker") {
        aside(this.brush, () => {
          this.brush.rotate(-spin);
          this.stamp("inlay", paintInlay);
        });
      }
      if (height < 0) disc(this.brush, radiusOf(kind), `rgb(8 4 2 / ${-height})`);
      if (mark) this.paintMark(kind, mark);
    });
  }

  private paintMark(kind: PieceKind, mark: NonNullable<Figure["mark"]>): void {
    const { brush } = this;
    const radius = radiusOf(kind);
    if (mark === "chosen") {
      circle(brush, radius + 4);
      outline(brush, "#fff", 4 * this.hair);
      outline(brush, "#0f5666", 2 * this.hair);
      return;
    }
    circle(brush, radius);
    fill(brush, "rgb(214 24 32 / 82%)");
    brush.lineCap = "round";
    for (const lean of [-7, 7]) {
      polyline(brush, [-7, -lean], [7, lean]);
      outline(brush, "#fff", 3.2);
    }
  }
}
