// The aim guide: the opening of a stroke, as the physics will really play it.
import type { Point, Strike } from "../board.ts";
import type { Disc, SlideEnd } from "./disc.ts";
import { StrokeSimulator } from "./simulate.ts";

/** One straight slide of a piece's centre, and what ends it. */
export interface Slide {
  readonly from: Point;
  readonly to: Point;
  readonly ending: SlideEnd;
}

export interface AimGuide {
  /** The striker's slide to its first contact. */
  readonly first: Slide;
  /** Its next slide, off the frame or the coin. */
  readonly rebound?: Slide;
  /** In a long guide, its slides after that. */
  readonly further?: readonly Slide[];
  /** The first coin that either slide meets: the striker's place then, and the coin's own slide. */
  readonly struck?: {
    readonly index: number;
    readonly ghost: Point;
    readonly slide: Slide;
    /** In a long guide, the coin's slides after that. */
    readonly further?: readonly Slide[];
  };
}

const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** How many more slides a long guide shows, of the striker and of the coin. */
const FURTHER_SLIDES = 2;

/** The slides of one disc, from where it was when the guide began to follow it. */
interface Path {
  readonly disc: Disc;
  readonly from: Point;
  readonly wanted: number;
  readonly slides: Slide[];
}

function isOpen({ slides, wanted }: Path): boolean {
  const ending = slides.at(-1)?.ending;
  return slides.length < wanted && ending !== "rest" && ending !== "pocket";
}

/** Adds the slide that the latest event ended, if it was this disc's. */
function follow(path: Path, { ending, subject, struck }: StrokeSimulator): boolean {
  const { disc, from, slides } = path;
  if (!isOpen(path) || (subject !== disc && struck !== disc)) return false;
  slides.push({ from: slides.at(-1)?.to ?? from, to: placeOf(disc), ending });
  return true;
}

/** Throw and spin depend a little on speed, so pass the speed that is meant when it is known. */
export function aimGuide(coins: readonly Point[], strike: Strike, long = false): AimGuide {
  const stroke = new StrokeSimulator(coins, strike);
  const pathOf = (disc: Disc, usual: number): Path => ({
    disc,
    from: placeOf(disc),
    wanted: usual + (long ? FURTHER_SLIDES : 0),
    slides: [],
  });
  const striker = pathOf(stroke.striker, 2);
  let target: (Path & { ghost: Point }) | undefined;

  while ((isOpen(striker) || (target && isOpen(target))) && stroke.step()) {
    if (target) follow(target, stroke);
    if (!follow(striker, stroke) || striker.slides.length > 2) continue;
    const disc = stroke.subject === striker.disc ? stroke.struck : stroke.subject;
    if (disc) target ??= { ...pathOf(disc, 1), ghost: placeOf(striker.disc) };
  }
  const still: Slide = { from: striker.from, to: striker.from, ending: "rest" };
  const [first = still, rebound, ...further] = striker.slides;
  const guide = { first, ...(rebound && { rebound }), ...(long && { further }) };
  const [slide, ...onward] = target?.slides ?? [];
  if (!target || !slide) return guide;
  const index = stroke.discs.indexOf(target.disc);
  const struck = { index, ghost: target.ghost, slide, ...(long && { further: onward }) };
  return { ...guide, struck };
}

/** The index of the coin that the striker meets before any frame, if it meets one. */
export function directHitOf(coins: readonly Point[], strike: Strike): number | undefined {
  const stroke = new StrokeSimulator(coins, strike);
  stroke.step();
  return stroke.struck && stroke.discs.indexOf(stroke.struck);
}
