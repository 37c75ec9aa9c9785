// From a layout's units to the page's. felt.css defines --x and --y.
import type { Box, Point } from "../layout/geometry.ts";

type Style = Record<string, string>;

export const across = (units: number): string => `calc(${units} * var(--x))`;
export const down = (units: number): string => `calc(${units} * var(--y))`;

/** `origin` is the corner of the element's parent, if that isn't the felt. */
export function atPoint({ x, y }: Point, origin: Point = { x: 0, y: 0 }): Style {
  return { left: across(x - origin.x), top: down(y - origin.y) };
}

export function atBox(box: Box, origin?: Point): Style {
  return { ...atPoint(box, origin), width: across(box.width), height: down(box.height) };
}

export function journey(from: Point, to: Point): Style {
  return {
    ...atPoint(from),
    "--to": `translate(${across(to.x - from.x)}, ${down(to.y - from.y)})`,
  };
}
