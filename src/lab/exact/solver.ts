import { commonDivisor } from "../../craps/index.ts";
import type { MoneyCheckpoint } from "../answer.ts";
import type { Expectation } from "../felt/worth.ts";
import {
  type GraphBranch,
  type GraphNode,
  type GraphRow,
  TooBigError,
  type TransitionGraph,
} from "../graph.ts";
import { StrategyError } from "../play/session.ts";
import { checkpointsOf, coursePoint, type WeightedValues } from "../statistics.ts";
import { ChanceArray, ChancesByNode } from "./chance-array.ts";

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

/** The outcomes of a row that lead to the same place, together. */
interface Transition {
  readonly node: GraphNode;
  readonly change: number;
  readonly tick: number;
  chance: number;
}

interface RowTransitions {
  readonly transitions: readonly Transition[];
  readonly wagered: number;
}

/** A tail of less chance than this is dropped. A shooter's hand has no other end. */
const NEGLIGIBLE = { rolls: 1e-18, shooters: 1e-15 };
/** What starting on a run of cells costs, counted in cells. */
const OVERHEAD = 25;

/** A graph grows slowly if it is this far into a session, and has at most so many times the nodes of halfway. */
const STEADY = { after: 24, growth: 8 };
/** How many more rolls or shooters are looked ahead to, in judging whether the work will last. */
const LOOK_AHEAD = 200;

/** A change of money that doesn't fall on the cells as they are spaced. */
class OffGridError extends Error {
  readonly change: number;

  constructor(change: number) {
    super();
    this.change = change;
  }
}

function transitionsOf(graph: TransitionGraph, row: GraphRow): RowTransitions {
  const transitions: Transition[] = [];
  let wagered = 0;
  graph.plan.layout.outcomes.forEach(({ ways }, outcome) => {
    const { node, change, tick, wagered: stakes } = graph.edgeAt(row, outcome);
    const chance = ways / 36;
    const same = transitions.find(
      (to) => to.node === node && to.change === change && to.tick === tick,
    );
    if (same) same.chance += chance;
    else transitions.push({ node, change, tick, chance });
    wagered += chance * stakes;
  });
  return { transitions, wagered };
}

/** Carries the chance of every (node, money) forward, one roll at a time. */
class ExactSolver {
  private stopped = 0;
  private wagered = 0;
  private dropped = 0;
  private readonly live = { gain: 0, action: 0 };
  private cellsLeft: number;
  private readonly take = (cells: number): void => {
    if ((this.cellsLeft -= cells) < 0) throw new TooBigError("its money can take too many values");
  };
  /** Where a roll leads if it counts towards the session's length, and if it doesn't. */
  private readonly counted = new ChancesByNode<GraphNode>(this.take);
  private readonly uncounted = new ChancesByNode<GraphNode>(this.take);
  /** Many nodes come to the same bets once the strategy has decided, and are then rolled as one. */
  private readonly decided = new ChancesByNode<GraphRow>(this.take);
  /** Sessions that have ended and have bets to play out. */
  private readonly leaving = new ChancesByNode<GraphNode>(this.take);
  private readonly finished = new ChanceArray(this.take);
  private readonly transitionsByRow: RowTransitions[] = [];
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
    this.spacing = spacing;
    this.budget = budget;
    this.cellsLeft = budget.cells;
    this.meter = meter;
  }

  solve(): ExactSolution {
    const { length, bankroll } = this.graph.plan;
    const checkpoints = new Set(checkpointsOf(length));
    const course = [coursePoint(0, [[bankroll, 1]])];
    const now = this.counted;
    now.at(this.graph.start).set(0, 1);
    for (let done = 1; done <= length.count; done++) {
      this.advance(now, NEGLIGIBLE[length.of]);
      this.review(length.count - done);
      if (checkpoints.has(done)) course.push(coursePoint(done, this.moneyOf(now, this.leaving)));
    }
    now.drain((node, cells) => this.conclude(node, cells));
    this.advance(this.leaving, NEGLIGIBLE.shooters);
    const { stopped, wagered, live, dropped } = this;
    return { final: this.moneyOf(), stopped, wagered, live, course, dropped };
  }

  /** Gives up as soon as it is plain that the work won't last, and lets a steady graph grow on. */
  private review(left: number): void {
    const { graph, progress } = this;
    const [nodes, { work }] = [graph.nodes.length, this.meter];
    const [earlier, last] = [progress.at(-2)?.work ?? work, progress.at(-1)?.work ?? work];
    const isRising = last - work >= earlier - last;
    if (isRising && (last - work) * Math.min(left, LOOK_AHEAD) > 1.2 * work) {
      throw new TooBigError("it would take too long");
    }
    const done = progress.push({ nodes, work });
    if (done >= STEADY.after && nodes <= STEADY.growth * progress[done >> 1]!.nodes) {
      graph.limit = Math.max(graph.limit, Math.min(2 * nodes, this.budget.steadyNodes ?? 0));
    }
  }

  /** Rolls until all of `from` has ended, or has had a roll that counts. */
  private advance(from: ChancesByNode<GraphNode>, negligible: number): void {
    for (let now = from; !now.isEmpty; now = this.uncounted) {
      now.drain((node, cells) => {
        this.dropped += cells.trim(negligible);
        this.decide(node, cells);
      });
      this.decided.drain((row, cells) => this.roll(row, cells));
    }
  }

  private decide(node: GraphNode, cells: ChanceArray): void {
    this.spend(1, cells);
    this.eachBranch(node, cells, (branch, first, end) => {
      if (branch.is === "fault") throw new StrategyError(this.graph.plan, branch.fault);
      if (branch.is === "roll") {
        const into = this.decided.at(branch.row);
        if (first === cells.first && end === cells.end) into.absorb(cells);
        else into.add(cells, 1, 0, first, end);
      } else if (branch.is === "played-out") this.finished.add(cells, 1, 0, first, end);
      else this.leave(node, cells, first, end, true);
    });
  }

  private roll(row: GraphRow, cells: ChanceArray): void {
    const { transitions, wagered } = (this.transitionsByRow[row.id] ??= transitionsOf(
      this.graph,
      row,
    ));
    this.spend(transitions.length + 1, cells);
    this.wagered += wagered * cells.total(cells.first, cells.end);
    for (const { node, change, tick, chance } of transitions) {
      if (change % this.spacing !== 0) throw new OffGridError(change);
      const into = tick ? this.counted : this.uncounted;
      into.at(node).add(cells, chance, (change / this.spacing) | 0);
    }
  }

  private spend(passes: number, { first, end }: ChanceArray): void {
    this.meter.work -= passes * (end - first + OVERHEAD);
    if (this.meter.work < 0) throw new TooBigError("it would take too long");
  }

  /** Visits each run of cells that one branch covers. Money that can't occur is never asked about. */
  private eachBranch(
    node: GraphNode,
    cells: ChanceArray,
    visit: (branch: GraphBranch, first: number, end: number) => void,
  ): void {
    const { bankroll } = this.graph.plan;
    const last = cells.end;
    for (let first = cells.first; first < last;) {
      if (cells.chanceOf(first) === 0) {
        first++;
        continue;
      }
      const branch = this.graph.branchAt(node, bankroll + first * this.spacing);
      const end = Math.min(last, Math.floor((branch.high - bankroll) / this.spacing) + 1) | 0;
      visit(branch, first, end);
      first = end;
    }
  }

  /** After the last roll no bet is made, but a goal that it reached still counts. */
  private conclude(node: GraphNode, cells: ChanceArray): void {
    if (!this.graph.plan.canStop) this.leave(node, cells, cells.first, cells.end, false);
    else {
      this.eachBranch(node, cells, ({ is }, first, end) =>
        this.leave(node, cells, first, end, is === "stop"),
      );
    }
  }

  private leave(
    node: GraphNode,
    cells: ChanceArray,
    first: number,
    end: number,
    isStopped: boolean,
  ): void {
    const chance = cells.total(first, end);
    if (isStopped) this.stopped += chance;
    const { playOut } = this.graph.plan.length;
    if (!playOut) {
      this.live.gain += chance * node.worth.gain;
      this.live.action += chance * node.worth.action;
    }
    const into = playOut ? this.leaving.at(this.graph.playOutFrom(node)) : this.finished;
    into.add(cells, 1, 0, first, end);
  }

  private moneyOf(...pools: ChancesByNode<GraphNode>[]): WeightedValues {
    const sum = new ChanceArray(() => {});
    sum.add(this.finished);
    for (const pool of pools) pool.addAllTo(sum);
    const money: [number, number][] = [];
    for (let cell = sum.first; cell < sum.end; cell++) {
      const chance = sum.chanceOf(cell);
      if (chance > 0) money.push([this.graph.plan.bankroll + cell * this.spacing, chance]);
    }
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
