import { onTable } from "../../craps/index.ts";
import { Faulted } from "../play/faults.ts";
import type { Plan } from "../play/plan.ts";
import { type Node, type Row, Table, TooBig } from "../table/table.ts";
import { EngineWalker } from "./engine-walker.ts";
import { Sprint } from "./sprint.ts";
import type { Walk, Walker } from "./walk.ts";

/** The most nodes that a table for sampling may hold, which is about 40 MB. */
const NODE_LIMIT = 20_000;

/** Plays sessions on the table, in the tight loop wherever it has been before. */
export class TableWalker implements Walker {
  readonly table: Table;
  /** How many sessions found the table full, and were played on the engine instead. */
  overflows = 0;
  private readonly sprint: Sprint;
  private readonly engine: EngineWalker;
  private readonly onFelt: number[] = [];

  constructor(plan: Plan, table = new Table(plan, NODE_LIMIT)) {
    this.table = table;
    this.sprint = new Sprint(this.table);
    this.engine = new EngineWalker(plan);
  }

  get actingLines(): ReadonlySet<number> {
    return new Set([...this.table.actingLines, ...this.engine.actingLines]);
  }

  play(session: number, walk: Walk, inDetail: boolean): void {
    try {
      this.playOnTable(session, walk, inDetail);
    } catch (error) {
      if (!(error instanceof TooBig)) throw error;
      this.overflows++;
      this.engine.play(session, walk, inDetail);
    }
  }

  private playOnTable(session: number, walk: Walk, inDetail: boolean): void {
    const { table } = this;
    const { plan } = table;
    walk.begin();
    this.sprint.begin(session);
    const node = this.playFrom(table.start, walk, inDetail, false);
    // After the last roll no bet is made, but a goal that it reached still counts.
    walk.stopped = plan.canStop && table.branchAt(node, walk.money).is === "stop";
    if (inDetail) walk.noteCourse();
    if (plan.length.playOut && !walk.isSpent)
      this.playFrom(table.playOutFrom(node), walk, inDetail, true);
  }

  /** Plays until the session's length is up or the strategy stops, and gives the node reached. */
  private playFrom(start: Node, walk: Walk, inDetail: boolean, isPlayingOut: boolean): Node {
    const { table, sprint } = this;
    const isSlow = inDetail || isPlayingOut;
    for (let node = start; ;) {
      const branch = table.branchAt(node, walk.money);
      if (branch.is === "fault") throw new Faulted(table.plan, branch.fault);
      if (branch.is !== "roll") return node;
      if (isSlow || sprint.pending >= 0 || walk.money < table.plan.unit) {
        node = this.step(branch.row, walk, inDetail);
      } else node = sprint.run(node, walk);
      if ((walk.left === 0 && !isPlayingOut) || walk.isSpent) return node;
    }
  }

  /** Plays one roll outside the tight loop. */
  private step(row: Row, walk: Walk, inDetail: boolean): Node {
    if (inDetail) walk.noteBets(this.feltOf(row));
    const outcome = this.sprint.draw(walk);
    const edge = this.table.edgeAt(row, outcome);
    this.sprint.learn(outcome, edge);
    walk.roll(edge.change, edge.wagered, edge.tick);
    if (inDetail) walk.noteCourse();
    return edge.node;
  }

  private feltOf({ id, situation }: Row): number {
    return (this.onFelt[id] ??= onTable(situation.rules, situation.bets));
  }
}
