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
