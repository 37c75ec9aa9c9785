import type { MemoFelt } from "../felt/memo-felt.ts";
import type { Player } from "../play/player.ts";

export const UNKNOWN = -1;

/** A standing is kept when it is met this often, so that rare ones don't take up the room. */
const MEETINGS = 16;
const HASH_BITS = 18;
/** 4 MB. */
const MOST_FIGURES = 1 << 19;

function hashOf(figures: Float64Array): number {
  let hash = 0;
  for (let at = 0; at < figures.length; at++) {
    hash = Math.imul(hash ^ (hash >>> 15) ^ (figures[at]! * 1024), 0x2c1b_3c6d);
  }
  return hash >>> (32 - HASH_BITS);
}

/**
 * Numbers the usual standings of a strategy, from 0. A standing is all that the next roll depends
 * on once the strategy has decided: the puck, the bets and its memory, but no money.
 */
export class Standings {
  /** The most that it keeps. */
  readonly limit: number;
  /** The figures of the present standing, and of all those kept, end to end. */
  private readonly present: Float64Array;
  private readonly kept: Float64Array;
  private count = 0;
  /** The one standing kept for each hash. Until there is one, minus the meetings still needed. */
  private readonly byHash = new Int16Array(1 << HASH_BITS).fill(-MEETINGS);
  private readonly player: Player;
  private readonly felt: MemoFelt;

  constructor(player: Player, felt: MemoFelt, most: number) {
    this.present = new Float64Array(felt.figureCount + player.figureCount);
    this.limit = Math.min(most, Math.floor(MOST_FIGURES / this.present.length));
    this.kept = new Float64Array(this.limit * this.present.length);
    this.player = player;
    this.felt = felt;
  }

  /** The number of the present standing, or `UNKNOWN`. */
  find(): number {
    const { present, felt, player } = this;
    if (!felt.fitsFigures || !player.fitsFigures) return UNKNOWN;
    felt.writeFigures(present, 0);
    player.writeFigures(present, felt.figureCount);
    const hash = hashOf(present);
    const known = this.byHash[hash]!;
    if (known >= 0) return this.isPresent(known) ? known : UNKNOWN;
    if (this.count === this.limit || ++this.byHash[hash]! < 0) return UNKNOWN;
    this.kept.set(present, this.count * present.length);
    return (this.byHash[hash] = this.count++);
  }

  /** Puts the strategy back as it stood. It must roll next. */
  restore(standing: number): void {
    const { kept, felt } = this;
    const start = standing * this.present.length;
    felt.readFigures(kept, start);
    this.player.readFigures(kept, start + felt.figureCount);
  }

  private isPresent(standing: number): boolean {
    const { present, kept } = this;
    const start = standing * present.length;
    for (let at = 0; at < present.length; at++) if (kept[start + at] !== present[at]) return false;
    return true;
  }
}
