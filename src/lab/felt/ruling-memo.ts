import { betOn, bySpot, type BetResult } from "../../craps/index.ts";
import type { BetMemo, KnownBet } from "./bet-memo.ts";
import { type FeltCell, ruleOn, type Ruling, type SpotOrder } from "./felt.ts";
import type { FeltLayout, PuckState } from "./layout.ts";
import type { Expectation } from "./worth.ts";

export interface MemoCell extends FeltCell {
  bet: KnownBet;
  amount: number;
  result: BetResult | undefined;
  /** The cells that the table looks at too, when this one's bet is changed. */
  kin: readonly MemoCell[] | undefined;
}

export interface MemoOrder extends SpotOrder {
  readonly cell: MemoCell;
}

/** A cell's bet before a move and after it. */
export interface CellChange {
  readonly cell: MemoCell;
  readonly from: KnownBet;
  readonly to: KnownBet;
}

/** A ruling, with all that it depended on and all that it does. */
export interface KnownRuling extends Ruling, CellChange {
  readonly orderId: number;
  readonly fromId: number;
  /** The bit of each puck for which the engine has ruled just so. Most rulings are the same for all. */
  pucks: number;
  readonly figure: number;
  readonly top: number;
  /** Stands for the bets on the cell's kin. */
  readonly kinKey: number;
  /** Odds that are cut with their flat bet. */
  readonly knockOn: CellChange | undefined;
  /** What the move adds to the bets' worth, if anything. */
  readonly worth: Expectation | undefined;
  /** The one before it with the same hash. */
  readonly earlier: KnownRuling | undefined;
}

/** There are two at most, and far fewer than 2²⁶ bets, so the key is exact. */
function keyOfKin(kin: readonly MemoCell[]): number {
  return kin.length === 1 ? kin[0]!.bet.id : kin[0]!.bet.id + 2 ** 26 * kin[1]!.bet.id;
}

const COMPARED = ["orderId", "fromId", "figure", "top", "kinKey", "to", "refusal"] as const;

function isSameButForPuck(one: KnownRuling, other: KnownRuling): boolean {
  return (
    COMPARED.every((part) => one[part] === other[part]) &&
    one.knockOn?.to === other.knockOn?.to &&
    one.move?.to === other.move?.to &&
    one.move?.wanted === other.move?.wanted
  );
}

/** Remembers what the table says to each order. A `Map` would need a key to be built each time. */
export class RulingMemo {
  size = 0;
  /** By a hash of 12 bits. */
  private readonly latest = Array.from<KnownRuling | undefined>({ length: 1 << 12 });
  private readonly layout: FeltLayout;
  private readonly bets: BetMemo;

  constructor(layout: FeltLayout, bets: BetMemo) {
    this.layout = layout;
    this.bets = bets;
  }

  find(order: MemoOrder, figure: number, top: number, state: PuckState): KnownRuling {
    const { bet, kin } = order.cell;
    const kinKey = kin === undefined ? 0 : keyOfKin(kin);
    const where = order.id ^ (bet.id << 9) ^ (kinKey << 18);
    const hash = (Math.imul(where, 0x2545_f491) ^ Math.imul(figure ^ top, 0x1b87_3593)) >>> 20;
    for (let ruling = this.latest[hash]; ruling !== undefined; ruling = ruling.earlier) {
      const isSame =
        ruling.orderId === order.id &&
        ruling.fromId === bet.id &&
        ruling.figure === figure &&
        ruling.top === top &&
        ruling.kinKey === kinKey;
      if (isSame && (ruling.pucks & state.bit) !== 0) return ruling;
    }
    return this.learn(order, figure, top, state, kinKey, hash);
  }

  /** Puts an order to the engine, with only the bets that its ruling will be remembered by. */
  private learn(
    order: MemoOrder,
    figure: number,
    top: number,
    state: PuckState,
    kinKey: number,
    hash: number,
  ): KnownRuling {
    const { puck } = state;
    const { cell } = order;
    const held = [cell, ...(cell.kin ?? [])].flatMap(({ bet }) => bet.bet ?? []).sort(bySpot);
    const position = { rules: this.layout.rules, puck, bets: held };
    const { move, refusal, cost, bets } = ruleOn(position, order.intend(position, figure, top));
    const changeTo = (each: MemoCell): CellChange => {
      return { cell: each, from: each.bet, to: this.bets.find(puck, betOn(bets, each.spot)) };
    };
    const own = changeTo(cell);
    const knockOn = cell.kin?.map(changeTo).find(({ from, to }) => from !== to);
    const added = (part: keyof Expectation): number =>
      [own, knockOn].reduce(
        (sum, it) => sum + (it ? it.to.worth[part] - it.from.worth[part] : 0),
        0,
      );
    const worth = { gain: added("gain"), action: added("action") };
    return this.remember(hash, {
      orderId: order.id,
      fromId: own.from.id,
      pucks: state.bit,
      figure,
      top,
      kinKey,
      move,
      cost,
      cell,
      to: own.to,
      from: own.from,
      knockOn,
      worth: worth.gain === 0 && worth.action === 0 ? undefined : worth,
      refusal,
      earlier: this.latest[hash],
    });
  }

  /** One ruling serves for every puck that gets the same. Fewer of them stay nearer the processor. */
  private remember(hash: number, learnt: KnownRuling): KnownRuling {
    this.size++;
    for (let known = this.latest[hash]; known !== undefined; known = known.earlier) {
      if (!isSameButForPuck(known, learnt)) continue;
      known.pucks |= learnt.pucks;
      return known;
    }
    return (this.latest[hash] = learnt);
  }
}
