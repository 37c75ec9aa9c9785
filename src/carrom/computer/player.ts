import type { Random } from "../../core/index.ts";
import { type Point, strikeFrom } from "../board.ts";
import { type CarromState, type PlayerMove, replayOffer, routineMove } from "../rules/index.ts";
import { awkwardPlace } from "./dues.ts";
import { imagine } from "./imagine.ts";
import type { Skill } from "./levels.ts";
import { bestShot } from "./search.ts";
import { type Shot, slipOf, velocityOf } from "./shot.ts";
import { type Situation, situationOf } from "./situation.ts";

const MOST_SLIPS = 20;

/**
 * The shot as the hand plays it. It may miss, pot the striker or help the other side. Only a slip
 * that hands over the board by potting the last coin before the queen is drawn again.
 */
function played(situation: Situation, shot: Shot, { hand }: Skill, random: Random): Point {
  const { backShotsAllowed } = situation.standing.rules;
  for (let slips = 1; ; slips++) {
    const velocity = velocityOf(shot, slipOf(hand, random), backShotsAllowed);
    const { reason } = imagine(situation, shot.offset, velocity).ruling;
    if (reason !== "last-coin-before-queen" || slips === MOST_SLIPS) return velocity;
  }
}

/** A person may want to play a stalled board out, so the computer waits as long again. */
function leavesReplayToOthers(state: CarromState): boolean {
  const { board, setup } = state;
  return replayOffer(state) === "stalled" && board.idleTurns < 2 * setup.rules.stallTurns;
}

/** The move of whichever seat is to act. The same random numbers and work give the same move. */
export function computerMove(
  state: CarromState,
  skill: Skill,
  work: number,
  random: Random,
): PlayerMove {
  if (state.phase === "over") throw new Error("The game is over, so there is no move to make.");
  const [due] = state.board.toPlace;
  if (due && state.phase === "due") return { type: "place", ...awkwardPlace(state, due) };
  const routine = routineMove(state);
  if (routine && !leavesReplayToOthers(state)) return routine;

  const situation = situationOf(state);
  const shot = bestShot(situation, skill, work, random);
  const velocity = played(situation, shot, skill, random);
  return { type: "strike", strike: strikeFrom(situation.edge, shot.offset, velocity) };
}
