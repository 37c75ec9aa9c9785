import type { MemoFelt } from "../felt/memo-felt.ts";
import type { CompiledStrategy } from "../play/compiled-strategy.ts";
import { nextThrow } from "./dice.ts";
import { Standings, UNKNOWN } from "./standings.ts";
import type { SessionTracker } from "./tracker.ts";

// A turn here is a roll and the decision after it, which lead from one standing to the next. The
// time goes in waiting for memory, so each standing's row is kept to about one line of the cache.
/** A row starts with the gain and the action that are expected of its roll, in two cells each. */
const ON_FELT = 4;
/** Then comes a cell for each outcome's turn. */
const HEAD = 5;
/** A turn's cell has the standing that it leads to in its top half, and its effect in the other. */
const HALF = 16;
const MOST_NUMBERED = (1 << HALF) - 1;

/** More would fall out of the cache, and then be no quicker to look up than to play. */
const MOST_STANDINGS = 1 << 14;
/** Cells after the rows, for outcomes that go differently with other money. */
const SPARE_CELLS = 1 << 16;
/** How many turns are kept for one outcome, since they are tried one by one. */
const MOST_RANGES = 8;

/** What a turn does to the money. It holds if the roll leaves from `low` to `high`. */
interface TurnEffect {
  readonly low: number;
  readonly high: number;
  readonly change: number;
  readonly wagered: number;
  readonly tick: number;
}

/** The effect of an empty cell, which holds for no money. */
const NO_EFFECT: TurnEffect = { low: 1, high: 0, change: 0, wagered: 0, tick: 0 };

function holds({ low, high, change }: TurnEffect, money: number): boolean {
  return money + change >= low && money + change <= high;
}

/**
 * Remembers the turns that a compiled strategy plays most, so that a session can run through them
 * without it. Unlike the graph it needn't hold them all: the strategy takes over wherever it ends.
 */
export class TurnMemo {
  /** How many rolls it has played. */
  rolls = 0;
  /** The standing from which the strategy is now playing a turn, and that turn's throw. */
  private from = UNKNOWN;
  private thrown = 0;
  private nextSpare: number;
  private readonly rowSize: number;
  /** Where each of the 36 throws has its cell in a row. */
  private readonly offsets: Uint8Array;
  private readonly cells: Int32Array;
  /** The same memory, by half a row's place. */
  private readonly expected: Float64Array;
  /** For each cell, the place of the next one to try, or 0. */
  private readonly others: Int32Array;
  private readonly effects = [NO_EFFECT];
  private readonly effectsByKey = new Map<string, number>();
  private readonly standings: Standings;
  private readonly strategy: CompiledStrategy;

  constructor(strategy: CompiledStrategy, felt: MemoFelt, mostStandings = MOST_STANDINGS) {
    const { outcomes, outcomeOf } = strategy.plan.layout;
    this.strategy = strategy;
    this.standings = new Standings(strategy.player, felt, mostStandings);
    this.rowSize = 2 * Math.ceil((HEAD + outcomes.length) / 2);
    this.offsets = outcomeOf.map((outcome) => HEAD + outcome);
    this.nextSpare = this.rowSize * this.standings.limit;
    this.cells = new Int32Array(this.nextSpare + SPARE_CELLS);
    this.expected = new Float64Array(this.cells.buffer);
    this.others = new Int32Array(this.cells.length);
  }

  begin(): void {
    this.from = UNKNOWN;
  }

  /**
   * Call it when the strategy has decided; `tick` is that of the roll before. It plays the turns
   * that it knows, leaves the strategy where they lead, and gives the throw to be played there.
   */
  skipAhead(tracker: SessionTracker, tick: number, inDetail: boolean): number {
    const { felt } = this.strategy;
    const isOnTrack = this.from !== UNKNOWN;
    // Once it has lost track, it looks again only as a hand starts, where it knows most.
    const here = isOnTrack || felt.puck.newShooter ? this.standings.find() : UNKNOWN;
    if (here === UNKNOWN) {
      this.from = UNKNOWN;
      return nextThrow();
    }
    this.cells[here * this.rowSize + ON_FELT] = felt.onFelt;
    if (isOnTrack) this.learn(here, tick, tracker.spentBelow);
    const before = tracker.rolls;
    this.follow(here, tracker, inDetail);
    this.rolls += tracker.rolls - before;
    if (this.from !== here) this.standings.restore(this.from);
    return this.thrown;
  }

  /** A session's last roll is left to the strategy, as no decision comes after it. */
  private follow(start: number, tracker: SessionTracker, inDetail: boolean): void {
    const { cells, expected, others, effects, offsets, rowSize } = this;
    for (let standing = start; ;) {
      const row = standing * rowSize;
      const thrown = nextThrow();
      let at = row + offsets[thrown]!;
      let effect = effects[cells[at]! & MOST_NUMBERED]!;
      while (!holds(effect, tracker.money) && (at = others[at]!) !== 0) {
        effect = effects[cells[at]! & MOST_NUMBERED]!;
      }
      if (at === 0 || tracker.left === effect.tick) {
        this.from = standing;
        this.thrown = thrown;
        return;
      }
      if (inDetail) tracker.noteBets(cells[row + ON_FELT]!);
      tracker.expect(expected[row >> 1]!, expected[(row >> 1) + 1]!);
      tracker.roll(effect.change, effect.wagered, effect.tick);
      if (inDetail) tracker.noteCourse();
      standing = cells[at]! >>> HALF;
    }
  }

  /** Records the turn that the strategy has just played. A session ends with less than `least`. */
  private learn(next: number, tick: number, least: number): void {
    if (this.effects.length > MOST_NUMBERED) return;
    const row = this.from * this.rowSize;
    const at = this.freeCell(row + this.offsets[this.thrown]!);
    if (at === 0) return;
    const { felt, player } = this.strategy;
    const { net: change, wagered } = felt;
    const effect = { low: Math.max(player.low, least), high: player.high, change, wagered, tick };
    this.cells[at] = (next << HALF) | this.numberOf(effect);
    this.expected[row >> 1] = felt.expectedGain;
    this.expected[(row >> 1) + 1] = felt.expectedAction;
  }

  /** A place for one more turn of an outcome, or 0 if there is none. */
  private freeCell(first: number): number {
    const { cells, others } = this;
    if (cells[first] === 0) return first;
    let last = first;
    let ranges = 1;
    for (; others[last] !== 0; ranges++) last = others[last]!;
    if (ranges === MOST_RANGES || this.nextSpare === cells.length) return 0;
    return (others[last] = this.nextSpare++);
  }

  private numberOf(effect: TurnEffect): number {
    const key = `${effect.low} ${effect.high} ${effect.change} ${effect.wagered} ${effect.tick}`;
    const known = this.effectsByKey.get(key);
    if (known !== undefined) return known;
    this.effectsByKey.set(key, this.effects.length);
    return this.effects.push(effect) - 1;
  }
}
