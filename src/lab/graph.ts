import type { Restore } from "./felt/felt.ts";
import { MemoFelt } from "./felt/memo-felt.ts";
import type { Expectation } from "./felt/worth.ts";
import { CompiledStrategy } from "./play/compiled-strategy.ts";
import type { SessionPlan } from "./play/plan.ts";
import type { LineRecord, StrategyFault } from "./play/player.ts";

/** How things stand before the strategy decides: the point, the bets and its memory, but no money. */
export interface GraphNode {
  readonly id: number;
  readonly restore: Restore;
  /** From the least money to the most. */
  readonly branches: GraphBranch[];
}

/** A decision that comes to a roll, with what that turn is expected to add to the player's worth. */
export interface RollBranch extends Expectation {
  readonly is: "roll";
  readonly row: GraphRow;
}

/** What the strategy does at a node with any money from `low` to `high`. */
export type GraphBranch = { readonly low: number; readonly high: number } & (
  | RollBranch
  | { readonly is: "stop" | "played-out" }
  | { readonly is: "fault"; readonly fault: StrategyFault }
);

/** How things stand after the strategy has decided, with what each outcome does to that. */
export interface GraphRow {
  readonly id: number;
  readonly restore: Restore;
  readonly onFelt: number;
  readonly edges: (GraphEdge | undefined)[];
}

export interface GraphEdge {
  readonly node: GraphNode;
  readonly change: number;
  readonly wagered: number;
  readonly tick: number;
}

/** Ends work that has outgrown its limit. The message gives the reason, after "because". */
export class TooBigError extends Error {}

const BRANCHES_PER_NODE = 10;

/**
 * A compiled strategy's whole turns, memoised as they are first needed. The money picks a node's
 * branch, the branch leads to a row, and the dice pick the row's edge.
 */
export class TransitionGraph {
  readonly plan: SessionPlan;
  readonly start: GraphNode;
  /** By id. */
  readonly nodes: GraphNode[] = [];
  readonly rows: GraphRow[] = [];
  /** By node, what its bets are worth beyond their face. Kept together, for the cache's sake. */
  readonly liveGains: number[] = [];
  readonly liveActions: number[] = [];
  /** The most nodes, and the most rows, that it may hold. That bounds its felt too. */
  limit: number;
  /** The most branches that any one node has. */
  mostBranches = 0;
  private branchCount = 0;
  private edgeCount = 0;
  private readonly strategy: CompiledStrategy;
  private readonly nodesByKey = new Map<string, GraphNode>();
  private readonly rowsByKey = new Map<string, GraphRow>();
  private readonly playOuts = new Map<GraphNode, GraphNode>();

  constructor(plan: SessionPlan, limit: number) {
    this.plan = plan;
    this.limit = limit;
    this.strategy = new CompiledStrategy(plan, new MemoFelt(plan.layout, Infinity));
    this.start = this.nodeHere();
  }

  /** What the strategy's lines have done in any branch so far. */
  get lines(): LineRecord {
    return this.strategy.player.lines;
  }

  /** How many branches and edges it has. */
  get size(): number {
    return this.branchCount + this.edgeCount;
  }

  branchAt(node: GraphNode, money: number): GraphBranch {
    const { branches } = node;
    let first = 0;
    for (let end = branches.length; first < end;) {
      const middle = (first + end) >> 1;
      const branch = branches[middle]!;
      if (money > branch.high) first = middle + 1;
      else if (money < branch.low) end = middle;
      else return branch;
    }
    const branch = this.newBranch(node, money);
    branches.splice(first, 0, branch);
    this.mostBranches = Math.max(this.mostBranches, branches.length);
    return branch;
  }

  edgeAt(row: GraphRow, outcome: number): GraphEdge {
    return (row.edges[outcome] ??= this.newEdge(row, outcome));
  }

  /** Where a session that ends at a node goes on, if its live bets are played out. */
  playOutFrom(node: GraphNode): GraphNode {
    const known = this.playOuts.get(node);
    if (known) return known;
    node.restore();
    this.strategy.playOut();
    const next = this.nodeHere();
    this.playOuts.set(node, next);
    return next;
  }

  private newBranch(node: GraphNode, money: number): GraphBranch {
    if (++this.branchCount > BRANCHES_PER_NODE * this.limit) {
      throw new TooBigError("its money can take too many values");
    }
    const { strategy } = this;
    const { felt, player } = strategy;
    node.restore();
    const end = strategy.decide(money);
    const { low, high } = player;
    if (end === "stop") return { low, high, is: "stop" };
    if (end) return { low, high, is: "fault", fault: end };
    if (strategy.isPlayedOut) return { low, high, is: "played-out" };
    const row = this.rowHere();
    // What is expected of a roll is the same whatever is thrown.
    felt.roll(0);
    return { low, high, is: "roll", row, gain: felt.expectedGain, action: felt.expectedAction };
  }

  private newEdge(row: GraphRow, outcome: number): GraphEdge {
    const { strategy } = this;
    row.restore();
    const tick = strategy.roll(this.plan.layout.outcomes[outcome]!.thrown);
    const { net: change, wagered } = strategy.felt;
    this.edgeCount++;
    return { node: this.nodeHere(), change, wagered, tick };
  }

  private nodeHere(): GraphNode {
    const { strategy } = this;
    const key = strategy.keyToDecide();
    const known = this.nodesByKey.get(key);
    if (known) return known;
    const id = this.nextId(this.nodesByKey);
    const node = { id, restore: strategy.snapshot(), branches: [] };
    ({ gain: this.liveGains[id], action: this.liveActions[id] } = strategy.felt.worth());
    this.nodesByKey.set(key, node);
    return (this.nodes[id] = node);
  }

  private rowHere(): GraphRow {
    const { strategy } = this;
    const key = strategy.keyToRoll();
    const known = this.rowsByKey.get(key);
    if (known) return known;
    const id = this.nextId(this.rowsByKey);
    const edges = Array.from(this.plan.layout.outcomes, () => undefined);
    const row = { id, restore: strategy.snapshot(), onFelt: strategy.felt.onFelt, edges };
    this.rowsByKey.set(key, row);
    return (this.rows[id] = row);
  }

  private nextId({ size }: ReadonlyMap<string, unknown>): number {
    if (size < this.limit) return size;
    throw new TooBigError("its bets and counters can stand in too many different ways");
  }
}
