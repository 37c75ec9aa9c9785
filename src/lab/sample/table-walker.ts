import { onTable } from "../../craps/index.ts";
import { Faulted } from "../play/faults.ts";
import type { Plan } from "../play/plan.ts";
import { type Branch, type Node, type Row, Table, TooBig } from "../table/table.ts";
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

  constructor(plan: Plan, limit = NODE_LIMIT) {
    this.table = new Table(plan, limit);
    this.sprint = new Sprint(this.table.outcomeOf);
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
    this.sprint.seed(plan.seed, session);
    const node = this.playFrom(table.start, walk, inDetail, false);
    // After the last roll no bet is made, but a goal that it reached still counts.
    walk.stopped = plan.canStop && table.branchAt(node, walk.money).is === "stop";
    if (inDetail) walk.noteCourse();
    if (plan.length.playOut) this.playFrom(table.playOutFrom(node), walk, inDetail, true);
  }

  /** Plays until the session's length is up or the strategy stops, and gives the node reached. */
  private playFrom(start: Node, walk: Walk, inDetail: boolean, isPlayingOut: boolean): Node {
    const { table, sprint } = this;
    let node = start;
    let branch: Branch = table.branchAt(node, walk.money);
    while (branch.is === "roll") {
      if (inDetail) {
        walk.noteBets(this.feltOf(branch.row));
        sprint.draw(branch.row, walk);
      } else sprint.run(branch.row, walk);
      const { outcome } = sprint;
      const row = table.rows[sprint.row]!;
      const edge = table.edgeAt(row, outcome);
      node = edge.node;
      walk.roll(edge.change, edge.wagered, edge.tick);
      if (inDetail) walk.noteCourse();
      if (walk.left === 0 && !isPlayingOut) return node;
      branch = table.branchAt(node, walk.money);
      if (branch.is === "roll" && !inDetail) sprint.link(row, outcome, edge, branch);
    }
    if (branch.is === "fault") throw new Faulted(table.plan, branch.fault);
    return node;
  }

  private feltOf({ id, situation }: Row): number {
    return (this.onFelt[id] ??= onTable(situation.rules, situation.bets));
  }
}
