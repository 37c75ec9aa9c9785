import { commonDivisor } from "../../craps/index.ts";
import type { CoursePoint } from "../answer.ts";
import { checkpointsOf, coursePoint } from "../course.ts";
import { Faulted } from "../play/faults.ts";
import type { Weighted } from "../statistics.ts";
import { type Branch, type Node, type Row, type Table, TooBig } from "../table/table.ts";
import { Cells, Pool } from "./cells.ts";

export interface Solution {
  /** Final money, with its chances. */
  readonly final: Weighted;
  readonly stopped: number;
  readonly wagered: number;
  readonly course: readonly CoursePoint[];
  readonly dropped: number;
}

export interface Budget {
  /** Cells added to other cells. */
  readonly work: number;
  /** Cells held at once, at 8 bytes each. */
  readonly cells: number;
}

/** The outcomes of a row that lead to the same place, together. */
interface Spoke {
  readonly node: Node;
  readonly change: number;
  readonly tick: number;
  chance: number;
}

interface Fan {
  readonly spokes: readonly Spoke[];
  readonly wagered: number;
}

/** A tail of less chance than this is dropped. A shooter's hand has no other end. */
const NEGLIGIBLE = { rolls: 1e-18, shooters: 1e-15 };
/** What starting on a run of cells costs, counted in cells. */
const OVERHEAD = 25;

/** A change of money that doesn't fall on the cells as they are spaced. */
class OffGrid extends Error {
  readonly change: number;

  constructor(change: number) {
    super();
    this.change = change;
  }
}

function fanOf(table: Table, row: Row): Fan {
  const spokes: Spoke[] = [];
  let wagered = 0;
  table.outcomes.forEach(({ ways }, outcome) => {
    const { node, change, tick, wagered: stakes } = table.edgeAt(row, outcome);
    const chance = ways / 36;
    const same = spokes.find((to) => to.node === node && to.change === change && to.tick === tick);
    if (same) same.chance += chance;
    else spokes.push({ node, change, tick, chance });
    wagered += chance * stakes;
  });
  return { spokes, wagered };
}

/** Carries the chance of every (node, money) forward, one roll at a time. */
class Recursion {
  private stopped = 0;
  private wagered = 0;
  private dropped = 0;
  private cellsLeft: number;
  private readonly take = (cells: number): void => {
    if ((this.cellsLeft -= cells) < 0) throw new TooBig("its money can take too many values");
  };
  /** Where a roll leads if it counts towards the session's length, and if it doesn't. */
  private readonly counted = new Pool<Node>(this.take);
  private readonly uncounted = new Pool<Node>(this.take);
  /** Many nodes come to the same bets once the strategy has decided, and are then rolled as one. */
  private readonly decided = new Pool<Row>(this.take);
  /** Sessions that have ended and have bets to play out. */
  private readonly leaving = new Pool<Node>(this.take);
  private readonly finished = new Cells(this.take);
  private readonly fans: Fan[] = [];
  private readonly table: Table;
  private readonly spacing: number;
  private readonly meter: { work: number };

  constructor(table: Table, spacing: number, cells: number, meter: { work: number }) {
    this.table = table;
    this.spacing = spacing;
    this.cellsLeft = cells;
    this.meter = meter;
  }

  solve(): Solution {
    const { length, bankroll } = this.table.plan;
    const checkpoints = new Set(checkpointsOf(length));
    const course = [coursePoint(0, [[bankroll, 1]])];
    const now = this.counted;
    now.at(this.table.start).set(0, 1);
    for (let done = 1; done <= length.count; done++) {
      this.advance(now, NEGLIGIBLE[length.of]);
      if (checkpoints.has(done)) course.push(coursePoint(done, this.moneyOf(now, this.leaving)));
    }
    now.drain((node, cells) => this.conclude(node, cells));
    this.advance(this.leaving, NEGLIGIBLE.shooters);
    const { stopped, wagered, dropped } = this;
    return { final: this.moneyOf(), stopped, wagered, course, dropped };
  }

  /** Rolls until all of `from` has ended, or has had a roll that counts. */
  private advance(from: Pool<Node>, negligible: number): void {
    for (let now = from; !now.isEmpty; now = this.uncounted) {
      now.drain((node, cells) => {
        this.dropped += cells.trim(negligible);
        this.decide(node, cells);
      });
      this.decided.drain((row, cells) => this.roll(row, cells));
    }
  }

  private decide(node: Node, cells: Cells): void {
    this.spend(1, cells);
    this.eachBranch(node, cells, (branch, first, end) => {
      if (branch.is === "fault") throw new Faulted(this.table.plan, branch.fault);
      if (branch.is === "roll") this.decided.at(branch.row).add(cells, 1, 0, first, end);
      else if (branch.is === "played-out") this.finished.add(cells, 1, 0, first, end);
      else this.leave(node, cells, first, end, true);
    });
  }

  private roll(row: Row, cells: Cells): void {
    const { spokes, wagered } = (this.fans[row.id] ??= fanOf(this.table, row));
    this.spend(spokes.length + 1, cells);
    this.wagered += wagered * cells.total(cells.first, cells.end);
    for (const { node, change, tick, chance } of spokes) {
      if (change % this.spacing !== 0) throw new OffGrid(change);
      const into = tick ? this.counted : this.uncounted;
      into.at(node).add(cells, chance, (change / this.spacing) | 0);
    }
  }

  private spend(passes: number, { first, end }: Cells): void {
    this.meter.work -= passes * (end - first + OVERHEAD);
    if (this.meter.work < 0) throw new TooBig("it would take too long");
  }

  /** Visits each run of cells that one branch covers. Money that can't occur is never asked about. */
  private eachBranch(
    node: Node,
    cells: Cells,
    visit: (branch: Branch, first: number, end: number) => void,
  ): void {
    const { bankroll } = this.table.plan;
    for (let first = cells.first; first < cells.end;) {
      if (cells.chanceOf(first) === 0) {
        first++;
        continue;
      }
      const branch = this.table.branchAt(node, bankroll + first * this.spacing);
      const end = Math.min(cells.end, Math.floor((branch.high - bankroll) / this.spacing) + 1) | 0;
      visit(branch, first, end);
      first = end;
    }
  }

  /** After the last roll no bet is made, but a goal that it reached still counts. */
  private conclude(node: Node, cells: Cells): void {
    if (!this.table.plan.canStop) this.leave(node, cells, cells.first, cells.end, false);
    else {
      this.eachBranch(node, cells, ({ is }, first, end) =>
        this.leave(node, cells, first, end, is === "stop"),
      );
    }
  }

  private leave(node: Node, cells: Cells, first: number, end: number, isStopped: boolean): void {
    if (isStopped) this.stopped += cells.total(first, end);
    const { playOut } = this.table.plan.length;
    const into = playOut ? this.leaving.at(this.table.playOutFrom(node)) : this.finished;
    into.add(cells, 1, 0, first, end);
  }

  private moneyOf(...pools: Pool<Node>[]): Weighted {
    const sum = new Cells(() => {});
    sum.add(this.finished);
    for (const pool of pools) pool.addAllTo(sum);
    const money: [number, number][] = [];
    for (let cell = sum.first; cell < sum.end; cell++) {
      const chance = sum.chanceOf(cell);
      if (chance > 0) money.push([this.table.plan.bankroll + cell * this.spacing, chance]);
    }
    return money;
  }
}

/**
 * The whole distribution, with no sampling. It may throw `TooBig` or `Faulted`. Cells are spaced
 * by the common divisor of the changes seen so far, so a new kind of change starts it again.
 */
export function solve(table: Table, budget: Budget): Solution {
  const meter = { work: budget.work };
  for (let divisor = 0; ;) {
    try {
      return new Recursion(table, divisor || Number.MAX_SAFE_INTEGER, budget.cells, meter).solve();
    } catch (error) {
      if (!(error instanceof OffGrid)) throw error;
      divisor = Number(commonDivisor(BigInt(divisor), BigInt(error.change)));
    }
  }
}
