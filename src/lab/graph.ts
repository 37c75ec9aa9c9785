import { type Dice, ROLLS, totalOf } from "../craps/index.ts";
import { addActingLines, decide, type StrategyFault } from "./play/decide.ts";
import type { SessionPlan } from "./play/plan.ts";
import { isPlayedOut, keyOf, playingOut, roll, THROWS } from "./play/session.ts";
import type { StrategySituation } from "./play/situation.ts";

/** A situation before the strategy decides: the point, the bets and its memory, but no money. */
export interface GraphNode {
  readonly id: number;
  readonly situation: StrategySituation;
  readonly branches: GraphBranch[];
}

/** What the strategy does at a node with any money from `low` to `high`. */
export type GraphBranch = { readonly low: number; readonly high: number } & (
  | { readonly is: "roll"; readonly row: GraphRow }
  | { readonly is: "stop" | "played-out" }
  | { readonly is: "fault"; readonly fault: StrategyFault }
);

/** A situation after the strategy has decided, with what each outcome does to it. */
export interface GraphRow {
  readonly id: number;
  readonly situation: StrategySituation;
  readonly edges: (GraphEdge | undefined)[];
}

export interface GraphEdge {
  readonly node: GraphNode;
  readonly change: number;
  readonly wagered: number;
  readonly tick: number;
}

/** Rolls that a strategy can't tell apart. */
export interface DiceOutcome {
  readonly dice: Dice;
  readonly ways: number;
}

/** Ends work that has outgrown its limit. The message gives the reason, after "because". */
export class TooBigError extends Error {}

/**
 * A strategy's decisions and the rules engine's results, memoised as they are first needed. The
 * money picks a node's branch, the branch leads to a row, and the dice pick the row's edge.
 */
export class TransitionGraph {
  readonly plan: SessionPlan;
  readonly outcomes: readonly DiceOutcome[];
  /** The outcome of each of the 36 throws. */
  readonly outcomeOf: Uint8Array;
  readonly start: GraphNode;
  /** By id. */
  readonly nodes: GraphNode[] = [];
  /** The lines that have changed a bet in any branch so far. */
  readonly actingLines = new Set<number>();
  /** How many rolls the engine has had to settle. */
  settled = 0;
  private readonly nodesByKey = new Map<string, GraphNode>();
  private readonly rowsByKey = new Map<string, GraphRow>();
  private readonly playOuts = new Map<GraphNode, GraphNode>();
  private readonly limit: number;

  /** `limit` is the most nodes, and the most rows, that it may hold. */
  constructor(plan: SessionPlan, limit: number) {
    this.plan = plan;
    this.limit = limit;
    const kindOf = (dice: Dice): number =>
      totalOf(dice) + (plan.observed.faces ? 100 * Math.min(...dice) : 0);
    const kinds = [...new Map(ROLLS.map(({ dice }) => [kindOf(dice), dice]))];
    this.outcomes = kinds.map(([kind, dice]) => ({
      dice,
      ways: THROWS.filter((thrown) => kindOf(thrown) === kind).length,
    }));
    this.outcomeOf = Uint8Array.from(THROWS, (dice) =>
      kinds.findIndex(([kind]) => kind === kindOf(dice)),
    );
    this.start = this.nodeFor(plan.start);
  }

  branchAt(node: GraphNode, money: number): GraphBranch {
    for (const branch of node.branches) {
      if (money >= branch.low && money <= branch.high) return branch;
    }
    const branch = this.newBranch(node, money);
    node.branches.push(branch);
    return branch;
  }

  edgeAt(row: GraphRow, outcome: number): GraphEdge {
    return (row.edges[outcome] ??= this.newEdge(row, outcome));
  }

  /** Where a session that ends at a node goes on, if its live bets are played out. */
  playOutFrom(node: GraphNode): GraphNode {
    const next = this.playOuts.get(node) ?? this.nodeFor(playingOut(node.situation));
    this.playOuts.set(node, next);
    return next;
  }

  private newBranch(node: GraphNode, money: number): GraphBranch {
    const decision = decide(this.plan, node.situation, money);
    const { end, situation } = decision;
    if (typeof end === "object") {
      return { low: decision.low, high: decision.high, is: "fault", fault: end };
    }
    // The others are within the limit on money. As integers they are kept unboxed, and read sooner.
    const [low, high] = [decision.low | 0, decision.high | 0];
    if (end === "stop") return { low, high, is: "stop" };
    if (isPlayedOut(situation)) return { low, high, is: "played-out" };
    addActingLines(this.actingLines, decision);
    return { low, high, is: "roll", row: this.rowFor(situation) };
  }

  private newEdge(row: GraphRow, outcome: number): GraphEdge {
    const { situation, last, wagered, tick } = roll(
      this.plan,
      row.situation,
      this.outcomes[outcome]!.dice,
    );
    this.settled++;
    return { node: this.nodeFor(situation), change: last.net, wagered, tick };
  }

  private nodeFor(situation: StrategySituation): GraphNode {
    return this.intern(
      this.nodesByKey,
      situation,
      (id) => (this.nodes[id] = { id, situation, branches: [] }),
    );
  }

  private rowFor(situation: StrategySituation): GraphRow {
    return this.intern(this.rowsByKey, situation, (id) => ({
      id,
      situation,
      edges: this.outcomes.map(() => undefined),
    }));
  }

  private intern<Item>(
    known: Map<string, Item>,
    situation: StrategySituation,
    make: (id: number) => Item,
  ): Item {
    const key = keyOf(this.plan, situation);
    let item = known.get(key);
    if (item !== undefined) return item;
    if (known.size >= this.limit) {
      throw new TooBigError("its bets and counters can stand in too many different ways");
    }
    known.set(key, (item = make(known.size)));
    return item;
  }
}
