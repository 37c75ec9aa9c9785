import { seededRandom } from "../../core/index.ts";
import type { Dice } from "../../craps/index.ts";
import { decide, type Decision } from "./decide.ts";
import { StrategyError } from "./faults.ts";
import type { SessionPlan } from "./plan.ts";
import { isPlayedOut, playingOut, roll, type RollEffect, THROWS } from "./roll.ts";
import type { StrategySituation } from "./situation.ts";

/** A decision, and the roll after it if there was one. */
export interface PlayedTurn {
  readonly decision: Decision;
  readonly rolled: RollEffect | undefined;
  /** The money afterwards. */
  readonly money: number;
}

/** Gives the next roll, or nothing when there are no more. */
export type DiceSource = (situation: StrategySituation) => Dice | undefined;

/** Each session of a seed has its own dice, which are the same for every strategy. */
export function seededDice(seed: number, session: number): DiceSource {
  const random = seededRandom(seed, session);
  return () => THROWS[random.below(THROWS.length)];
}

/** Plays one session on the plain rules engine, remembering nothing. It may throw `StrategyError`. */
export function* playSession(plan: SessionPlan, diceSource: DiceSource): Generator<PlayedTurn> {
  let situation = plan.start;
  let money = plan.bankroll;
  for (let left = plan.length.count; ;) {
    const isPlaying = situation.phase !== "playing-out";
    const decision = decide(plan, situation, money);
    // After the last roll no bet is made, but a goal that it reached still counts.
    if (isPlaying && (left === 0 || decision.end === "stop")) {
      if (decision.end === "stop") yield { decision, rolled: undefined, money };
      if (!plan.length.playOut) return;
      situation = playingOut(situation);
      continue;
    }
    if (typeof decision.end === "object") throw new StrategyError(plan, decision.end);
    if (isPlayedOut(decision.situation)) {
      if (decision.actionResults.length > 0) yield { decision, rolled: undefined, money };
      return;
    }
    const dice = diceSource(decision.situation);
    if (!dice) return;
    const rolled = roll(plan, decision.situation, dice);
    situation = rolled.situation;
    money += rolled.last.net;
    left -= rolled.tick;
    yield { decision, rolled, money };
  }
}
