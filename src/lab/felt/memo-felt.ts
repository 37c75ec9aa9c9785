import {
  type Bet,
  type BetPosition,
  CATALOGUE,
  checkSpot,
  type Dice,
  type Puck,
  settleBet,
  type Spot,
} from "../../craps/index.ts";
import type { BetEnding } from "../language/syntax.ts";
import { LAB_LIMITS } from "../request.ts";
import { BetMemo, type KnownBet } from "./bet-memo.ts";
import type { Felt, Restore, Ruling } from "./felt.ts";
import type { FeltLayout, PuckState } from "./layout.ts";
import { type KnownRuling, type MemoCell, type MemoOrder, RulingMemo } from "./ruling-memo.ts";
import { type Expectation, FRACTIONAL_ZERO } from "./worth.ts";

/** The most bets, effects and rulings that a felt remembers before it starts afresh: about 20 MB. */
const MEMO_LIMIT = 60_000;

function emptyCells(layout: FeltLayout, none: KnownBet): MemoCell[] {
  const cells: MemoCell[] = [];
  for (const spot of layout.spots) {
    cells.push({ amount: 0, result: undefined, bet: none, kin: undefined, spot });
  }
  for (const [slot, cell] of cells.entries()) {
    const kin = layout.kinOf(slot).map((other) => cells[other]!);
    if (kin.length > 0) cell.kin = kin;
  }
  return cells;
}

/**
 * Asks the rules engine about one bet at a time, and only once: whole felts are too many to
 * remember, but the bets that they are made of are few.
 */
export class MemoFelt implements Felt {
  onFelt = 0;
  emptied = 0;
  net = 0;
  wagered = 0;
  expectedGain = 0;
  expectedAction = 0;
  readonly cells: readonly MemoCell[];
  private state: PuckState;
  /** For each place in a bet's `effects`, the cells that it can matter to, last first. */
  private readonly touched: (readonly MemoCell[])[];
  /** The cells that may have a result. */
  private settled: readonly MemoCell[] = [];
  /** What the bets' next roll is expected to bring: gain and action on a come-out, then on a point. */
  private readonly drift = new Float64Array(4);
  /** The rulings accepted since the last roll, and what they have added to the bets' worth. */
  private readonly moves: KnownRuling[] = [];
  private moveCount = 0;
  private movedGain = FRACTIONAL_ZERO;
  private movedAction = FRACTIONAL_ZERO;
  private memo: BetMemo;
  private rulings: RulingMemo;
  private forgotten = 0;
  private readonly layout: FeltLayout;
  private readonly limit: number;

  /** Keys and snapshots last only until the felt passes its `limit` and forgets. */
  constructor(layout: FeltLayout, limit = MEMO_LIMIT) {
    this.layout = layout;
    this.limit = limit;
    this.state = layout.opening;
    this.touched = Array.from({ length: 2 * layout.outcomes.length }, () => []);
    this.memo = this.newMemo();
    this.rulings = new RulingMemo(layout, this.memo);
    this.cells = emptyCells(layout, this.memo.none);
  }

  get puck(): Puck {
    return this.state.puck;
  }

  /** How many things it remembers. */
  get size(): number {
    return this.memo.size + this.rulings.size;
  }

  /** How many things it has asked the engine. */
  get learnt(): number {
    return this.forgotten + this.size;
  }

  /** Figures name bets by their ids, which forgetting changes, and hold dollars in 31 bits. */
  get fitsFigures(): boolean {
    return this.forgotten === 0 && this.onFelt <= LAB_LIMITS.money;
  }

  /** How many numbers `writeFigures` writes. */
  get figureCount(): number {
    return this.cells.length + this.drift.length + 4;
  }

  /** A side bet's end depends on its marks. Any other's is found by settling a working bet. */
  mayEnd(spot: Spot, puck: Puck, dice: Dice, ending: BetEnding): boolean {
    const { rules } = this.layout;
    const { family, travels } = CATALOGUE[spot.kind];
    if (family === "side" || (!travels && checkSpot(rules, spot))) return true;
    const bet: Bet = { ...spot, amount: 1, called: "on" };
    return settleBet({ rules, puck }, bet, dice).result?.type === ending;
  }

  ask(order: MemoOrder, figure: number, top: number): Ruling {
    return this.rulings.find(order, figure, top, this.state);
  }

  accept(ruling: KnownRuling): void {
    const { knockOn, worth } = ruling;
    this.put(ruling.cell, ruling.to);
    if (knockOn !== undefined) this.put(knockOn.cell, knockOn.to);
    this.onFelt += ruling.cost;
    if (worth !== undefined) {
      this.movedGain += worth.gain;
      this.movedAction += worth.action;
    }
    this.moves[this.moveCount++] = ruling;
  }

  undo(): void {
    for (let at = this.moveCount - 1; at >= 0; at--) {
      const { cell, from, knockOn, cost } = this.moves[at]!;
      this.put(cell, from);
      if (knockOn) this.put(knockOn.cell, knockOn.from);
      this.onFelt -= cost;
    }
    this.dropMoves();
  }

  roll(thrown: number): void {
    const { state } = this;
    const { isOn } = state;
    const place = (this.layout.outcomeOf[thrown]! << 1) | isOn;
    const { drift } = this;
    this.expectedGain = this.movedGain + drift[2 * isOn]!;
    this.expectedAction = this.movedAction + drift[2 * isOn + 1]!;
    const { settled } = this;
    for (let at = 0; at < settled.length; at++) settled[at]!.result = undefined;
    const cells = (this.settled = this.touched[place]!);
    let net = 0;
    let wagered = 0;
    let lifted = 0;
    // From the last cell to the first, so that a number is cleared before a come bet moves to it.
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at]!;
      if (cell.amount === 0) continue;
      const { bet } = cell;
      let effect = bet.effects[place];
      if (effect === undefined) effect = this.memo.learn(bet, state.puck, place);
      if (effect === null) continue;
      if (effect.isChanged) this.put(cell, effect.left);
      if (effect.travels !== undefined)
        this.put(this.cells[effect.travels.slot]!, effect.travels.bet);
      cell.result = effect.result;
      net += effect.net;
      wagered += effect.wagered;
      lifted += effect.lifted;
    }
    this.onFelt -= lifted;
    this.net = net;
    this.wagered = wagered;
    this.state = state.next[thrown]!;
    this.dropMoves();
    if (this.size > this.limit) this.forget();
  }

  clear(): void {
    for (const cell of this.cells) {
      this.put(cell, this.memo.none);
      cell.result = undefined;
    }
    this.state = this.layout.opening;
    this.onFelt = this.net = 0;
    this.drift.fill(0);
    this.dropMoves();
  }

  position(): BetPosition {
    const bets = this.cells.flatMap(({ bet }) => bet.bet ?? []);
    return { rules: this.layout.rules, puck: this.puck, bets };
  }

  worth(): Expectation {
    let gain = 0;
    let action = 0;
    for (const { bet } of this.cells) {
      gain += bet.worth.gain;
      action += bet.worth.action;
    }
    return { gain, action };
  }

  key(): string {
    let key = "";
    for (const { bet } of this.cells) if (bet.amount > 0) key += `${bet.id},`;
    return key;
  }

  snapshot(): Restore {
    const { cells, state, onFelt, net } = this;
    const [bets, results] = [cells.map(({ bet }) => bet), cells.map(({ result }) => result)];
    const drift = this.drift.slice();
    return () => {
      this.settled = cells;
      for (let slot = 0; slot < cells.length; slot++) {
        this.put(cells[slot]!, bets[slot]!);
        cells[slot]!.result = results[slot];
      }
      this.drift.set(drift);
      this.state = state;
      this.onFelt = onFelt;
      this.net = net;
      this.dropMoves();
    };
  }

  /** Writes down all that the next roll depends on. It is far lighter than a key and a snapshot. */
  writeFigures(figures: Float64Array, at: number): void {
    const { cells, drift } = this;
    for (let slot = 0; slot < cells.length; slot++) figures[at++] = cells[slot]!.bet.id;
    for (let part = 0; part < drift.length; part++) figures[at++] = drift[part]!;
    figures[at++] = this.state.id;
    figures[at++] = this.onFelt;
    figures[at++] = this.movedGain;
    figures[at] = this.movedAction;
  }

  /** The moves that led to the figures can't be undone, so a roll must come next. */
  readFigures(figures: Float64Array, at: number): void {
    const { cells, drift } = this;
    const { byId } = this.memo;
    for (let slot = 0; slot < cells.length; slot++) this.put(cells[slot]!, byId[figures[at++]!]!);
    for (let part = 0; part < drift.length; part++) drift[part] = figures[at++]!;
    this.state = this.layout.pucks[figures[at++]!]!;
    this.onFelt = figures[at++]! | 0;
    this.movedGain = figures[at++]!;
    this.movedAction = figures[at]!;
  }

  private put(cell: MemoCell, bet: KnownBet): void {
    const { drift } = this;
    const was = cell.bet;
    drift[0]! += bet.comeOutGain - was.comeOutGain;
    drift[1]! += bet.comeOutAction - was.comeOutAction;
    drift[2]! += bet.gain - was.gain;
    drift[3]! += bet.action - was.action;
    cell.bet = bet;
    cell.amount = bet.amount;
    if (bet.amount === 0) this.emptied = (this.emptied + 1) & 0x3fff_ffff;
  }

  private newMemo(): BetMemo {
    return new BetMemo(this.layout, (slot, place) => {
      const [known, cell] = [this.touched[place]!, this.cells[slot]!];
      if (known.includes(cell)) return;
      this.touched[place] = this.cells.filter((it) => it === cell || known.includes(it)).reverse();
    });
  }

  private dropMoves(): void {
    this.moveCount = this.movedGain = this.movedAction = 0;
  }

  /** Keeps the bets that are up, and nothing else. */
  private forget(): void {
    this.forgotten += this.size;
    this.memo = this.newMemo();
    this.rulings = new RulingMemo(this.layout, this.memo);
    this.moves.length = 0;
    for (const cell of this.cells) this.put(cell, this.memo.find(this.puck, cell.bet.bet));
  }
}
