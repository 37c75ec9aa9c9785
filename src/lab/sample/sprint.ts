import { seedWords } from "../../core/index.ts";
import { LAB_LIMITS } from "../limits.ts";
import type { Branch, Edge, Row } from "../table/table.ts";
import type { Walk } from "./walk.ts";

// The tight loop, and the flat copy of the table that it runs on. A link joins a roll to the
// decision after it: with money from LOW to LOW + SPAN after the roll, go on to the row NEXT. Each
// row has a link for each outcome, which leads to OTHER links for other money.
const LOW = 0;
const SPAN = 1;
const CHANGE = 2;
const WAGERED = 3;
const TICK = 4;
const NEXT = 5;
const OTHER = 6;
const LINK = 8;

/** Words from here up are drawn again, so that all 36 throws are equally likely. */
const FAIR_WORDS = 2 ** 32 - (2 ** 32 % 36);

export class Sprint {
  /** Where the last run ended: the row that is being rolled against, and the outcome drawn. */
  row = 0;
  outcome = 0;
  private links = new Int32Array(1 << 12);
  /** The first links are left blank, for a run that must only draw the dice. */
  private used: number;
  private readonly starts: number[] = [];
  private readonly rowsAt = new Map<number, number>();
  private readonly words = new Int32Array(4);
  private readonly offsets: Int32Array;
  private readonly rowSize: number;

  constructor(outcomeOf: Uint8Array) {
    this.offsets = Int32Array.from(outcomeOf, (outcome) => outcome * LINK);
    this.rowSize = this.used = Math.max(...this.offsets) + LINK;
  }

  seed(seed: number, session: number): void {
    const [a, b, c, d] = seedWords(seed, session);
    const { words } = this;
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
  }

  /** Lets later runs go straight from this outcome of a row, through a branch, to its row. */
  link(from: Row, outcome: number, edge: Edge, branch: Branch & { is: "roll" }): void {
    if (Math.abs(edge.change) > LAB_LIMITS.money || edge.wagered > LAB_LIMITS.money) return;
    const next = this.startOf(branch.row);
    let at = this.startOf(from) + outcome * LINK;
    const { low, high } = branch;
    while (this.links[at + SPAN] !== 0) {
      if (this.links[at + LOW] === low) return;
      const other = this.links[at + OTHER] || this.allot(LINK);
      at = this.links[at + OTHER] = other;
    }
    this.links.set([low, high - low + 1, edge.change, edge.wagered, edge.tick, next], at);
  }

  /** Draws one roll from a row, and follows no link. */
  draw(row: Row, walk: Walk): void {
    this.follow(0, walk);
    this.row = row.id;
  }

  /** Rolls on from a row until a roll has no link, is the last or goes bust, and leaves it unplayed. */
  run(row: Row, walk: Walk): void {
    this.row = this.rowsAt.get(this.follow(this.startOf(row), walk))!;
  }

  /** The generator is core's xoshiro128**, written out so that its state stays in registers. */
  private follow(start: number, walk: Walk): number {
    const { links, offsets, words } = this;
    let a = words[0]!,
      b = words[1]!,
      c = words[2]!,
      d = words[3]!;
    let row = start | 0;
    let money = walk.money | 0,
      trough = walk.trough | 0,
      peak = walk.peak | 0,
      left = walk.left | 0;
    const floor = walk.floor | 0;
    let wagered = 0;
    let rolls = 0;
    let offset = 0;
    rolling: for (;;) {
      const scaled = Math.imul(b, 5);
      const word = Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
      if (word >= FAIR_WORDS) continue;
      offset = offsets[word % 36]!;
      let at = (row + offset) | 0;
      const after = (money + links[at + CHANGE]!) | 0;
      const leftAfter = (left - links[at + TICK]!) | 0;
      if (leftAfter === 0 || after < floor) break;
      while ((after - links[at + LOW]!) >>> 0 >= links[at + SPAN]! >>> 0) {
        at = links[at + OTHER]!;
        if (at === 0) break rolling;
      }
      money = after;
      left = leftAfter;
      wagered += links[at + WAGERED]!;
      row = links[at + NEXT]!;
      rolls = (rolls + 1) | 0;
      const fall = (money - trough) | 0;
      trough = (trough + (fall & (fall >> 31))) | 0;
      const rise = (peak - money) | 0;
      peak = (peak - (rise & (rise >> 31))) | 0;
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = d;
    walk.money = money;
    walk.trough = trough;
    walk.peak = peak;
    walk.left = left;
    walk.wagered += wagered;
    walk.rolls += rolls;
    this.outcome = offset / LINK;
    return row;
  }

  private startOf({ id }: Row): number {
    let start = this.starts[id];
    if (start === undefined) {
      this.starts[id] = start = this.allot(this.rowSize);
      this.rowsAt.set(start, id);
    }
    return start;
  }

  private allot(size: number): number {
    if (this.used + size > this.links.length) {
      const links = new Int32Array(2 * this.links.length);
      links.set(this.links);
      this.links = links;
    }
    return (this.used += size) - size;
  }
}
