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
  /** The first coin that either slide meets: the striker's place then, and the coin's own slide. */
  readonly struck?: { readonly index: number; readonly ghost: Point; readonly slide: Slide };
}

const placeOf = ({ x, y }: Point): Point => ({ x, y });

/** Throw and spin depend a little on speed, so pass the speed that is meant when it is known. */
export function aimGuide(coins: readonly Point[], strike: Strike): AimGuide {
  const stroke = new StrokeSimulator(coins, strike);
  const { striker } = stroke;
  const slides: Slide[] = [];
  let target: { disc: Disc; ghost: Point; from: Point } | undefined;
  let struck: AimGuide["struck"];

  while ((slides.length < 2 || (target && !struck)) && stroke.step()) {
    const { ending, subject, struck: other } = stroke;
    if (target && !struck && (subject === target.disc || other === target.disc)) {
      const slide = { from: target.from, to: placeOf(target.disc), ending };
      struck = { index: stroke.discs.indexOf(target.disc), ghost: target.ghost, slide };
    }
    if (slides.length < 2 && (subject === striker || other === striker)) {
      slides.push({ from: slides[0]?.to ?? placeOf(strike), to: placeOf(striker), ending });
      const disc = subject === striker ? other : subject;
      if (disc) target ??= { disc, ghost: placeOf(striker), from: placeOf(disc) };
    }
  }
  const [first = { from: placeOf(strike), to: placeOf(strike), ending: "rest" }, rebound] = slides;
  return { first, ...(rebound && { rebound }), ...(struck && { struck }) };
}
