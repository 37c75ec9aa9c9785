import { type Dice, ROLLS, totalOf } from "../../craps/index.ts";
import { decide, type Fault, addActingLines } from "../play/decide.ts";
import type { Plan } from "../play/plan.ts";
import { isPlayedOut, keyOf, playingOut, roll, THROWS } from "../play/roll.ts";
import type { Situation } from "../play/situation.ts";

/** A situation before the strategy decides: the point, the bets and its memory, but no money. */
export interface Node {
  readonly id: number;
  readonly situation: Situation;
  readonly branches: Branch[];
}

/** What the strategy does at a node with any money from `low` to `high`. */
export type Branch = { readonly low: number; readonly high: number } & (
  | { readonly is: "roll"; readonly row: Row }
  | { readonly is: "stop" | "played-out" }
  | { readonly is: "fault"; readonly fault: Fault }
);

/** A situation after the strategy has decided, with what each outcome does to it. */
export interface Row {
  readonly id: number;
  readonly situation: Situation;
  readonly edges: (Edge | undefined)[];
}

export interface Edge {
  readonly node: Node;
  readonly change: number;
  readonly wagered: number;
  readonly tick: number;
}

/** Rolls that a strategy can't tell apart. */
export interface Outcome {
  readonly dice: Dice;
  readonly ways: number;
}

/** Ends work that has outgrown its limit. The message says which, to follow "because". */
export class TooBig extends Error {}

/** The rules engine and a strategy, memoised as they are needed. It knows no payout itself. */
export class Table {
  readonly plan: Plan;
  readonly outcomes: readonly Outcome[];
  /** The outcome of each of the 36 throws. */
  readonly outcomeOf: Uint8Array;
  readonly start: Node;
  /** By id. */
  readonly nodes: Node[] = [];
  /** The lines that have changed a bet in any branch so far. */
  readonly actingLines = new Set<number>();
  /** How many rolls the engine has had to settle. */
  settled = 0;
  private readonly nodesByKey = new Map<string, Node>();
  private readonly rowsByKey = new Map<string, Row>();
  private readonly playOuts = new Map<Node, Node>();
  private readonly limit: number;

  /** `limit` is the most nodes, and the most rows, that it may hold. */
  constructor(plan: Plan, limit: number) {
    this.plan = plan;
    this.limit = limit;
    const kindOf = (dice: Dice): number =>
      totalOf(dice) + (plan.memory.faces ? 100 * Math.min(...dice) : 0);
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

  branchAt(node: Node, money: number): Branch {
    for (const branch of node.branches) {
      if (money >= branch.low && money <= branch.high) return branch;
    }
    const branch = this.newBranch(node, money);
    node.branches.push(branch);
    return branch;
  }

  edgeAt(row: Row, outcome: number): Edge {
    return (row.edges[outcome] ??= this.newEdge(row, outcome));
  }

  /** Where a session that ends at a node goes on, if its live bets are played out. */
  playOutFrom(node: Node): Node {
    const next = this.playOuts.get(node) ?? this.nodeFor(playingOut(node.situation));
    this.playOuts.set(node, next);
    return next;
  }

  private newBranch(node: Node, money: number): Branch {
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

  private newEdge(row: Row, outcome: number): Edge {
    const { situation, last, wagered, tick } = roll(
      this.plan,
      row.situation,
      this.outcomes[outcome]!.dice,
    );
    this.settled++;
    return { node: this.nodeFor(situation), change: last.net, wagered, tick };
  }

  private nodeFor(situation: Situation): Node {
    return this.intern(
      this.nodesByKey,
      situation,
      (id) => (this.nodes[id] = { id, situation, branches: [] }),
    );
  }

  private rowFor(situation: Situation): Row {
    return this.intern(this.rowsByKey, situation, (id) => ({
      id,
      situation,
      edges: this.outcomes.map(() => undefined),
    }));
  }

  private intern<Item>(
    known: Map<string, Item>,
    situation: Situation,
    make: (id: number) => Item,
  ): Item {
    const key = keyOf(this.plan, situation);
    let item = known.get(key);
    if (item !== undefined) return item;
    if (known.size >= this.limit) {
      throw new TooBig("its bets and counters can stand in too many different ways");
    }
    known.set(key, (item = make(known.size)));
    return item;
  }
}
