// When two sliding discs first touch: the first downward root of a quartic.

/** In mm² of the squared distance: about a picometre between the rims. */
const CLOSE_ENOUGH = 1e-10;
/** Newton's method gains a bit at each step even on a perfect graze. */
const MOST_STEPS = 64;

/**
 * The first time in [0, limit] at which f(t) = c0 + c1·t + c2·t² + c3·t³ + c4·t⁴ falls to zero,
 * or Infinity. Needs c0 ≥ 0 and c4 ≥ 0, so that f is convex, then perhaps concave, then convex.
 */
export function firstRoot(
  c0: number,
  c1: number,
  c2: number,
  c3: number,
  c4: number,
  limit: number,
): number {
  // The roots of f″ / 2 = c2 + 3·c3·t + 6·c4·t² bound the concave piece.
  let concaveFrom = limit;
  let concaveTo = limit;
  const discriminant = 9 * c3 * c3 - 24 * c4 * c2;
  if (discriminant > 0 && c4 > 0) {
    const spread = Math.sqrt(discriminant);
    concaveFrom = Math.min(limit, Math.max(0, (-3 * c3 - spread) / (12 * c4)));
    concaveTo = Math.min(limit, Math.max(0, (-3 * c3 + spread) / (12 * c4)));
  }

  for (let piece = 0; piece < 3; piece++) {
    const from = piece === 0 ? 0 : piece === 1 ? concaveFrom : concaveTo;
    const to = piece === 0 ? concaveFrom : piece === 1 ? concaveTo : limit;
    if (from >= to) continue;
    // Newton's method never overshoots from the left of a convex piece or the right of a concave.
    const isConcave = piece === 1;
    let t = isConcave ? to : from;
    for (let step = 0; t <= to; step++) {
      const value = c0 + t * (c1 + t * (c2 + t * (c3 + t * c4)));
      const slope = c1 + t * (2 * c2 + t * (3 * c3 + t * 4 * c4));
      if (slope >= 0) break;
      const shortfall = isConcave ? -value : value;
      if (isConcave && step === 0 && shortfall < 0) break;
      if (shortfall < CLOSE_ENOUGH || step === MOST_STEPS) return Math.max(t, from);
      t -= value / slope;
    }
  }
  return Infinity;
}
