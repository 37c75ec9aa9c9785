import type { JSX } from "preact";

/** Smaller than this is harder to read than a broken word. */
const SMALLEST = 0.65;

/** A name with a word of more letters than there is `room` for is set smaller, not broken. */
export function FittedName({ name, room }: { name: string; room: number }): JSX.Element {
  const longest = Math.max(...name.split(/[\s-]/).map((word) => word.length));
  const size = Math.max(SMALLEST, room / longest);
  return <bdi style={size < 1 ? { fontSize: `${size}em` } : undefined}>{name}</bdi>;
}
