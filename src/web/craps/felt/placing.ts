// From a layout's units to the page's. felt.css defines --x and --y.
import type { Box, FeltPoint } from "../layout/geometry.ts";

type InlineStyle = Record<string, string>;

export const across = (units: number): string => `calc(${units} * var(--x))`;
export const down = (units: number): string => `calc(${units} * var(--y))`;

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
