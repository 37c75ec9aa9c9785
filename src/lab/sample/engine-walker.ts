import { onTable } from "../../craps/index.ts";
import { addActingLines } from "../play/decide.ts";
import type { Plan } from "../play/plan.ts";
import { playSession, seededThrower } from "../play/session.ts";
import type { Walk, Walker } from "./walk.ts";

/** Slow, but it needs no memory, however many situations a strategy can reach. */
export class EngineWalker implements Walker {
  readonly actingLines = new Set<number>();
  private readonly plan: Plan;

  constructor(plan: Plan) {
    this.plan = plan;
  }

  play(session: number, walk: Walk, inDetail: boolean): void {
    const { plan } = this;
    walk.begin();
    for (const play of playSession(plan, seededThrower(plan.seed, session))) {
      const { decision } = play;
      if (play.rolled) {
        addActingLines(this.actingLines, decision);
        if (inDetail) walk.noteBets(onTable(plan.rules, decision.situation.bets));
      }
      walk.follow(play);
      if (inDetail) walk.noteCourse();
      if (play.rolled && walk.isSpent) return;
    }
  }
}
