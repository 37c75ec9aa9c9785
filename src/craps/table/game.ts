import { type Game, ok, refuse, type Result, type Seat, unwrap } from "../../core/index.ts";
import { rollDice } from "../dice.ts";
import { OPENING_PUCK } from "../puck.ts";
import { makeChange, repeat, undo } from "./betting.ts";
import { checkRoll, roll } from "./rolling.ts";
import { leave, passDiceTo, setReady, sit, startFresh, topUp } from "./seating.ts";
import {
  type CrapsEvent,
  type CrapsMove,
  type CrapsOutcome,
  type CrapsSetup,
  type CrapsState,
  type Player,
  playerAt,
  type TableStep,
} from "./state.ts";

/** Every move but the roll: nothing in it is left to chance. */
export type SureMove = Exclude<CrapsMove, { type: "roll" }>;

type SeatedMove = Exclude<SureMove, { type: "sit" | "pass-dice" }>;

/** Makes a move for a player who is at the table. */
function moveSeated(state: CrapsState, player: Player, move: SeatedMove): Result<TableStep> {
  switch (move.type) {
    case "undo":
      return undo(state, player);
    case "repeat":
      return repeat(state, player);
    case "fresh":
      return ok(startFresh(state, player));
    case "top-up":
      return topUp(state, player, move.amount);
    case "ready":
      return ok(setReady(state, player, move.ready));
    case "leave":
      return leave(state, player, move.force ?? false);
    default:
      return makeChange(state, player, move);
  }
}

/** What a move other than a roll would lead to, or why it would be refused. */
export function preview(state: CrapsState, seat: Seat, move: SureMove): Result<TableStep> {
  if (move.type === "sit") return sit(state, seat, move.rack);
  if (move.type === "pass-dice") return passDiceTo(state, move.to);
  const player = playerAt(state, seat);
  return player ? moveSeated(state, player, move) : refuse("not-seated", "Take a seat first.");
}

export const craps: Game<CrapsSetup, CrapsState, CrapsMove, CrapsOutcome, CrapsEvent> = {
  /** An empty table, before its first come-out. */
  start({ rules, practice }) {
    return { rules, practice, ...OPENING_PUCK, players: [], shooter: null, lastRoll: null };
  },

  /** Checks a move, and throws the dice if it is a roll. */
  attempt(state, seat, move, random) {
    if (move.type === "roll") {
      return checkRoll(state, seat, move.dice) ?? ok({ dice: move.dice ?? rollDice(random) });
    }
    const step = preview(state, seat, move);
    return step.ok ? ok({}) : step;
  },

  /** Plays an entry that `attempt` accepted. */
  apply(state, { seat, move, outcome }) {
    if (move.type !== "roll") return unwrap(preview(state, seat, move));
    if (!outcome.dice) throw new Error("A roll was recorded without its dice.");
    return roll(state, seat, outcome.dice);
  },
};
