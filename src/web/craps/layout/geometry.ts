// Layouts are drawn in their own units, which are about a pixel at the size that each was made for.

export interface FeltPoint {
  readonly x: number;
  readonly y: number;
}

export interface Box extends FeltPoint {
  readonly width: number;
  readonly height: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

/** A point inside a box, by fractions of its width and height. */
export function within({ x, y, width, height }: Box, across = 0.5, down = 0.5): FeltPoint {
  return { x: x + width * across, y: y + height * down };
}

/** Cuts a box into equal cells, row by row, and gives one to each item. */
export function grid<Item, Made>(
  outer: Box,
  columns: number,
  items: readonly Item[],
  make: (item: Item, cell: Box) => Made,
): Made[] {
  const width = outer.width / columns;
  const height = outer.height / Math.ceil(items.length / columns);
  return items.map((item, at) => {
    const [column, row] = [at % columns, Math.floor(at / columns)];
    return make(item, box(outer.x + column * width, outer.y + row * height, width, height));
  });
}

/** The outline of a band that runs down `arm`, bends with these radii, and goes on along `run`. */
export function bend(arm: Box, run: Box, outer: number, inner: number): string {
  const [right, bottom] = [run.x + run.width, run.y + run.height];
  return [
    `M${arm.x} ${arm.y}V${bottom - outer}a${outer} ${outer} 0 0 0 ${outer} ${outer}H${right}V${run.y}`,
    `H${arm.x + arm.width + inner}a${inner} ${inner} 0 0 1 ${-inner} ${-inner}V${arm.y}z`,
  ].join("");
}

// From a layout's units to the page's. felt.css defines --x and --y.
type InlineStyle = Record<string, string>;

const across = (units: number): string => `calc(${units} * var(--x))`;
const down = (units: number): string => `calc(${units} * var(--y))`;

/** `origin` is the corner of the element's parent, if that isn't the felt. */
export function atPoint({ x, y }: FeltPoint, origin: FeltPoint = { x: 0, y: 0 }): InlineStyle {
  return { left: across(x - origin.x), top: down(y - origin.y) };
}

export function atBox(box: Box, origin?: FeltPoint): InlineStyle {
  return { ...atPoint(box, origin), width: across(box.width), height: down(box.height) };
}

export function journey(from: FeltPoint, to: FeltPoint): InlineStyle {
  return {
    ...atPoint(from),
    "--to": `translate(${across(to.x - from.x)}, ${down(to.y - from.y)})`,
  };
}
