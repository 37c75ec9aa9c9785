// The ways in which a practice position changes, other than by a stroke.
import {
  BOARD,
  carrom,
  type CarromState,
  type Coin,
  flower,
  positionOf,
  setupFor,
} from "../../../carrom/index.ts";
import type { Random } from "../../../core/index.ts";
import { freePlaceNear } from "../board/input/arranging.ts";
import { type PracticeSetup, practiceSetup } from "./position-code.ts";

/** Back shots are allowed, so that every kind of stroke can be practised. */
export function firstSetup(random: Random): PracticeSetup {
  const family = setupFor("family");
  const setup = { ...family, rules: { ...family.rules, backShotsAllowed: true } };
  return practiceSetup(setup, { pieces: flower(0, random) });
}

/** The same player among other pieces. What is off the board is worked out afresh. */
export function rearranged(setup: PracticeSetup, pieces: readonly Coin[]): PracticeSetup {
  const { seat, breaker } = carrom.start(setup).board;
  const hasQueen = pieces.some(({ colour }) => colour === "queen");
  const rules = { ...setup.rules, queen: setup.rules.queen || hasQueen };
  return { ...setup, rules, position: { pieces, seat, breaker } };
}

/** The same seat with the other colour, since the side that broke plays white. */
export function withColoursSwapped(setup: PracticeSetup): PracticeSetup {
  const { seat, breaker, pieces } = carrom.start(setup).board;
  return { ...setup, position: { pieces, seat, breaker: (breaker + 1) % setup.players } };
}

/** Practice goes on with whatever is left, even after a stroke that would have ended a board. */
export function following(setup: PracticeSetup, after: CarromState): PracticeSetup {
  if (after.phase !== "stroke") return rearranged(setup, after.board.pieces);
  return { ...setup, position: positionOf(after) };
}

export function scattered(random: Random): Coin[] {
  const spread = (): number => (2 * random.fraction() - 1) * (BOARD.innerBaseLine - 30);
  const pieces: Coin[] = [];
  for (const { colour } of flower()) {
    pieces.push({ colour, ...freePlaceNear({ x: spread(), y: spread() }, pieces) });
  }
  return pieces;
}
