import type { Random } from "./random.ts";
import { ok, type Result } from "./result.ts";

/** A place at a table, counted from 0. */
export type Seat = number;

/** What a player chose, and what then happened outside the rules. */
export interface Entry<Move, Outcome> {
  readonly seat: Seat;
  readonly move: Move;
  readonly outcome: Outcome;
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: Event[];
}

/** Setups, states, moves and outcomes are plain data that come back from JSON unchanged. */
export interface Game<Setup, State, Move, Outcome, Event> {
  start(setup: Setup): State;
  /** Refuses an illegal move with a reason; otherwise rolls the dice or runs the physics. */
  attempt(state: State, seat: Seat, move: Move, random: Random): Result<Outcome>;
  /** The rules alone: pure, and the only way that state changes. */
  apply(state: State, entry: Entry<Move, Outcome>): Step<State, Event>;
}

export interface GameRecord<Setup, Move, Outcome> {
  readonly setup: Setup;
  readonly entries: readonly Entry<Move, Outcome>[];
}

/** Attempts a move and, if it is legal, applies it. */
export function play<Setup, State, Move, Outcome, Event>(
  game: Game<Setup, State, Move, Outcome, Event>,
  state: State,
  seat: Seat,
  move: NoInfer<Move>,
  random: Random,
): Result<Step<State, Event> & { readonly entry: Entry<Move, Outcome> }> {
  const attempted = game.attempt(state, seat, move, random);
  if (!attempted.ok) return attempted;
  const entry = { seat, move, outcome: attempted.value };
  return ok({ ...game.apply(state, entry), entry });
}

/** The state that a record ends in. */
export function replay<Setup, State, Move, Outcome, Event>(
  game: Game<Setup, State, Move, Outcome, Event>,
  { setup, entries }: GameRecord<Setup, Move, Outcome>,
): State {
  return entries.reduce((state, entry) => game.apply(state, entry).state, game.start(setup));
}
