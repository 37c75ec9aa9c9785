import { onTable } from "../../craps/index.ts";
import { addActingLines } from "../play/decide.ts";
import type { SessionPlan } from "../play/plan.ts";
import { playSession, seededDice } from "../play/session.ts";
import type { SessionTracker, Sampler } from "./walk.ts";

/** Slow, but it needs no memory, however many situations a strategy can reach. */
export class EngineSampler implements Sampler {
  readonly actingLines = new Set<number>();
  private readonly plan: SessionPlan;

  constructor(plan: SessionPlan) {
    this.plan = plan;
  }

  play(session: number, tracker: SessionTracker, inDetail: boolean): void {
    const { plan } = this;
    tracker.begin();
    for (const play of playSession(plan, seededDice(plan.seed, session))) {
      const { decision } = play;
      if (play.rolled) {
        addActingLines(this.actingLines, decision);
        if (inDetail) tracker.noteBets(onTable(plan.rules, decision.situation.bets));
      }
      tracker.follow(play);
      if (inDetail) tracker.noteCourse();
      if (play.rolled && tracker.isSpent) return;
    }
  }
}
