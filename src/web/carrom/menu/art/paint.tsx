// What the menu's pictures share.
import type { JSX } from "preact";

export const DARK = "#24150d";
export const IVORY = "#fdf4dc";
export const BRASS = "#e6bd6a";
export const RED = "#cc2f32";

const STAR = "M0-10 3-3.7 9.5-3.1 4.7 1.5 5.9 8.1 0 5-5.9 8.1-4.7 1.5-9.5-3.1-3-3.7z";

export function Star({ x, y, radius }: Record<"x" | "y" | "radius", number>): JSX.Element {
  return <path d={STAR} transform={`translate(${x} ${y}) scale(${radius / 10})`} fill="#f3c54f" />;
}
