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
import type { FeltCell, Intention } from "../felt/felt.ts";
import type { BetSpot, Order, StrategyAction } from "../language/syntax.ts";
import { cellsEnded, cellsNamed, compileAmount, type CompileScope } from "./expressions.ts";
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
import type { Player, PlayerOrder } from "./player.ts";
import type { SharedParts } from "./shared-parts.ts";

// Compiles an order to a walk over the cells that it can touch. orders.ts says what it wants on each.

/** Part of a turn. It gives false if it has ended the turn. */
export type Step = () => boolean;

type Intend = (position: BetPosition, spot: Spot, figure: number, top: number) => Intention;

/** Orders in a chain, which is quicker to walk than an array. */
interface OrderLink {
  readonly cell: FeltCell;
  readonly order: PlayerOrder;
  readonly next: OrderLink | undefined;
}

/** `role` tells apart the things that one action may want on one cell. */
function orderOn(
  shared: SharedParts,
  cell: FeltCell,
  action: StrategyAction | undefined,
  role: string,
  intend: Intend,
): PlayerOrder {
  return shared.of<PlayerOrder>(["order", cell, action, role], {
    id: shared.nextId(),
    cell,
    hasActed: false,
    wasCapped: false,
    action,
    line: action?.at.line ?? 0,
    intend: (position, figure, top) => intend(position, cell.spot, figure, top),
  });
}

function chainOf(shared: SharedParts, orders: readonly PlayerOrder[]): OrderLink | undefined {
  return orders.reduceRight<OrderLink | undefined>(
    (next, order) => shared.of(["link", order, next], { cell: order.cell, order, next }),
    undefined,
  );
}

function cellOn({ felt, plan }: Player, spot: Spot): FeltCell {
  return felt.cells[plan.layout.slotOf(spot)]!;
}

/** Keeps to the cells that an order takes in, if it is for the point or for all but the point. */
function covered(cells: readonly FeltCell[], { only }: Order, { puck }: CompileScope): FeltCell[] {
  return cells.filter(
    ({ spot }) => only === undefined || (spot.number === puck.point) === (only === "point"),
  );
}

function cellsToBet(betSpot: BetSpot, { player, puck }: CompileScope): FeltCell[] {
  const { kind, number } = betSpot;
  if (isBetKind(kind) && !isOdds(kind)) return [cellOn(player, spotAt(kind, number))];
  const named = cellsNamed(player, puck, [betSpot]);
  return isSpread(kind) ? named.filter(({ spot }) => spot.kind === "place") : named;
}

/** Odds at a table that has none are refused at once, with or without a flat bet. */
function compileNoOdds(order: StrategyAction & Placing, player: Player): Step | undefined {
  const refusal = order.on
    .filter(({ kind }) => isOdds(kind))
    .map(({ kind }) => checkSpot(player.plan.rules, { kind: isBetKind(kind) ? kind : "pass-odds" }))
    .find((refused) => refused?.error.code === "not-offered")?.error;
  return refusal && (() => player.phase !== "playing" || player.finish({ action: order, refusal }));
}

function compilePlacing(order: StrategyAction & Placing, scope: CompileScope): Step | undefined {
  const { player, shared } = scope;
  const { size } = order;
  const first = chainOf(
    shared,
    order.on.flatMap((betSpot) =>
      covered(cellsToBet(betSpot, scope), order, scope).map((cell) =>
        orderOn(shared, cell, order, betSpot.kind, (position, spot, figure) =>
          place(order, betSpot.kind, position, spot, figure),
        ),
      ),
    ),
  );
  if (!first) return undefined;
  const sizeNow = size.is === "max" || size.is === "times" ? 0 : compileAmount(size, scope);
  const replaces = order.is === "set";
  const { felt } = player;
  let allUpAt = -1;
  return shared.of(["placing", first, sizeNow], () => {
    if (allUpAt === felt.emptied) return true;
    let link: OrderLink | undefined = first;
    if (!replaces) while (link !== undefined && link.cell.amount !== 0) link = link.next;
    if (link === undefined) allUpAt = felt.emptied;
    if (link === undefined || player.phase !== "playing") return true;
    const figure = typeof sizeNow === "number" ? sizeNow : sizeNow();
    for (; link !== undefined; link = link.next) {
      if ((link.cell.amount === 0 || replaces) && !player.carryOut(link.order, figure, 0))
        return false;
    }
    return true;
  });
}

function usesWinnings({ is, style }: Adjustment): boolean {
  return is === "press" && (style === "power" || style === "parlay");
}

/** "Winners" won on the last roll and stayed up. A parlay takes in those handed back too. */
function cellsChosen(
  { on, style }: Adjustment,
  { player, puck }: CompileScope,
): readonly FeltCell[] {
  const { cells } = player.felt;
  if (on !== "winners") return on.length === 0 ? cells : cellsNamed(player, puck, on);
  return cells.filter(({ spot }) => style === "parlay" || CATALOGUE[spot.kind].staysAfterWin);
}

const ADJUSTERS = { press, down: cut, on: call, off: call };

function compileAdjustment(
  order: StrategyAction & Adjustment,
  scope: CompileScope,
): Step | undefined {
  const { player, shared } = scope;
  const addsWinnings = usesWinnings(order);
  const needsWin = addsWinnings || order.on === "winners";
  const cells = covered(cellsChosen(order, scope), order, scope);
  // Odds come last among the bets. They go down first, or they would have gone with their flat bet.
  if (order.is === "down") cells.reverse();
  const first = chainOf(
    shared,
    (needsWin ? cellsEnded(cells, "won", scope) : cells).map((cell) =>
      orderOn(shared, cell, order, "", (...given) => ADJUSTERS[order.is](order, ...given)),
    ),
  );
  if (!first) return undefined;
  const byNow = order.by ? compileAmount(order.by, scope) : 0;
  const topNow = order.upTo ? compileAmount(order.upTo, scope) : 0;
  const raises = order.is === "press";
  return shared.of(["adjustment", first, byNow, topNow], () => {
    if (player.phase !== "playing" && raises) return true;
    const by = typeof byNow === "number" ? byNow : byNow();
    const top = typeof topNow === "number" ? topNow : topNow();
    for (let link: OrderLink | undefined = first; link !== undefined; link = link.next) {
      const { amount, result } = link.cell;
      if (needsWin ? result?.type !== "won" : amount === 0) continue;
      const figure = addsWinnings && result ? result.bet.amount + result.net : by;
      if (!player.carryOut(link.order, figure, top)) return false;
    }
    return true;
  });
}

/** Each bet goes to the first spot that was free. One with nowhere to go only comes down. */
function compileMove(order: StrategyAction & { is: "move" }, scope: CompileScope): Step {
  const { player, shared } = scope;
  const from = covered(cellsNamed(player, scope.puck, order.on), order, scope).map((cell) =>
    orderOn(shared, cell, order, "from", (_, spot) => ({ spot, to: 0 })),
  );
  const to = order.to.map((spot) => orderOn(shared, cellOn(player, spot), order, "to", arrive));
  const isHeld = ({ cell }: PlayerOrder): boolean => cell.amount !== 0;
  return () => {
    if (player.phase !== "playing" || !from.some(isHeld)) return true;
    const free = to.filter((each) => !isHeld(each));
    return from.filter(isHeld).every((leaving, at) => {
      const dollars = dollarsMoved(leaving.cell.spot, leaving.cell.amount);
      const arriving = free[at];
      return player.carryOut(leaving, 0, 0) && (!arriving || player.carryOut(arriving, dollars, 0));
    });
  };
}

/** Gives nothing for an order that can do nothing in this situation. */
export function compileOrder(order: StrategyAction & Order, scope: CompileScope): Step | undefined {
  if ("size" in order) return compileNoOdds(order, scope.player) ?? compilePlacing(order, scope);
  return order.is === "move" ? compileMove(order, scope) : compileAdjustment(order, scope);
}

/** A turn of playing out. `hasRolled` says whether there has been a roll since the session ended. */
export function compilePlayOut(
  player: Player,
  shared: SharedParts,
  hasRolled: () => boolean,
): Step {
  const orders = player.felt.cells.map((cell) =>
    orderOn(shared, cell, undefined, "", (position, spot, won) =>
      clearDecided(position, spot, won === 1),
    ),
  );
  return () =>
    orders.every((order) => {
      const { amount, result } = order.cell;
      const hasWon = result?.type === "won" && result.stays && hasRolled();
      return amount === 0 || player.carryOut(order, Number(hasWon), 0);
    });
}
