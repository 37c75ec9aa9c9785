import { type GraphEdge, type GraphNode, TooBigError, type TransitionGraph } from "../graph.ts";
import { LAB_LIMITS } from "../request.ts";
import { DICE_WORDS, nextThrow } from "./dice.ts";
import type { SessionTracker } from "./tracker.ts";

// The fast loop runs on a flat copy of the graph, which is small enough to stay in the cache.
// Each branch has a record. It holds for money from LOW to HIGH, and leads to the node's OTHER
// records, richest first. Then come two cells for each outcome.
/** Any money from here up is in range, which saves reading both LOW and HIGH on most rolls. */
const SURE = 0;
const LOW = 1;
const HIGH = 2;
const OTHER = 3;
const NODE = 4;
/** The dollars on the felt. On credit they may reach the limit, and the branch then gets no edges. */
const ON_FELT = 5;
/** The gain and the action that are expected of the branch's roll, in two cells each. */
const GAIN = 6;
const ACTION = 8;
const HEAD = 10;
/** The first record of the node that the outcome leads to, or 0 if that is not yet known. */
const NEXT = 0;
/** The change in money in the top 16 bits, and the stakes decided in the rest. */
const DOLLARS = 1;
const EDGE = 2;
/** Where each of the 36 throws has its cells. It comes first: one array is quicker than two. */
const OFFSETS = 0;

/** Bigger rolls are left to the sampler. These two keep every sum in the loop within 31 bits. */
const MOST_DOLLARS = 0x7fff;
const LONGEST_RUN = 30_000;
const NEVER_SURE = 0x7fff_ffff;

// V8 compiles the address and length of a module's own array into a loop, where it would read
// those of a field on every turn. So a thread has one set, for the loop that `owner` names.
/** 16 MB, of which the system provides only what is written to. */
const RECORDS = new Int32Array(1 << 22);
/** The same memory, by half a record's place. With one length, they share one check of it. */
const GAINS = new Float64Array(RECORDS.buffer, 4 * GAIN, (RECORDS.length - HEAD) / 2);
const ACTIONS = new Float64Array(RECORDS.buffer, 4 * ACTION, GAINS.length);
const WORDS = DICE_WORDS;
let owner: symbol | undefined;

export class FastLoop {
  /** An outcome that the last run drew but could not play, or -1. */
  pending = -1;
  private used = 0;
  /** Where the last run ended. */
  private record = 0;
  /** By node: its first record, and how many of its branches have been copied. */
  private firsts: number[] = [];
  private copied: number[] = [];
  private readonly name = Symbol();
  private readonly size: number;
  private readonly graph: TransitionGraph;
  /** What a roll in the loop adds to the session's length. Other rolls are left to the sampler. */
  private readonly tick: number;

  constructor(graph: TransitionGraph) {
    this.graph = graph;
    this.tick = Number(graph.plan.length.of === "rolls");
    this.size = HEAD + EDGE * graph.plan.layout.outcomes.length;
  }

  /** Starts a session. No other loop may start one until it is over. */
  begin(): void {
    if (owner !== this.name) this.takeOver();
    this.pending = -1;
  }

  /** Rolls from a node until it meets an outcome with no record, and returns the node reached. */
  run(node: GraphNode, tracker: SessionTracker): GraphNode {
    if (this.copied[node.id] !== node.branches.length) this.copy(node);
    const before = tracker.rolls;
    this.follow(
      this.firsts[node.id]!,
      tracker,
      this.tick ? Math.min(tracker.left, LONGEST_RUN) : LONGEST_RUN,
    );
    tracker.left -= this.tick * (tracker.rolls - before);
    tracker.noteBust(this.tick);
    return this.graph.nodes[RECORDS[this.record + NODE]!]!;
  }

  /** As `run`, for a session that is followed in detail. */
  runInDetail(node: GraphNode, tracker: SessionTracker): GraphNode {
    if (this.copied[node.id] !== node.branches.length) this.copy(node);
    let at = this.firsts[node.id]!;
    while (tracker.left !== 0) {
      if (tracker.money < RECORDS[at + LOW]! || tracker.money > RECORDS[at + HIGH]!) {
        if (RECORDS[at + OTHER] === 0) break;
        at = RECORDS[at + OTHER]!;
        continue;
      }
      const edge = at + RECORDS[OFFSETS + nextThrow()]!;
      if (RECORDS[edge + NEXT] === 0) {
        this.pending = (edge - at - HEAD) / EDGE;
        break;
      }
      const dollars = RECORDS[edge + DOLLARS]!;
      tracker.noteBets(RECORDS[at + ON_FELT]!);
      tracker.expect(GAINS[at >> 1]!, ACTIONS[at >> 1]!);
      tracker.roll(dollars >> 16, dollars & 0xffff, this.tick);
      tracker.noteCourse();
      at = RECORDS[edge + NEXT]!;
    }
    this.record = at;
    return this.graph.nodes[RECORDS[at + NODE]!]!;
  }

  /** Records the edge for the pending outcome. */
  learn({ node, change, wagered, tick }: GraphEdge): void {
    const outcome = this.pending;
    this.pending = -1;
    if (tick !== this.tick || Math.max(Math.abs(change), wagered) > MOST_DOLLARS) return;
    if (RECORDS[this.record + ON_FELT] === LAB_LIMITS.money) return;
    const next = this.firstOf(node);
    const edge = this.record + HEAD + EDGE * outcome;
    RECORDS[edge + NEXT] = next;
    RECORDS[edge + DOLLARS] = (change << 16) | wagered;
  }

  private takeOver(): void {
    owner = this.name;
    const offsets = this.graph.plan.layout.outcomeOf.map((outcome) => HEAD + EDGE * outcome);
    RECORDS.set(offsets, OFFSETS);
    this.used = OFFSETS + offsets.length;
    this.firsts = [];
    this.copied = [];
  }

  /** The generator is that of `nextThrow`, written out so that its state stays in registers. */
  private follow(start: number, tracker: SessionTracker, most: number): void {
    let a = WORDS[0]!;
    let b = WORDS[1]!;
    let c = WORDS[2]!;
    let d = WORDS[3]!;
    let at = start | 0;
    let money = tracker.money | 0;
    let toTrough = (tracker.trough - money) | 0;
    let fromPeak = (money - tracker.peak) | 0;
    let left = most | 0;
    let allDollars = 0;
    let gain = +tracker.gain;
    let action = +tracker.action;
    while (left !== 0) {
      if (money < RECORDS[at]! && (money < RECORDS[at + LOW]! || money > RECORDS[at + HIGH]!)) {
        const other = RECORDS[at + OTHER]!;
        if (other === 0) break;
        at = other;
        continue;
      }
      const scaled = Math.imul(b, 5);
      const word = Math.imul((scaled << 7) | (scaled >>> 25), 9) >>> 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
      if (word >= 0xffff_fffc) continue;
      const edge = (at + RECORDS[OFFSETS + (word % 36)]!) | 0;
      const next = RECORDS[edge]!;
      if (next === 0) {
        this.pending = ((edge - at - HEAD) / EDGE) | 0;
        break;
      }
      gain += GAINS[at >> 1]!;
      action += ACTIONS[at >> 1]!;
      at = next;
      const dollars = RECORDS[edge | DOLLARS]!;
      const change = dollars >> 16;
      money = (money + change) | 0;
      allDollars = (allDollars + dollars) | 0;
      left = (left - 1) | 0;
      // Neither goes above 0. A branch would do that too, but the dice make it unpredictable.
      toTrough = (toTrough - change) | 0;
      toTrough &= toTrough >> 31;
      fromPeak = (fromPeak + change) | 0;
      fromPeak &= fromPeak >> 31;
    }
    WORDS[0] = a;
    WORDS[1] = b;
    WORDS[2] = c;
    WORDS[3] = d;
    // Without the changes in money, the sum is that of the stakes.
    tracker.wagered += (allDollars - ((money - tracker.money) << 16)) | 0;
    tracker.money = money;
    tracker.trough = money + toTrough;
    tracker.peak = money - fromPeak;
    tracker.gain = gain;
    tracker.action = action;
    tracker.rolls += most - left;
    this.record = at;
  }

  /** Writes a node's records afresh. None goes below the unit, so the loop ends on going bust. */
  private copy(node: GraphNode): void {
    const { unit } = this.graph.plan;
    let at = 0;
    for (const branch of node.branches.toReversed()) {
      if (branch.is !== "roll" || branch.high < unit) continue;
      const { low, high, gain, action } = branch;
      const next = at === 0 ? this.firstOf(node) : RECORDS[at + OTHER] || this.allocate(node);
      if (at !== 0) RECORDS[at + OTHER] = next;
      at = next;
      RECORDS[at + SURE] = high < LAB_LIMITS.money ? NEVER_SURE : Math.max(low, unit);
      RECORDS[at + LOW] = Math.max(low, unit);
      RECORDS[at + HIGH] = high;
      RECORDS[at + ON_FELT] = Math.min(branch.row.onFelt, LAB_LIMITS.money);
      GAINS[at >> 1] = gain;
      ACTIONS[at >> 1] = action;
      RECORDS.fill(0, at + HEAD, at + this.size);
    }
    this.copied[node.id] = node.branches.length;
  }

  private firstOf(node: GraphNode): number {
    return (this.firsts[node.id] ??= this.allocate(node));
  }

  /** Allocates a record with an empty range of money. */
  private allocate(node: GraphNode): number {
    const at = this.used;
    if (at + this.size > RECORDS.length)
      throw new TooBigError("its money can take too many values");
    this.used += this.size;
    RECORDS.set([NEVER_SURE, 1, 0, 0, node.id], at);
    return at;
  }
}
