// Puts a drawing on the screen: lines on a canvas, and each piece as an image that is moved.
import { BOARD, type Edge } from "../../../../carrom/index.ts";
import type { BoardDrawing, DrawnPiece } from "../drawing.ts";
import { easingOf, type Stage } from "../motion/keyframes.ts";
import { QUARTER_TURN } from "../plane.ts";
import { paintAimLines } from "./aim-lines.ts";
import { aside, type Brush, brushFor, disc, outline, polyline } from "./brush.ts";
import { SPAN } from "./frame.ts";
import { paintHighlight, paintInlay, paintPiece, paintShadow, radiusOf } from "./pieces.ts";
import { type Sprite, type SpriteRoute, Sprites } from "./sprites.ts";

/** A stroke's travel, for the compositor to play from `time`. Times are seconds. */
export interface Travel {
  /** The stages of each piece. The same list means the same stroke. */
  readonly routes: readonly (readonly Stage[])[];
  readonly seconds: number;
  readonly time: number;
  readonly pace: number;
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
  private travelling: { routes: Travel["routes"]; bottom: Edge } | undefined;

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
  paint(drawing: BoardDrawing, bottom: Edge, travel?: Travel): void {
    const { drawnPieces, aimLines = [], onTurn, places = [] } = drawing;
    const { brush } = this;
    // Even an empty canvas of this size costs time in each frame of a stroke.
    brush.canvas.hidden = onTurn === undefined && aimLines.length + places.length === 0;
    if (!brush.canvas.hidden) brush.clearRect(-SPAN / 2, -SPAN / 2, SPAN, SPAN);
    if (onTurn !== undefined) lightBaseLine(brush, onTurn);
    for (const { x, y } of places) disc(brush, 4.4, "#e9f6d8", x, y);
    for (const { x, y } of places) disc(brush, 1.5, "#1b7a35", x, y);
    for (const lines of aimLines) paintAimLines(brush, lines, this.hair);
    if (travel) return this.handOver(travel, bottom);
    this.travelling = undefined;
    this.sprites.show(
      drawnPieces.flatMap((drawnPiece) => this.spritesOf(drawnPiece, bottom * QUARTER_TURN)),
    );
  }

  private handOver({ routes, seconds, time, pace }: Travel, bottom: Edge): void {
    if (this.travelling?.routes !== routes || this.travelling.bottom !== bottom) {
      this.travelling = { routes, bottom };
      const spriteRoutes = routes.flatMap((stages) => this.routesOf(stages, seconds, bottom));
      this.sprites.animate(spriteRoutes, 1000 * seconds);
    }
    this.sprites.playFrom(1000 * time, pace);
  }

  /** A route for each of a piece's sprites. */
  private routesOf(stages: readonly Stage[], seconds: number, bottom: Edge): SpriteRoute[] {
    const routes: SpriteRoute[] = [];
    for (const stage of stages) {
      const timing = { offset: stage.time / seconds, easing: easingOf(stage) };
      for (const [index, sprite] of this.spritesOf(stage.piece, bottom * QUARTER_TURN).entries()) {
        (routes[index] ??= []).push({ sprite, ...timing });
      }
    }
    return routes;
  }

  private spritesOf(
    { kind, x, y, spin = 0, height = 0, highlight }: DrawnPiece,
    upright: number,
  ): Sprite[] {
    const radius = radiusOf(kind);
    const [scale, opacity] = [1 + 0.4 * height, 1 - Math.abs(height)];
    const sprites: Sprite[] = [];
    const add = (
      layer: number,
      name: string,
      paint: Sprite["paint"],
      change?: Partial<Sprite>,
    ): void =>
      void sprites.push({ name, paint, layer, x, y, turn: upright, scale, opacity, ...change });

    // A piece that has begun to sink has nothing to cast a shadow on.
    const shade = height < 0 ? { opacity: 0 } : {};
    add(0, `shadow ${radius}`, (brush) => paintShadow(brush, radius), shade);
    add(highlight || kind === "striker" ? 2 : 1, `${kind} ${highlight}`, (brush) => {
      paintPiece(brush, kind);
      if (highlight) paintHighlight(brush, radius, highlight, this.hair);
    });
    if (kind === "striker" && !highlight) add(3, "inlay", paintInlay, { turn: upright + spin });
    return sprites;
  }
}
