import { FRACTIONAL_ZERO } from "../felt/worth.ts";
import type { SessionPlan } from "../play/plan.ts";
import type { LineRecord } from "../play/player.ts";
import type { PlayedTurn } from "../play/session.ts";
import { LAB_LIMITS } from "../request.ts";
import { checkpointsOf } from "../statistics.ts";

/** The running figures of one session. A sampler reuses one tracker, to avoid allocating. */
export class SessionTracker {
  money = 0;
  /** The rolls or shooters still to come. */
  left = 0;
  rolls = 0;
  wagered = 0;
  /** The sum of what each turn was expected to bring, which has the mean of what they did bring. */
  gain = FRACTIONAL_ZERO;
  action = FRACTIONAL_ZERO;
  /** What the bets that are left up at the end are worth beyond their face. */
  liveGain = FRACTIONAL_ZERO;
  liveAction = FRACTIONAL_ZERO;
  trough = 0;
  peak = 0;
  /** The roll or the shooter on which the money first fell below the unit, or -1. */
  bustAt = 0;
  stopped = false;
  /** The least that the rack has held, and the money at each checkpoint. Only in detail. */
  leastRack = 0;
  readonly course: number[] = [];
  readonly spentBelow: number;
  private readonly plan: SessionPlan;
  private readonly checkpoints: readonly number[];

  constructor(plan: SessionPlan) {
    this.plan = plan;
    this.spentBelow =
      plan.onCredit || plan.canStop ? -LAB_LIMITS.money : Math.min(plan.unit, plan.leastStake);
    this.checkpoints = checkpointsOf(plan.length);
  }

  /** Whether there is too little money for any more rolls to matter. */
  get isSpent(): boolean {
    return this.money < this.spentBelow;
  }

  begin(): void {
    const { bankroll, unit, length } = this.plan;
    this.money = this.trough = this.peak = this.leastRack = bankroll;
    this.left = length.count;
    this.rolls = this.wagered = this.gain = this.action = 0;
    this.leaveUp(0, 0);
    this.bustAt = bankroll < unit ? 0 : -1;
    this.stopped = false;
    if (this.course.length > 0) this.course.length = 0;
  }

  expect(gain: number, action: number): void {
    this.gain += gain;
    this.action += action;
  }

  leaveUp(gain: number, action: number): void {
    this.liveGain = gain;
    this.liveAction = action;
  }

  roll(change: number, wagered: number, tick: number): void {
    const money = (this.money += change);
    this.wagered += wagered;
    this.left -= tick;
    this.rolls++;
    if (money > this.peak) this.peak = money;
    if (money < this.trough) this.trough = money;
    this.noteBust(tick);
  }

  /** `tick` is that of the last roll. If it is 0, the shooter who rolled it is not yet counted. */
  noteBust(tick: number): void {
    if (this.money >= this.plan.unit || this.bustAt >= 0) return;
    const { count, of } = this.plan.length;
    this.bustAt = Math.min(count, of === "rolls" ? this.rolls : count - this.left + 1 - tick);
  }

  /** Takes in a turn that the plain engine played. */
  follow({ decision, rolled }: PlayedTurn): void {
    if (decision.end === "stop") this.stopped = true;
    if (rolled) this.roll(rolled.last.net, rolled.wagered, rolled.tick);
  }

  /** Call it with the dollars on the felt before a roll, to follow a session in detail. */
  noteBets(onFelt: number): void {
    this.leastRack = Math.min(this.leastRack, this.money - onFelt);
  }

  /** Call it after a roll, and on stopping, when the money stays as it is to the end. */
  noteCourse(): void {
    const done = this.stopped || this.isSpent ? Infinity : this.plan.length.count - this.left;
    const { course, checkpoints } = this;
    while (course.length < checkpoints.length && checkpoints[course.length]! <= done) {
      course.push(this.money);
    }
  }
}

/** Plays sampled sessions. Any sampler gives the same result for the same session. */
export interface Sampler {
  readonly lines: LineRecord;
  play(session: number, tracker: SessionTracker, inDetail: boolean): void;
}
