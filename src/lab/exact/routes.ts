import type { GraphEdge, RollBranch, TransitionGraph } from "../graph.ts";

/** The outcomes of a row that lead to the same place, together. */
interface Transition extends Omit<GraphEdge, "wagered"> {
  chance: number;
}

/** A row's figures: how many transitions it has, and the stakes that its roll decides on average. */
export const ROW = { count: 0, wagered: 1, size: 2 } as const;
/** Those of each transition, which follow them. */
export const TRANSITION = { node: 0, change: 1, tick: 2, chance: 3, size: 4 } as const;
const BRANCH = { low: 0, high: 1, row: 2, size: 3 } as const;

/**
 * The ways through a graph, by id and end to end in arrays. The solver takes each of them on every
 * roll, and the graph's own objects lie too far apart in memory for that.
 */
export class Routes {
  readonly figures: number[] = [];
  /** By row, where its figures start, or -1. */
  private readonly starts: number[] = [];
  /** By node, the branch that it last took to a roll. */
  private readonly branches: number[] = [];
  private readonly graph: TransitionGraph;

  constructor(graph: TransitionGraph) {
    this.graph = graph;
  }

  noteBranch(node: number, { low, high, row }: RollBranch & { low: number; high: number }): void {
    const { branches } = this;
    const at = BRANCH.size * node;
    while (branches.length <= at) branches.push(1, 0, 0);
    branches[at + BRANCH.low] = low;
    branches[at + BRANCH.high] = high;
    branches[at + BRANCH.row] = row.id;
  }

  /** The row that a node comes to with any money in a range, if its last branch shows that. */
  rowFor(node: number, least: number, most: number): number | undefined {
    const { branches } = this;
    const at = BRANCH.size * node;
    const isCovered =
      at < branches.length &&
      least >= branches[at + BRANCH.low]! &&
      most <= branches[at + BRANCH.high]!;
    return isCovered ? branches[at + BRANCH.row] : undefined;
  }

  /** Where a row's figures start. */
  startOf(row: number): number {
    const { starts } = this;
    while (starts.length <= row) starts.push(-1);
    if (starts[row]! < 0) starts[row] = this.copy(row);
    return starts[row]!;
  }

  private copy(row: number): number {
    const { graph, figures } = this;
    const transitions: Transition[] = [];
    let wagered = 0;
    graph.plan.layout.outcomes.forEach(({ ways }, outcome) => {
      const { node, change, tick, wagered: stakes } = graph.edgeAt(graph.rows[row]!, outcome);
      const chance = ways / 36;
      const same = transitions.find(
        (to) => to.node === node && to.change === change && to.tick === tick,
      );
      if (same) same.chance += chance;
      else transitions.push({ node, change, tick, chance });
      wagered += chance * stakes;
    });
    const start = figures.length;
    figures.push(transitions.length, wagered);
    for (const { node, change, tick, chance } of transitions) {
      figures.push(node.id, change, tick, chance);
    }
    return start;
  }
}
