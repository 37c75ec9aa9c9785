import { seededRandom } from "../../core/index.ts";
import type { Dice } from "../../craps/index.ts";
import { decide, type Decision } from "./decide.ts";
import { Faulted } from "./faults.ts";
import type { Plan } from "./plan.ts";
import { isPlayedOut, playingOut, roll, type Rolled, THROWS } from "./roll.ts";
import type { Situation } from "./situation.ts";

/** A decision, and the roll after it if there was one. */
export interface Play {
  readonly decision: Decision;
  readonly rolled: Rolled | undefined;
  /** The money afterwards. */
  readonly money: number;
}

/** Gives the next roll, or nothing when there are no more. */
export type Thrower = (situation: Situation) => Dice | undefined;

/** Each session of a seed has its own dice, which are the same for every strategy. */
export function seededThrower(seed: number, session: number): Thrower {
  const random = seededRandom(seed, session);
  return () => THROWS[random.below(THROWS.length)];
}

/** Plays one session on the plain rules engine, remembering nothing. It may throw `Faulted`. */
export function* playSession(plan: Plan, thrower: Thrower): Generator<Play> {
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
    if (typeof decision.end === "object") throw new Faulted(plan, decision.end);
    if (isPlayedOut(decision.situation)) {
      if (decision.deeds.length > 0) yield { decision, rolled: undefined, money };
      return;
    }
    const dice = thrower(decision.situation);
    if (!dice) return;
    const rolled = roll(plan, decision.situation, dice);
    situation = rolled.situation;
    money += rolled.last.net;
    left -= rolled.tick;
    yield { decision, rolled, money };
  }
}
