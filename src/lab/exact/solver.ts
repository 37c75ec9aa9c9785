import { commonDivisor } from "../../craps/index.ts";
import type { MoneyCheckpoint } from "../answer.ts";
import { type Expectation, FRACTIONAL_ZERO } from "../felt/worth.ts";
import { type GraphBranch, TooBigError, type TransitionGraph } from "../graph.ts";
import { StrategyError } from "../play/session.ts";
import { checkpointsOf, coursePoint, type WeightedValues } from "../statistics.ts";
import { ChancePool, type ChanceRun } from "./chance-pool.ts";
import { ROW, Routes, TRANSITION } from "./routes.ts";

export interface ExactSolution {
  /** Final money, with its chances. */
  readonly final: WeightedValues;
  readonly stopped: number;
  readonly wagered: number;
  /** What the bets that are left up at the end are worth beyond their face. */
  readonly live: Expectation;
  readonly course: readonly MoneyCheckpoint[];
  readonly dropped: number;
}

export interface SolverBudget {
  /** Cells added to other cells. */
  readonly work: number;
  /** Cells held at once, at 8 bytes each. */
  readonly cells: number;
  /** A higher limit for the graph, which it earns by growing slowly. */
  readonly steadyNodes?: number;
}

/** A tail of less chance than this is dropped. A shooter's hand has no other end. */
const NEGLIGIBLE = { rolls: 1e-18, shooters: 1e-15 };
/** What starting on a run of cells costs, counted in cells. */
const OVERHEAD = 25;

/** A graph grows slowly if it is this far into a session, and has at most so many times the nodes of halfway. */
const STEADY = { after: 24, growth: 8 };
/** How many more rolls or shooters are looked ahead to, in judging whether the work will last. */
const LOOK_AHEAD = 200;

/** The one place of a pool that is only a sum. */
const WHOLE = 0;

/** A change of money that doesn't fall on the cells as they are spaced. */
class OffGridError extends Error {
  readonly change: number;

  constructor(change: number) {
    super();
    this.change = change;
  }
}

/** Carries the chance of every (node, money) forward, one roll at a time. */
class ExactSolver {
  private stopped = 0;
  private wagered = 0;
  private dropped = FRACTIONAL_ZERO;
  private readonly live = { gain: 0, action: 0 };
  private readonly checkCells = (): void => {
    const { counted, uncounted, decided, leaving, finished } = this;
    const cells = counted.size + uncounted.size + decided.size + leaving.size + finished.size;
    if (cells > this.budget.cells) throw new TooBigError("its money can take too many values");
  };
  /** Where a roll leads if it counts towards the session's length, and if it doesn't. */
  private readonly counted: ChancePool = new ChancePool(this.checkCells);
  private readonly uncounted: ChancePool = new ChancePool(this.checkCells);
  /** Many nodes come to the same bets once the strategy has decided, and are then rolled as one. */
  private readonly decided: ChancePool = new ChancePool(this.checkCells);
  /** Sessions that have ended and have bets to play out. */
  private readonly leaving: ChancePool = new ChancePool(this.checkCells);
  private readonly finished: ChancePool = new ChancePool(this.checkCells);
  private readonly routes: Routes;
  private readonly graph: TransitionGraph;
  private readonly spacing: number;
  private readonly budget: SolverBudget;
  private readonly meter: { work: number };
  /** After each roll or shooter: the graph's nodes, and the work left. */
  private readonly progress: { nodes: number; work: number }[] = [];

  constructor(
    graph: TransitionGraph,
    spacing: number,
    budget: SolverBudget,
    meter: { work: number },
  ) {
    this.graph = graph;
    this.routes = new Routes(graph);
    this.spacing = spacing;
    this.budget = budget;
    this.meter = meter;
  }

  solve(): ExactSolution {
    const { length, bankroll } = this.graph.plan;
    const checkpoints = new Set(checkpointsOf(length));
    const course = [coursePoint(0, [[bankroll, 1]])];
    const now = this.counted;
    now.add(this.graph.start.id, 0, 0, 1);
    now.gather(Float64Array.of(1));
    for (let done = 1; done <= length.count; done++) {
      this.advance(now, NEGLIGIBLE[length.of]);
      this.review(length.count - done);
      if (checkpoints.has(done)) course.push(coursePoint(done, this.moneyOf(now, this.leaving)));
    }
    this.sortOut(now, (run) => this.conclude(now, run));
    this.advance(this.leaving, NEGLIGIBLE.shooters);
    const { stopped, wagered, live, dropped } = this;
    return { final: this.moneyOf(), stopped, wagered, live, course, dropped };
  }

  /** Gives up as soon as it is plain that the work won't last, and lets a steady graph grow on. */
  private review(left: number): void {
    const { graph, progress } = this;
    const nodes = graph.nodes.length;
    const done = progress.push({ nodes, work: this.meter.work });
    if (this.workToCome(left) > 1.2 * this.meter.work)
      throw new TooBigError("it would take too long");
    if (done >= STEADY.after && nodes <= STEADY.growth * progress[done >> 1]!.nodes) {
      graph.limit = Math.max(graph.limit, Math.min(2 * nodes, this.budget.steadyNodes ?? 0));
    }
  }

  /** A low estimate. Without a goal or a limit the money spreads, so the work goes on rising. */
  private workToCome(left: number): number {
    const [first, second, third] = this.progress.slice(-3);
    if (!first || !second || !third) return 0;
    const latest = second.work - third.work;
    const rise = latest - (first.work - second.work);
    if (rise < 0) return 0;
    const risesToCome = this.graph.plan.canStop ? 0 : Math.min(left / 4, 10);
    return (latest + risesToCome * rise) * Math.min(left, LOOK_AHEAD);
  }

  /** Rolls until all of `from` has ended, or has had a roll that counts. */
  private advance(from: ChancePool, negligible: number): void {
    const { counted, uncounted, decided } = this;
    for (let now = from; !now.isEmpty; now = uncounted) {
      this.sortOut(now, (run) => {
        this.dropped += now.trim(run, negligible);
        this.decide(now, run);
      });
      decided.drain((run) => this.roll(run));
      counted.gather(decided.chances);
      uncounted.gather(decided.chances);
    }
  }

  /** Empties a pool. `visit` sends each run on, to be rolled or played out, or as finished. */
  private sortOut(pool: ChancePool, visit: (run: ChanceRun) => void): void {
    pool.drain(visit);
    for (const into of [this.decided, this.leaving, this.finished]) into.gather(pool.chances);
  }

  private decide(pool: ChancePool, run: ChanceRun): void {
    this.spend(1, run);
    const { id, origin, first, end } = run;
    const row = this.routes.rowFor(id, this.moneyAt(first), this.moneyAt(end - 1));
    if (row === undefined) this.decideByBranch(pool, run);
    else this.decided.add(row, origin, first, end);
  }

  private decideByBranch(pool: ChancePool, run: ChanceRun): void {
    this.eachBranch(pool, run, (branch, first, end) => {
      if (branch.is === "roll") {
        this.routes.noteBranch(run.id, branch);
        this.decided.add(branch.row.id, run.origin, first, end);
      } else if (branch.is === "fault") throw new StrategyError(this.graph.plan, branch.fault);
      else if (branch.is === "played-out") this.finished.add(WHOLE, run.origin, first, end);
      else this.leave(pool, run, first, end, true);
    });
  }

  private roll(run: ChanceRun): void {
    const { id, origin, first, end } = run;
    const { figures } = this.routes;
    const start = this.routes.startOf(id);
    const count = figures[start + ROW.count]!;
    this.spend(count + 1, run);
    this.wagered += figures[start + ROW.wagered]! * this.decided.total(run, first, end);
    for (let each = 0, at = start + ROW.size; each < count; each++, at += TRANSITION.size) {
      const change = figures[at + TRANSITION.change]!;
      const shift = change / this.spacing;
      if (!Number.isInteger(shift)) throw new OffGridError(change);
      const into = figures[at + TRANSITION.tick] === 1 ? this.counted : this.uncounted;
      const node = figures[at + TRANSITION.node]! | 0;
      into.add(node, origin, first, end, figures[at + TRANSITION.chance], shift | 0);
    }
  }

  private moneyAt(cell: number): number {
    return this.graph.plan.bankroll + cell * this.spacing;
  }

  private spend(passes: number, { first, end }: ChanceRun): void {
    this.meter.work -= passes * (end - first + OVERHEAD);
    if (this.meter.work < 0) throw new TooBigError("it would take too long");
  }

  /** Visits the cells that each branch covers. Money that can't occur is never asked about. */
  private eachBranch(
    { chances }: ChancePool,
    run: ChanceRun,
    visit: (branch: GraphBranch, first: number, end: number) => void,
  ): void {
    const { bankroll } = this.graph.plan;
    for (let { first } = run; first < run.end;) {
      if (chances[run.origin + first] === 0) {
        first++;
        continue;
      }
      const branch = this.graph.branchAt(this.graph.nodes[run.id]!, this.moneyAt(first));
      const end = Math.min(run.end, Math.floor((branch.high - bankroll) / this.spacing) + 1) | 0;
      visit(branch, first, end);
      first = end;
    }
  }

  /** After the last roll no bet is made, but a goal that it reached still counts. */
  private conclude(pool: ChancePool, run: ChanceRun): void {
    if (!this.graph.plan.canStop) this.leave(pool, run, run.first, run.end, false);
    else
      this.eachBranch(pool, run, ({ is }, first, end) =>
        this.leave(pool, run, first, end, is === "stop"),
      );
  }

  private leave(
    pool: ChancePool,
    run: ChanceRun,
    first: number,
    end: number,
    isStopped: boolean,
  ): void {
    const { id, origin } = run;
    const chance = pool.total(run, first, end);
    if (isStopped) this.stopped += chance;
    if (this.graph.plan.length.playOut) {
      this.leaving.add(this.graph.playOutFrom(this.graph.nodes[id]!).id, origin, first, end);
    } else {
      this.live.gain += chance * this.graph.liveGains[id]!;
      this.live.action += chance * this.graph.liveActions[id]!;
      this.finished.add(WHOLE, origin, first, end);
    }
  }

  private moneyOf(...pools: ChancePool[]): WeightedValues {
    const sum = new ChancePool(() => {});
    for (const pool of [this.finished, ...pools]) {
      pool.forEach(({ origin, first, end }) => sum.add(WHOLE, origin, first, end));
      sum.gather(pool.chances);
    }
    const money: [number, number][] = [];
    sum.forEach(({ origin, first, end }) => {
      for (let cell = first; cell < end; cell++) {
        const chance = sum.chances[origin + cell]!;
        if (chance > 0) money.push([this.moneyAt(cell), chance]);
      }
    });
    return money;
  }
}

/**
 * The whole distribution, with no sampling. It may throw `TooBigError` or `StrategyError`. Cells
 * are spaced by the common divisor of the changes seen so far, so a new divisor restarts it.
 */
export function solve(graph: TransitionGraph, budget: SolverBudget): ExactSolution {
  const meter = { work: budget.work };
  for (let divisor = 0; ;) {
    try {
      return new ExactSolver(graph, divisor || Number.MAX_SAFE_INTEGER, budget, meter).solve();
    } catch (error) {
      if (!(error instanceof OffGridError)) throw error;
      divisor = Number(commonDivisor(BigInt(divisor), BigInt(error.change)));
    }
  }
}
