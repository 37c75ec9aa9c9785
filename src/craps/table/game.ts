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
  type CrapsPlayer,
  playerAt,
  type CrapsStep,
} from "./state.ts";

/** Every move but the roll, so one that needs no random numbers. */
export type NonRollMove = Exclude<CrapsMove, { type: "roll" }>;

type SeatedMove = Exclude<NonRollMove, { type: "sit" | "pass-dice" }>;

type Attempted = Result<CrapsOutcome>;

/** Checks a move by a player who is at the table. */
function attemptSeated(state: CrapsState, player: CrapsPlayer, move: SeatedMove): Attempted {
  switch (move.type) {
    case "undo":
      return checkUndo(player) ?? ok({});
    case "repeat":
      return attemptRepeat(state, player, move);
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
function attemptNonRoll(state: CrapsState, seat: Seat, move: NonRollMove): Attempted {
  if (move.type === "sit") return checkSit(state, seat, move.rack) ?? ok({});
  if (move.type === "pass-dice") return checkPassDice(state, move.to) ?? ok({});
  const player = playerAt(state, seat);
  return player ? attemptSeated(state, player, move) : refuse("not-seated", "Take a seat first.");
}

/** Applies any move but a roll. It checks nothing, as the rules may be stricter than they were. */
function applyNonRoll(
  state: CrapsState,
  seat: Seat,
  move: NonRollMove,
  outcome: CrapsOutcome,
): CrapsStep {
  if (move.type === "sit") return sit(state, seat, move.rack);
  if (move.type === "pass-dice") return passDiceTo(state, move.to);
  const player = playerAt(state, seat);
  if (!player) throw new Error("A move was recorded for an empty seat.");
  if (move.type === "top-up") return topUp(state, player, move.amount);
  if (move.type === "ready") return setReady(state, player, move.ready);
  if (move.type === "leave") return leave(state, player);
  if (move.type === "fresh") return startFresh(state, player);
  if (move.type === "undo") return undo(state, player);
  return applyBetting(state, player, move, outcome);
}

/** What a move other than a roll would lead to, or why it would be refused. */
export function preview(state: CrapsState, seat: Seat, move: NonRollMove): Result<CrapsStep> {
  const outcome = attemptNonRoll(state, seat, move);
  return outcome.ok ? ok(applyNonRoll(state, seat, move, outcome.value)) : outcome;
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
    return attemptNonRoll(state, seat, move);
  },

  /** Plays an entry that `attempt` accepted. */
  apply(state, { seat, move, outcome }) {
    if (move.type !== "roll") return applyNonRoll(state, seat, move, outcome);
    if (!outcome.dice) throw new Error("A roll was recorded without its dice.");
    return roll(state, seat, outcome.dice);
  },
};
