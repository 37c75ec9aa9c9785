import { type Game, ok, refuse, type Result, type Seat } from "../../core/index.ts";
import { rollDice } from "../dice.ts";
import { OPENING_PUCK } from "../table-rules.ts";
import { applyBetting, attemptBetting, attemptRepeat, checkUndo, undo } from "./betting.ts";
import { checkRoll, roll } from "./rolling.ts";
import {
  checkLeave,
  checkPassDice,
  checkSit,
  checkTopUp,
  leave,
  passDiceTo,
  setReady,
  sit,
  startFresh,
  topUp,
} from "./seating.ts";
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

/** Checks a move by a player who is at the table. */
function attemptSeated(state: CrapsState, player: Player, move: SeatedMove): Result<CrapsOutcome> {
  switch (move.type) {
    case "undo":
      return checkUndo(player) ?? ok({});
    case "repeat":
      return attemptRepeat(state, player);
    case "fresh":
    case "ready":
      return ok({});
    case "top-up":
      return checkTopUp(state, move.amount) ?? ok({});
    case "leave":
      return (move.force ? undefined : checkLeave(state, player)) ?? ok({});
    default:
      return attemptBetting(state, player, move);
  }
}

/** Checks any move but a roll. */
function attemptSure(state: CrapsState, seat: Seat, move: SureMove): Result<CrapsOutcome> {
  if (move.type === "sit") return checkSit(state, seat, move.rack) ?? ok({});
  if (move.type === "pass-dice") return checkPassDice(state, move.to) ?? ok({});
  const player = playerAt(state, seat);
  return player ? attemptSeated(state, player, move) : refuse("not-seated", "Take a seat first.");
}

/** Applies any move but a roll. It checks nothing, as the rules may be stricter than they were. */
function applySure(state: CrapsState, seat: Seat, move: SureMove, made: CrapsOutcome): TableStep {
  if (move.type === "sit") return sit(state, seat, move.rack);
  if (move.type === "pass-dice") return passDiceTo(state, move.to);
  const player = playerAt(state, seat);
  if (!player) throw new Error("A move was recorded for an empty seat.");
  if (move.type === "top-up") return topUp(state, player, move.amount);
  if (move.type === "ready") return setReady(state, player, move.ready);
  if (move.type === "leave") return leave(state, player);
  if (move.type === "fresh") return startFresh(state, player);
  if (move.type === "undo") return undo(state, player);
  return applyBetting(state, player, move, made);
}

/** What a move other than a roll would lead to, or why it would be refused. */
export function preview(state: CrapsState, seat: Seat, move: SureMove): Result<TableStep> {
  const outcome = attemptSure(state, seat, move);
  return outcome.ok ? ok(applySure(state, seat, move, outcome.value)) : outcome;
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
    return attemptSure(state, seat, move);
  },

  /** Plays an entry that `attempt` accepted. */
  apply(state, { seat, move, outcome }) {
    if (move.type !== "roll") return applySure(state, seat, move, outcome);
    if (!outcome.dice) throw new Error("A roll was recorded without its dice.");
    return roll(state, seat, outcome.dice);
  },
};
