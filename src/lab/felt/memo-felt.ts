import {
  type Bet,
  betOn,
  type BetPosition,
  type BetResult,
  CATALOGUE,
  checkSpot,
  type Dice,
  movePuck,
  OPENING_PUCK,
  type Puck,
  settleBet,
  totalOf,
} from "../../craps/index.ts";
import type { BetEnding } from "../language/syntax.ts";
import { BetMemo, NO_BET, UNKNOWN } from "./bet-memo.ts";
import { type Felt, type Restore, ruleOn, type Ruling, type SpotOrder } from "./felt.ts";
import { type FeltLayout, THROWS } from "./layout.ts";
import { type Expectation, sumOf } from "./worth.ts";

/** The most bets, effects and rulings that a felt remembers before it starts afresh: about 20 MB. */
const MEMO_LIMIT = 60_000;
const BUCKETS = 1 << 12;

/** A ruling, with all that it depended on and all that it does. */
interface KnownRuling extends Ruling {
  readonly order: SpotOrder;
  readonly puck: number;
  readonly figure: number;
  readonly top: number;
  /** The bets on the order's slot and on its two kin, before the move and after it. */
  readonly own: number;
  readonly kin: number;
  readonly otherKin: number;
  readonly newOwn: number;
  readonly newKin: number;
  readonly newOtherKin: number;
  /** What the move adds to the bets' worth. */
  readonly gain: number;
  readonly action: number;
  /** The one before it in its bucket. */
  readonly earlier: KnownRuling | undefined;
}

/** Every puck that a session can meet, and for each of them the one that each throw leads to. */
function pucksOf({ rules }: FeltLayout): { pucks: Puck[]; next: Uint8Array } {
  const pucks = [OPENING_PUCK];
  const next: number[] = [];
  for (const puck of pucks) {
    for (const dice of THROWS) {
      const moved = movePuck(rules, puck, totalOf(dice));
      const at = pucks.findIndex(
        ({ point, newShooter, afterSeven }) =>
          point === moved.point &&
          newShooter === moved.newShooter &&
          afterSeven === moved.afterSeven,
      );
      next.push(at < 0 ? pucks.push(moved) - 1 : at);
    }
  }
  return { pucks, next: Uint8Array.from(next) };
}

/**
 * Keeps the bets in an integer array. It asks the rules engine about one bet at a time, and only
 * once: whole felts are too many to remember, but the bets that they are made of are few.
 */
export class MemoFelt implements Felt {
  onFelt = 0;
  net = 0;
  wagered = 0;
  expectedGain = 0;
  expectedAction = 0;
  private puckAt = 0;
  /** By slot, each bet's number in the memo. A last slot, always empty, stands for missing kin. */
  private readonly bets: Int32Array;
  /** By slot, what the last roll did, as a place among the memo's effects. */
  private readonly effects: Int32Array;
  /** Two cells a slot. */
  private readonly kin: Int32Array;
  /** The rulings accepted since the last roll, and after them the latest one asked for. */
  private readonly moves: KnownRuling[] = [];
  private moveCount = 0;
  private readonly rulings = Array.from<KnownRuling | undefined>({ length: BUCKETS });
  private rulingCount = 0;
  private forgotten = 0;
  private memo: BetMemo;
  private readonly pucks: readonly Puck[];
  private readonly nextPucks: Uint8Array;
  private readonly layout: FeltLayout;
  private readonly limit: number;

  /** Keys and snapshots last only until the felt passes its `limit` and forgets. */
  constructor(layout: FeltLayout, limit = MEMO_LIMIT) {
    const slots = layout.spots.length;
    this.bets = new Int32Array(slots + 1);
    this.effects = new Int32Array(slots);
    this.kin = Int32Array.from(
      layout.spots.flatMap((_, slot) => [...layout.kinOf(slot), slots, slots].slice(0, 2)),
    );
    ({ pucks: this.pucks, next: this.nextPucks } = pucksOf(layout));
    this.layout = layout;
    this.memo = new BetMemo(layout);
    this.limit = limit;
  }

  get puck(): Puck {
    return this.pucks[this.puckAt]!;
  }

  /** How many things it remembers. */
  get size(): number {
    return this.memo.size + this.rulingCount;
  }

  /** How many things it has asked the engine. */
  get learnt(): number {
    return this.forgotten + this.size;
  }

  amountOn(slot: number): number {
    return this.memo.amounts[this.bets[slot]!]!;
  }

  resultOn(slot: number): BetResult | undefined {
    return this.memo.effects[this.effects[slot]!]!.result;
  }

  /** A side bet's end depends on its marks. Any other's is found by settling a working bet. */
  mayEnd(slot: number, puck: Puck, dice: Dice, ending: BetEnding): boolean {
    const { rules, spots } = this.layout;
    const spot = spots[slot]!;
    const { family, travels } = CATALOGUE[spot.kind];
    if (family === "side" || (!travels && checkSpot(rules, spot))) return true;
    const bet: Bet = { ...spot, amount: 1, called: "on" };
    return settleBet({ rules, puck }, bet, dice).result?.type === ending;
  }

  ask(order: SpotOrder, figure: number, top: number): Ruling {
    const { bets, puckAt } = this;
    const own = bets[order.slot]!;
    const kin = bets[this.kin[2 * order.slot]!]!;
    const otherKin = bets[this.kin[2 * order.slot + 1]!]!;
    const mixed =
      Math.imul(order.id, 0x2545_f491) ^
      Math.imul((own << 4) | puckAt, 0x6c8e_9cf5) ^
      Math.imul(kin ^ (otherKin << 12), 0x7feb_352d) ^
      Math.imul(figure ^ (top << 12), 0x1b87_3593);
    const bucket = (mixed >>> 16) & (BUCKETS - 1);
    let ruling = this.rulings[bucket];
    while (
      ruling !== undefined &&
      (ruling.order !== order ||
        ruling.own !== own ||
        ruling.puck !== puckAt ||
        ruling.figure !== figure ||
        ruling.top !== top ||
        ruling.kin !== kin ||
        ruling.otherKin !== otherKin)
    ) {
      ruling = ruling.earlier;
    }
    return (this.moves[this.moveCount] = ruling ?? this.learnRuling(order, figure, top, bucket));
  }

  accept(): void {
    const { order, newOwn, newKin, newOtherKin, cost } = this.moves[this.moveCount++]!;
    this.put(order.slot, newOwn, newKin, newOtherKin);
    this.onFelt += cost;
  }

  undo(): void {
    while (this.moveCount > 0) {
      const { order, own, kin, otherKin, cost } = this.moves[--this.moveCount]!;
      this.put(order.slot, own, kin, otherKin);
      this.onFelt -= cost;
    }
  }

  roll(thrown: number): void {
    let gain = 0;
    let action = 0;
    for (let at = 0; at < this.moveCount; at++) {
      gain += this.moves[at]!.gain;
      action += this.moves[at]!.action;
    }
    this.moveCount = 0;
    if (this.size > this.limit) this.forget();
    const { bets, effects, memo } = this;
    const outcome = this.layout.outcomeOf[thrown]!;
    let net = 0;
    let wagered = 0;
    let travellers = 0;
    for (let slot = 0; slot < effects.length; slot++) {
      const bet = bets[slot]!;
      const step = bet * memo.width + 2 * outcome;
      if (memo.steps[step] === UNKNOWN) memo.learn(bet, outcome);
      gain += memo.drifts[2 * bet]!;
      action += memo.drifts[2 * bet + 1]!;
      bets[slot] = memo.steps[step]!;
      const place = (effects[slot] = memo.steps[step + 1]!);
      if (place === 0) continue;
      const effect = memo.effects[place]!;
      net += effect.net;
      wagered += effect.wagered;
      this.onFelt -= effect.lifted;
      if (effect.movesTo >= 0) travellers++;
    }
    if (travellers > 0) this.travel();
    this.puckAt = this.nextPucks[36 * this.puckAt + thrown]!;
    this.net = net;
    this.wagered = wagered;
    this.expectedGain = gain;
    this.expectedAction = action;
  }

  clear(): void {
    this.bets.fill(NO_BET);
    this.effects.fill(0);
    this.puckAt = this.onFelt = this.net = this.moveCount = 0;
  }

  position(): BetPosition {
    return this.positionOn(this.layout.spots.keys());
  }

  worth(): Expectation {
    let [gain, action] = [0, 0];
    for (let slot = 0; slot < this.effects.length; slot++) {
      const worth = this.memo.worthOf(this.bets[slot]!);
      gain += worth.gain;
      action += worth.action;
    }
    return { gain, action };
  }

  key(): string {
    return this.bets.join();
  }

  snapshot(): Restore {
    const { puckAt, onFelt, net } = this;
    const [bets, effects] = [[...this.bets], [...this.effects]];
    return () => {
      this.bets.set(bets);
      this.effects.set(effects);
      this.puckAt = puckAt;
      this.onFelt = onFelt;
      this.net = net;
      this.moveCount = 0;
    };
  }

  private put(slot: number, own: number, kin: number, otherKin: number): void {
    this.bets[slot] = own;
    this.bets[this.kin[2 * slot]!] = kin;
    this.bets[this.kin[2 * slot + 1]!] = otherKin;
  }

  /** Takes come bets to their numbers, which the same roll has just cleared. */
  private travel(): void {
    const { bets, effects, memo } = this;
    for (let slot = 0; slot < effects.length; slot++) {
      const { movesTo } = memo.effects[effects[slot]!]!;
      if (movesTo < 0) continue;
      bets[movesTo] = bets[slot]!;
      bets[slot] = NO_BET;
    }
  }

  private positionOn(slots: Iterable<number>): BetPosition {
    const bets = [...slots].flatMap((slot) => this.memo.known[this.bets[slot]!]?.bet ?? []);
    return { rules: this.layout.rules, puck: this.puck, bets };
  }

  /** Puts an order to the engine, with only the bets that its ruling will be remembered by. */
  private learnRuling(order: SpotOrder, figure: number, top: number, bucket: number): KnownRuling {
    const { memo, puck } = this;
    const slots = [order.slot, this.kin[2 * order.slot]!, this.kin[2 * order.slot + 1]!];
    const position = this.positionOn(slots.toSorted((one, other) => one - other));
    const { move, refusal, cost, bets } = ruleOn(position, order.intend(position, figure, top));
    const before = slots.map((slot) => this.bets[slot]!);
    const after = slots.map((slot) => {
      const spot = this.layout.spots[slot];
      return memo.numberOf(puck, spot && betOn(bets, spot));
    });
    const [was, is] = [before, after].map((all) => sumOf(all.map((bet) => memo.worthOf(bet))));
    this.rulingCount++;
    return (this.rulings[bucket] = {
      move,
      refusal,
      cost,
      order,
      puck: this.puckAt,
      figure,
      top,
      own: before[0]!,
      kin: before[1]!,
      otherKin: before[2]!,
      newOwn: after[0]!,
      newKin: after[1]!,
      newOtherKin: after[2]!,
      gain: is!.gain - was!.gain,
      action: is!.action - was!.action,
      earlier: this.rulings[bucket],
    });
  }

  /** Keeps the bets that are up, and nothing else. */
  private forget(): void {
    this.forgotten += this.size;
    const { known } = this.memo;
    this.memo = new BetMemo(this.layout);
    this.bets.set(this.bets.map((bet) => this.memo.numberOf(this.puck, known[bet]?.bet)));
    this.rulings.fill(undefined);
    this.rulingCount = 0;
  }
}
