import { box, grid, within, type Box, type FeltPoint } from "./geometry.ts";

/** The mats that are laid over the felt for the bets that it has no room to print. */
export type MatName = "numbers" | "hops" | "side";

/** A printed place to bet. Bets are named in the table's own words: "place 6", "hop 2-3". */
export interface BetArea {
  /** What a tap puts down. */
  readonly bet: string;
  readonly box: Box;
  /** "numeral" and "strip" are the parts of a number's box. */
  readonly style?: "numeral" | "strip" | "apron";
  /** The bets whose chips stand here, if not just `bet`. */
  readonly holds?: readonly string[];
  /** Where chips stand when there is room to tap beside them. Otherwise they cover the area. */
  readonly spot?: FeltPoint;
  /** A line that bends round the end of the table: its outline, and the upright part's box. */
  readonly bend?: { readonly outline: string; readonly arm: Box };
}

export interface MatTab {
  readonly mat: MatName;
  readonly box: Box;
}

export interface FeltLayout {
  readonly shape: FeltShape;
  readonly width: number;
  readonly height: number;
  readonly areas: readonly BetArea[];
  readonly matTabs: readonly MatTab[];
  /** Outlines round groups of areas, some with a printed heading. */
  readonly frames: readonly { readonly box: Box; readonly heading?: string }[];
  /** Where the puck waits, and where the dice stop. A mat has neither. */
  readonly puck?: FeltPoint;
  readonly dice?: FeltPoint;
  /** Where the limits are printed, if there is room. */
  readonly placard?: Box;
}

/** A monitor, a phone held upright, and a phone on its side. */
export type FeltShape = "wide" | "tall" | "low";

/** What a table's rules change about its printing. */
export interface FeltOptions {
  readonly numbers: readonly number[];
  readonly hasDont: boolean;
}

const ROOM_FOR_BOTH = 120;

/** An area for one bet, with its chips at the right-hand end if it is wide enough. */
export function area(bet: string, cell: Box): BetArea {
  if (cell.width < ROOM_FOR_BOTH) return { bet, box: cell };
  return { bet, box: cell, spot: { x: cell.x + cell.width - 28, y: within(cell).y } };
}

export function areas(outer: Box, columns: number, bets: readonly string[]): BetArea[] {
  return grid(outer, columns, bets, area);
}

export function matTabs(outer: Box, mats: readonly MatName[]): MatTab[] {
  return grid(outer, mats.length, mats, (mat, cell) => ({ mat, box: cell }));
}

/**
 * A number's box, as dealers use it: bets against the number behind it, come bets on it, and place
 * bets on its front line. A box wide enough has a cell for each of a strip's bets.
 */
export function numberBox(
  number: number,
  cell: Box,
  strip: number,
  options: FeltOptions,
): BetArea[] {
  const { x, y, width, height } = cell;
  const on = (...kinds: string[]): string[] => kinds.map((kind) => `${kind} ${number}`);
  const isSplit = width >= 96;
  const line = (top: number, first: string[], second: string[]): BetArea[] =>
    grid(
      box(x, top, width, strip),
      isSplit ? 2 : 1,
      isSplit ? [first, second] : [[...first, ...second]],
      (holds, part) => ({ bet: holds[0] ?? "", box: part, style: "strip", holds }),
    );
  const back = options.hasDont ? strip : 0;
  const middle = box(x, y + back, width, height - back - strip);
  return [
    ...(options.hasDont ? line(y, on("lay"), on("place-to-lose", "dont-come")) : []),
    {
      bet: `place ${number}`,
      box: middle,
      style: "numeral",
      holds: on("come", "put"),
      ...(middle.height >= 96 && {
        spot: { x: within(middle).x, y: middle.y + middle.height - 24 },
      }),
    },
    ...line(y + height - strip, on("place"), on("buy")),
  ];
}

/** The numbers' boxes in rows of `columns`. */
export function numberBoxes(
  outer: Box,
  columns: number,
  strip: number,
  options: FeltOptions,
): BetArea[] {
  return grid(outer, columns, options.numbers, (number, cell) =>
    numberBox(number, cell, strip, options),
  ).flat();
}
