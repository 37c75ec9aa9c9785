import { play, seededRandom, unwrap } from "../../core/index.ts";
import type { Coin, CoinColour } from "../board.ts";
import {
  carrom,
  type CarromSetup,
  type CarromState,
  type CarromStep,
  type PlayerMove,
  type Position,
  type RuleSet,
  seatToMove,
  setupFor,
  type StrokeEvent,
} from "../rules/index.ts";

const piece =
  (colour: CoinColour) =>
  (x: number, y: number): Coin => ({ colour, x, y });
export const [white, black, queen] = [piece("white"), piece("black"), piece("queen")];

/** Two black coins that are in nobody's way. */
export const BYSTANDERS = [black(-100, -354), black(100, -354)];

/** White to play from the south edge, unless the changes say otherwise. */
export function at(
  position: Position,
  ruleSet: RuleSet = "family",
  changes: Partial<CarromSetup> = {},
): CarromState {
  return carrom.start(setupFor(ruleSet, { position, ...changes }));
}

/** Throws if the move is illegal. */
export function after(state: CarromState, move: PlayerMove, seed = 1): CarromStep {
  return unwrap(play(carrom, state, seatToMove(state) ?? 0, move, seededRandom(seed)));
}

export function strokeOf(state: CarromState, move: PlayerMove): StrokeEvent {
  const stroke = after(state, move).events.find((event) => event.type === "stroke");
  if (!stroke) throw new Error(`The move was "${move.type}", not a stroke.`);
  return stroke;
}
