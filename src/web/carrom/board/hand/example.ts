// The stroke that the teaching hand shows: the plainest pot on the real board, or else a plain hit.
import {
  aimGuide,
  BOARD,
  type Coin,
  distance,
  type Point,
  POCKETS,
  strikerAt,
  toEdge,
} from "../../../../carrom/index.ts";
import { aimOf, angleOf, isOnACoin, strikeOf } from "../aim.ts";
import { along, bearing, minus, wrapped } from "../plane.ts";
import type { Aim, StrikeTask } from "../types.ts";

/** Places are on the board, in millimetres. */
export interface ExampleStroke {
  readonly aim: Aim;
  /** Where the striker first meets something. */
  readonly contact: Point;
  /** The coin, and where its first slide ends. With none ahead, the striker meets the frame. */
  readonly struck?: { readonly coin: Coin; readonly end: Point };
}

const OFFSETS = [100, -100, 140, -140, 175, -175, 0];
/** A shorter slide wouldn't read as placing the striker. */
const LEAST_SLIDE = 70;
const POWER = 0.65;
/** Radians. A thinner cut doesn't look like aiming at the coin. */
const THINNEST = 0.7;
/** Radians from straight ahead. A wider stroke's pull would look like sliding the striker. */
const WIDEST = 0.8;

export function exampleStroke(
  {
    edge,
    colour,
    targets,
    foul,
    example,
  }: Pick<StrikeTask, "edge" | "colour" | "targets" | "foul" | "example">,
  pieces: readonly Coin[],
  present: number,
): ExampleStroke | undefined {
  if (example) {
    const { first, struck } = aimGuide(pieces, example);
    const coin = first.ending === "disc" && struck && pieces[struck.index];
    const shown = { aim: aimOf(edge, example), contact: first.to };
    return coin ? { ...shown, struck: { coin, end: struck.slide.to } } : shown;
  }
  function isOwn(coin: Coin): boolean {
    if (targets?.length) return targets.some((target) => distance(target, coin) < 1);
    return colour ? coin.colour === colour : coin.colour !== "queen";
  }
  const offsets = OFFSETS.filter(
    (offset) => Math.abs(offset - present) >= LEAST_SLIDE && !isOnACoin(edge, offset, pieces),
  );
  const tries = offsets.flatMap((offset) => {
    const from = strikerAt(edge, offset);
    return pieces.flatMap((coin) => {
      const pots = (isOwn(coin) ? POCKETS : [])
        .map((pocket) => {
          const ghost = along(coin, bearing(pocket, coin), BOARD.strikerRadius + BOARD.coinRadius);
          const cut = Math.abs(wrapped(bearing(coin, pocket) - bearing(from, ghost)));
          return { target: ghost, isPot: true, cost: cut };
        })
        .filter(({ cost }) => cost < THINNEST);
      // Any pot comes first, then a hit on the player's own coin, and the nearest of those.
      const cost = (isOwn(coin) ? 1 : 2) + distance(from, coin) / (4 * BOARD.half);
      const hit = { target: coin, isPot: false, cost };
      return [...pots, hit].map(({ target, isPot, cost }) => {
        const angle = angleOf(toEdge(edge, minus(target, from)));
        return { aim: { offset, angle, power: POWER }, coin, isPot, cost };
      });
    });
  });
  for (const { aim, coin, isPot } of tries.toSorted((a, b) => a.cost - b.cost)) {
    if (Math.abs(aim.angle) > WIDEST) continue;
    const strike = strikeOf(edge, aim);
    const { first, struck } = aimGuide(pieces, strike);
    if (first.ending !== "disc" || !struck || pieces[struck.index] !== coin || foul?.(strike))
      continue;
    if (isPot && struck.slide.ending !== "pocket") continue;
    return { aim, contact: first.to, struck: { coin, end: struck.slide.to } };
  }
  const aim = offsets
    .map((offset) => ({ offset, angle: 0, power: POWER }))
    .find((ahead) => !foul?.(strikeOf(edge, ahead)));
  return aim && { aim, contact: aimGuide(pieces, strikeOf(edge, aim)).first.to };
}
