import { dollars, OPENING_PUCK, type Puck } from "../../craps/index.ts";
import type { Felt, Restore } from "../felt/felt.ts";
import { THROWS } from "../felt/layout.ts";
import { LAB_LIMITS } from "../request.ts";
import { compilePlayOut, type Step } from "./compile-orders.ts";
import { compileKeptCounters, compileSteps } from "./compile-steps.ts";
import { asClosure, compileEvent } from "./expressions.ts";
import type { SessionPlan } from "./plan.ts";
import { Player, type StrategyFault, type TurnEnd } from "./player.ts";
import { SharedParts } from "./shared-parts.ts";
import { isSevenOut, type Situation } from "./situation.ts";

/** A strategy as it is in one situation. Most of its rules have dropped out. */
interface Program {
  readonly isSevenOut: boolean;
  readonly count: Step | undefined;
  readonly turn: Step | undefined;
  /** Whether each of the events that the strategy asks about has happened. */
  readonly events: readonly (() => boolean)[];
}

const TOO_MUCH_MONEY: StrategyFault = {
  action: undefined,
  refusal: {
    code: "too-much-money",
    message: `The money passes ${dollars(LAB_LIMITS.money)}, which is as far as the lab counts.`,
  },
};

/** The come-out counts as point 0. */
const POINTS = 13;

/** Plays a strategy on a felt, a turn at a time: `decide`, then `roll`. The caller keeps the money. */
export class CompiledStrategy {
  readonly plan: SessionPlan;
  readonly felt: Felt;
  readonly player: Player;
  private program: Program;
  private readonly opening: Program;
  /** By the point before a roll and its outcome, each compiled when it is first met. */
  private readonly programs: (Program | undefined)[];
  private readonly playOutTurn: Step;
  private readonly shared: SharedParts;
  private readonly countsRolls: boolean;

  constructor(plan: SessionPlan, felt: Felt) {
    this.plan = plan;
    this.felt = felt;
    this.player = new Player(plan, felt);
    this.shared = new SharedParts();
    this.program = this.opening = this.compile({ puck: OPENING_PUCK, last: undefined });
    this.programs = Array.from({ length: POINTS * plan.layout.outcomes.length });
    this.playOutTurn = compilePlayOut(this.player, this.shared, () => this.hasRolled);
    this.countsRolls = plan.length.of === "rolls";
  }

  get isPlayingOut(): boolean {
    return this.player.phase === "playing-out";
  }

  get isPlayedOut(): boolean {
    return this.isPlayingOut && this.felt.onFelt === 0;
  }

  begin(): void {
    this.player.beginSession();
    this.program = this.opening;
  }

  /** Follows the rules, with this much money in the rack and on the felt. */
  decide(money: number): TurnEnd | undefined {
    const { player } = this;
    const most = LAB_LIMITS.money;
    if (money > most || money < -most) {
      player.beginTurn(money, money, money);
      player.finish(TOO_MUCH_MONEY);
    } else {
      player.beginTurn(money, -most, most);
      if (this.isPlayingOut) this.playOutTurn();
      else this.program.turn?.();
    }
    player.endTurn();
    return player.end;
  }

  /** Settles one of the 36 throws. Gives 1 if it counts towards the session's length, or else 0. */
  roll(thrown: number): number {
    const { felt, player } = this;
    const { outcomes, outcomeOf } = this.plan.layout;
    const before = felt.puck;
    felt.roll(thrown);
    const at = (before.point ?? 0) * outcomes.length + outcomeOf[thrown]!;
    const program = (this.program = this.programs[at] ??= this.compileAfter(before, thrown));
    if (this.isPlayingOut) return 0;
    program.count?.();
    if (program.isSevenOut) player.phase = "playing";
    return this.countsRolls || program.isSevenOut ? 1 : 0;
  }

  /** Makes no more bets, and forgets the last roll. Any moves since that roll are taken back. */
  playOut(): void {
    this.felt.undo();
    this.player.phase = "playing-out";
    this.program = this.opening;
  }

  /** Text that is equal wherever the next roll would do the same: the puck, bets and memory. */
  keyToRoll(): string {
    const { felt, player } = this;
    const { observed, counters } = this.plan;
    const { point, newShooter, afterSeven } = felt.puck;
    let key = `${point ?? 0} ${felt.key()}`;
    if (this.isPlayingOut) return `out ${key}`;
    if (player.phase === "sitting-out") key += " sitting";
    if (observed.freshStarts) key += ` ${Number(newShooter)}${Number(afterSeven)}`;
    for (let at = 0; at < counters.length; at++) {
      key += ` ${Math.min(player.counters[at]!, counters[at]!.cap)}`;
    }
    return player.list.length > 0 ? `${key} ${player.list.join()}` : key;
  }

  /** Text that is equal wherever the strategy would decide the same, with the same money. */
  keyToDecide(): string {
    const { observed } = this.plan;
    const { isPlayingOut } = this;
    let key = `${this.keyToRoll()}|`;
    if (!isPlayingOut) for (const happened of this.program.events) key += Number(happened());
    const mindsWinners = isPlayingOut || observed.winners || observed.winnings;
    if (!mindsWinners || !this.hasRolled) return key;
    for (const [slot, { result }] of this.felt.cells.entries()) {
      if (result?.type !== "won") continue;
      if (observed.winnings && !isPlayingOut) key += ` ${slot}:${result.bet.amount}+${result.net}`;
      else if (result.stays) key += ` ${slot}`;
    }
    return key;
  }

  snapshot(): Restore {
    const { program } = this;
    const restorePlayer = this.player.snapshot();
    return () => {
      restorePlayer();
      this.program = program;
    };
  }

  private get hasRolled(): boolean {
    return this.program !== this.opening;
  }

  private compileAfter(before: Puck, thrown: number): Program {
    return this.compile({ puck: this.felt.puck, last: { before, dice: THROWS[thrown]! } });
  }

  private compile(situation: Situation): Program {
    const { plan, player, shared } = this;
    const scope = { ...situation, player, shared };
    return {
      isSevenOut: isSevenOut(situation),
      count: compileKeptCounters(scope),
      turn: compileSteps(plan.strategy.steps, scope),
      events: plan.observed.rollEvents.map((what) => asClosure(compileEvent(what, scope))),
    };
  }
}
