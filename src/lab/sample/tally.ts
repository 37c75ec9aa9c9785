import type { SessionPlan } from "../play/plan.ts";
import { joinLines, type LineRecord } from "../play/player.ts";
import type { SessionTracker } from "./tracker.ts";

/** Each value that was seen, with how often. */
export type Counts = Map<number, number>;

/** Counts as they leave a worker. A map from every job would fill the caller's heap with litter. */
interface PackedCounts {
  /** How often each value from `least` up was seen. */
  readonly near: Int32Array;
  readonly least: number;
  readonly far: Counts;
}

/** Values are kept to this many bits: exact to 16,384, and to 1 part in 8,192 beyond. */
const SIGNIFICANT_BITS = 14;

/** Rounding far values bounds a histogram's size, however many sessions it holds. */
function coarse(value: number): number {
  const spareBits = 32 - Math.clz32(Math.abs(value) / 2 ** SIGNIFICANT_BITS);
  return spareBits > 0 ? Math.trunc(value / 2 ** spareBits) * 2 ** spareBits : value;
}

/** Counts whole numbers: those that it keeps exactly in an array, and the rest in a map. */
class Histogram {
  /** `near` holds the values from `-reach` up to `reach`, and widens as they call for it. */
  private reach = 256;
  private near = new Int32Array(2 * this.reach);
  private far: Counts = new Map();

  add(value: number): void {
    if (value >= -this.reach && value < this.reach) this.near[value + this.reach]!++;
    else if (Math.abs(value) >= 1 << SIGNIFICANT_BITS) addCount(this.far, coarse(value), 1);
    else {
      this.widen();
      this.add(value);
    }
  }

  /** Gives its counts, and starts again with none. */
  take(): PackedCounts {
    const { near, far, reach } = this;
    let [first, end] = [0, near.length];
    while (first < end && near[first] === 0) first++;
    while (first < end && near[end - 1] === 0) end--;
    const taken = { near: near.slice(first, end), least: first - reach, far };
    near.fill(0, first, end);
    this.far = new Map();
    return taken;
  }

  private widen(): void {
    const near = new Int32Array(2 * this.near.length);
    near.set(this.near, this.reach);
    this.near = near;
    this.reach *= 2;
  }
}

function addCount(counts: Counts, value: number, count: number): void {
  counts.set(value, (counts.get(value) ?? 0) + count);
}

function addCounts(sum: Counts, { near, least, far }: PackedCounts): void {
  far.forEach((count, value) => addCount(sum, value, count));
  for (let at = 0; at < near.length; at++) if (near[at]! > 0) addCount(sum, least + at, near[at]!);
}

/** The figures of which only means and variances are wanted. `product` is gain times action. */
const SUMS = [
  "gain",
  "action",
  "gainSquared",
  "actionSquared",
  "product",
  "liveGain",
  "liveAction",
  "wagered",
  "wageredSquared",
] as const;
export type SessionSums<Sum> = Record<(typeof SUMS)[number], Sum>;

/** Each job's sums are rounded to whole numbers of so many parts of a dollar. */
const PARTS = 2 ** 40;

function mapSums<From, To>(sums: SessionSums<From>, change: (sum: From) => To): SessionSums<To> {
  return Object.fromEntries(SUMS.map((key) => [key, change(sums[key])])) as SessionSums<To>;
}

/** The sums for an average session. */
export function meansOf({ sums, sessions }: SampleTally): SessionSums<number> {
  return mapSums(sums, (sum) => Number(sum) / PARTS / sessions);
}

/** What some sessions came to. It is all whole numbers, so the order of adding can't matter. */
export interface SampleTally<Spread = Counts> {
  sessions: number;
  rolls: number;
  bust: number;
  ahead: number;
  stopped: number;
  profitSum: bigint;
  readonly sums: SessionSums<bigint>;
  readonly profit: Spread;
  readonly dip: Spread;
  readonly peak: Spread;
  readonly timeToBust: Spread;
  /** Of the sessions followed in detail: the bankroll that each used, and its profit over time. */
  readonly used: Spread;
  readonly course: Spread[];
  lines: LineRecord;
}

export type JobTally = SampleTally<PackedCounts>;

const HISTOGRAMS = ["profit", "dip", "peak", "timeToBust", "used"] as const;

/** A job's tally in the form that is read, and added to. */
export function unpacked(tally: JobTally): SampleTally {
  const countsOf = (packed: PackedCounts): Counts => {
    const counts: Counts = new Map();
    addCounts(counts, packed);
    return counts;
  };
  return {
    ...tally,
    profit: countsOf(tally.profit),
    dip: countsOf(tally.dip),
    peak: countsOf(tally.peak),
    timeToBust: countsOf(tally.timeToBust),
    used: countsOf(tally.used),
    course: tally.course.map(countsOf),
  };
}

export function addTally(sum: SampleTally, more: JobTally): void {
  for (const key of ["sessions", "rolls", "bust", "ahead", "stopped"] as const)
    sum[key] += more[key];
  sum.profitSum += more.profitSum;
  for (const key of SUMS) sum.sums[key] += more.sums[key];
  for (const key of HISTOGRAMS) addCounts(sum[key], more[key]);
  more.course.forEach((counts, at) => addCounts((sum.course[at] ??= new Map()), counts));
  sum.lines = joinLines([sum.lines, more.lines]);
}

/** Gathers sessions into a tally, in memory that doesn't grow with their number. */
export class TallyAccumulator {
  private sessions = 0;
  private rolls = 0;
  private bust = 0;
  private ahead = 0;
  private stopped = 0;
  private profitSum = 0;
  private readonly sums: SessionSums<number> = {
    gain: 0,
    action: 0,
    gainSquared: 0,
    actionSquared: 0,
    product: 0,
    liveGain: 0,
    liveAction: 0,
    wagered: 0,
    wageredSquared: 0,
  };
  private readonly profit = new Histogram();
  private readonly dip = new Histogram();
  private readonly peak = new Histogram();
  private readonly timeToBust = new Histogram();
  private readonly used = new Histogram();
  private readonly course: Histogram[] = [];
  private readonly plan: SessionPlan;

  constructor(plan: SessionPlan) {
    this.plan = plan;
  }

  add(tracker: SessionTracker, inDetail: boolean): void {
    const { bankroll, unit } = this.plan;
    const profit = tracker.money - bankroll;
    this.sessions++;
    this.rolls += tracker.rolls;
    this.ahead += Number(profit > 0);
    this.stopped += Number(tracker.stopped);
    this.profitSum += profit;
    this.addSums(tracker);
    this.profit.add(profit);
    this.dip.add(bankroll - tracker.trough);
    this.peak.add(tracker.peak - bankroll);
    if (tracker.money < unit) {
      this.bust++;
      this.timeToBust.add(tracker.bustAt);
    }
    if (inDetail) this.addDetail(tracker);
  }

  private addSums({ gain, action, liveGain, liveAction, wagered }: SessionTracker): void {
    const { sums } = this;
    sums.gain += gain;
    sums.action += action;
    sums.gainSquared += gain * gain;
    sums.actionSquared += action * action;
    sums.product += gain * action;
    sums.liveGain += liveGain;
    sums.liveAction += liveAction;
    sums.wagered += wagered;
    sums.wageredSquared += wagered * wagered;
  }

  /** Apart from `add`, where its closure would cost every session an allocation. */
  private addDetail(tracker: SessionTracker): void {
    const { bankroll } = this.plan;
    this.used.add(bankroll - tracker.leastRack);
    tracker.course.forEach((money, at) =>
      (this.course[at] ??= new Histogram()).add(money - bankroll),
    );
  }

  /** Gives its tally, and starts again with no sessions. */
  take(...lines: LineRecord[]): JobTally {
    const { sessions, rolls, bust, ahead, stopped } = this;
    const tally = {
      sessions,
      rolls,
      bust,
      ahead,
      stopped,
      profitSum: BigInt(this.profitSum),
      sums: mapSums(this.sums, (sum) => BigInt(Math.round(sum * PARTS))),
      profit: this.profit.take(),
      dip: this.dip.take(),
      peak: this.peak.take(),
      timeToBust: this.timeToBust.take(),
      used: this.used.take(),
      course: this.course.splice(0).map((histogram) => histogram.take()),
      lines: joinLines(lines),
    };
    this.sessions = this.rolls = this.bust = this.ahead = this.stopped = this.profitSum = 0;
    for (const key of SUMS) this.sums[key] = 0;
    return tally;
  }
}
