import {
  type BetPosition,
  CATALOGUE,
  checkSpot,
  isBetKind,
  isOdds,
  isSpread,
  type Spot,
  spotAt,
} from "../../craps/index.ts";
import type { Intention, SpotOrder } from "../felt/felt.ts";
import type { FeltLayout } from "../felt/layout.ts";
import type { BetSpot, Order, StrategyAction } from "../language/syntax.ts";
import { asClosure, compileAmount, type CompileScope, slotsEnded } from "./expressions.ts";
import {
  type Adjustment,
  arrive,
  call,
  clearDecided,
  cut,
  dollarsMoved,
  place,
  type Placing,
  press,
} from "./orders.ts";
import type { Player } from "./player.ts";
import { slotsNamed } from "./situation.ts";

// Compiles an order to a walk over the slots that it can touch. orders.ts says what it wants on each.

/** Part of a turn. It gives false if it has ended the turn. */
export type Step = () => boolean;

type Intend = (position: BetPosition, spot: Spot, figure: number, top: number) => Intention;

/** Makes each `SpotOrder` once, so that every situation shares what the felt has learnt of it. */
export class SpotOrders {
  private count = 0;
  private readonly made = new Map<Order | undefined, Map<string, SpotOrder>>();
  private readonly layout: FeltLayout;

  constructor(layout: FeltLayout) {
    this.layout = layout;
  }

  /** `part` tells apart the things that one order may want on one slot. */
  on(slot: number, order: Order | undefined, part: string, intend: Intend): SpotOrder {
    const ofOrder = this.made.get(order) ?? new Map<string, SpotOrder>();
    const spot = this.layout.spots[slot]!;
    const key = `${slot} ${part}`;
    const spotOrder = ofOrder.get(key) ?? {
      id: ++this.count,
      slot,
      intend: (position, figure, top) => intend(position, spot, figure, top),
    };
    this.made.set(order, ofOrder.set(key, spotOrder));
    return spotOrder;
  }
}

export interface OrderScope extends CompileScope {
  readonly spotOrders: SpotOrders;
}

/** Keeps to the slots that an order takes in, if it is for the point or for all but the point. */
function covered(slots: number[], { only }: Order, { player, puck }: CompileScope): number[] {
  const { spots } = player.plan.layout;
  const isPoint = (slot: number): boolean => spots[slot]!.number === puck.point;
  return slots.filter((slot) => only === undefined || isPoint(slot) === (only === "point"));
}

function slotsToBet(betSpot: BetSpot, { player, puck }: CompileScope): number[] {
  const { layout } = player.plan;
  const { kind, number } = betSpot;
  if (isBetKind(kind) && !isOdds(kind)) return [layout.slotOf(spotAt(kind, number))];
  const named = slotsNamed(layout, puck, [betSpot]);
  return isSpread(kind) ? named.filter((slot) => layout.spots[slot]!.kind === "place") : named;
}

/** Odds at a table that has none are refused at once, with or without a flat bet. */
function compileNoOdds(order: StrategyAction & Placing, player: Player): Step | undefined {
  const refusal = order.on
    .filter(({ kind }) => isOdds(kind))
    .map(({ kind }) => checkSpot(player.plan.rules, { kind: isBetKind(kind) ? kind : "pass-odds" }))
    .find((refused) => refused?.error.code === "not-offered")?.error;
  return refusal && (() => player.phase !== "playing" || player.finish({ action: order, refusal }));
}

function compilePlacing(order: StrategyAction & Placing, scope: OrderScope): Step | undefined {
  const { player, spotOrders } = scope;
  const { felt } = player;
  const { size } = order;
  const orders = order.on.flatMap((betSpot) =>
    covered(slotsToBet(betSpot, scope), order, scope).map((slot) =>
      spotOrders.on(slot, order, betSpot.kind, (position, spot, figure) =>
        place(order, betSpot.kind, position, spot, figure),
      ),
    ),
  );
  if (orders.length === 0) return undefined;
  const sizeNow = asClosure(
    size.is === "max" || size.is === "times" ? 0 : compileAmount(size, scope),
  );
  const replaces = order.is === "set";
  return () => {
    if (player.phase !== "playing") return true;
    let figure: number | undefined;
    for (let at = 0; at < orders.length; at++) {
      const each = orders[at]!;
      if (!replaces && felt.amountOn(each.slot) !== 0) continue;
      if (!player.carryOut(each, (figure ??= sizeNow()), 0, order)) return false;
    }
    return true;
  };
}

function usesWinnings({ is, style }: Adjustment): boolean {
  return is === "press" && (style === "power" || style === "parlay");
}

/** "Winners" won on the last roll and stayed up. A parlay takes in those handed back too. */
function slotsToAdjust(order: Adjustment, scope: CompileScope): number[] {
  const { layout } = scope.player.plan;
  const { on, style } = order;
  const isAny = on === "winners" ? style === "parlay" : on.length === 0;
  const named = isAny
    ? [...layout.spots.keys()]
    : on === "winners"
      ? layout.slotsWhere(({ kind }) => CATALOGUE[kind].staysAfterWin === true)
      : slotsNamed(layout, scope.puck, on);
  const slots = covered(named, order, scope);
  // Odds come last among the bets. They go down first, or they would have gone with their flat bet.
  if (order.is === "down") slots.reverse();
  return on === "winners" || usesWinnings(order) ? slotsEnded(slots, "won", scope) : slots;
}

const ADJUSTERS = { press, down: cut, on: call, off: call };

function compileAdjustment(
  order: StrategyAction & Adjustment,
  scope: OrderScope,
): Step | undefined {
  const { player, spotOrders } = scope;
  const { felt } = player;
  const orders = slotsToAdjust(order, scope).map((slot) =>
    spotOrders.on(slot, order, "", (...given) => ADJUSTERS[order.is](order, ...given)),
  );
  if (orders.length === 0) return undefined;
  const byNow = order.by && asClosure(compileAmount(order.by, scope));
  const topNow = order.upTo && asClosure(compileAmount(order.upTo, scope));
  const addsWinnings = usesWinnings(order);
  const needsWin = addsWinnings || order.on === "winners";
  const raises = order.is === "press";
  return () => {
    if (raises && player.phase !== "playing") return true;
    const by = byNow ? byNow() : 0;
    const top = topNow ? topNow() : 0;
    for (let at = 0; at < orders.length; at++) {
      const each = orders[at]!;
      let figure = by;
      if (needsWin) {
        const result = felt.resultOn(each.slot);
        if (result?.type !== "won") continue;
        if (addsWinnings) figure = result.bet.amount + result.net;
      } else if (felt.amountOn(each.slot) === 0) continue;
      if (!player.carryOut(each, figure, top, order)) return false;
    }
    return true;
  };
}

/** Each bet goes to the first spot that was free. One with nowhere to go only comes down. */
function compileMove(order: StrategyAction & { is: "move" }, scope: OrderScope): Step {
  const { player, spotOrders } = scope;
  const { felt } = player;
  const { layout } = player.plan;
  const from = covered(slotsNamed(layout, scope.puck, order.on), order, scope).map((slot) =>
    spotOrders.on(slot, order, "from", (_, spot) => ({ spot, to: 0 })),
  );
  const to = order.to.map((spot) => spotOrders.on(layout.slotOf(spot), order, "to", arrive));
  const isHeld = ({ slot }: SpotOrder): boolean => felt.amountOn(slot) !== 0;
  return () => {
    if (player.phase !== "playing" || !from.some(isHeld)) return true;
    const free = to.filter((each) => !isHeld(each));
    return from.filter(isHeld).every((leaving, at) => {
      const dollars = dollarsMoved(layout.spots[leaving.slot]!, felt.amountOn(leaving.slot));
      const arriving = free[at];
      if (!player.carryOut(leaving, 0, 0, order)) return false;
      return !arriving || player.carryOut(arriving, dollars, 0, order);
    });
  };
}

/** Gives nothing for an order that can do nothing in this situation. */
export function compileOrder(order: StrategyAction & Order, scope: OrderScope): Step | undefined {
  if ("size" in order) return compileNoOdds(order, scope.player) ?? compilePlacing(order, scope);
  return order.is === "move" ? compileMove(order, scope) : compileAdjustment(order, scope);
}

/** A turn of playing out. `hasRolled` says whether there has been a roll since the session ended. */
export function compilePlayOut(
  player: Player,
  spotOrders: SpotOrders,
  hasRolled: () => boolean,
): Step {
  const { felt } = player;
  const orders = player.plan.layout.spots.map((_, slot) =>
    spotOrders.on(slot, undefined, "", (position, spot, won) =>
      clearDecided(position, spot, won === 1),
    ),
  );
  return () =>
    orders.every((each) => {
      if (felt.amountOn(each.slot) === 0) return true;
      const result = hasRolled() ? felt.resultOn(each.slot) : undefined;
      return player.carryOut(each, Number(result?.type === "won" && result.stays), 0);
    });
}
