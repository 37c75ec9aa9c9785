import { onTable } from "../../craps/index.ts";
import { type GraphNode, type GraphRow, TooBigError, TransitionGraph } from "../graph.ts";
import { addActingLines } from "../play/decide.ts";
import type { SessionPlan } from "../play/plan.ts";
import { playSession, seededDice, StrategyError } from "../play/session.ts";
import { FastLoop } from "./fast-loop.ts";
import type { Sampler, SessionTracker } from "./tracker.ts";

/** Slow, but it needs no memory, however many situations a strategy can reach. */
export class EngineSampler implements Sampler {
  readonly actingLines = new Set<number>();
  private readonly plan: SessionPlan;

  constructor(plan: SessionPlan) {
    this.plan = plan;
  }

  play(session: number, tracker: SessionTracker, inDetail: boolean): void {
    const { plan } = this;
    tracker.begin();
    for (const play of playSession(plan, seededDice(plan.seed, session))) {
      const { decision } = play;
      if (play.rolled) {
        addActingLines(this.actingLines, decision);
        if (inDetail) tracker.noteBets(onTable(plan.rules, decision.situation.bets));
      }
      tracker.follow(play);
      if (inDetail) tracker.noteCourse();
      if (play.rolled && tracker.isSpent) return;
    }
  }
}

/** The most nodes that a graph for sampling may hold, which is about 40 MB. */
const NODE_LIMIT = 20_000;

/** Plays sessions on the graph, in the fast loop wherever it has been before. */
export class GraphSampler implements Sampler {
  readonly graph: TransitionGraph;
  /** How many sessions found the graph full, and were played on the engine instead. */
  overflows = 0;
  private readonly fastLoop: FastLoop;
  private readonly engine: EngineSampler;
  private readonly onFelt: number[] = [];

  constructor(plan: SessionPlan, graph = new TransitionGraph(plan, NODE_LIMIT)) {
    this.graph = graph;
    this.fastLoop = new FastLoop(this.graph);
    this.engine = new EngineSampler(plan);
  }

  get actingLines(): ReadonlySet<number> {
    return new Set([...this.graph.actingLines, ...this.engine.actingLines]);
  }

  play(session: number, tracker: SessionTracker, inDetail: boolean): void {
    try {
      this.playOnGraph(session, tracker, inDetail);
    } catch (error) {
      if (!(error instanceof TooBigError)) throw error;
      this.overflows++;
      this.engine.play(session, tracker, inDetail);
    }
  }

  private playOnGraph(session: number, tracker: SessionTracker, inDetail: boolean): void {
    const { graph } = this;
    const { plan } = graph;
    tracker.begin();
    this.fastLoop.begin(session);
    const node = this.playFrom(graph.start, tracker, inDetail, false);
    // After the last roll no bet is made, but a goal that it reached still counts.
    tracker.stopped = plan.canStop && graph.branchAt(node, tracker.money).is === "stop";
    if (inDetail) tracker.noteCourse();
    if (plan.length.playOut && !tracker.isSpent)
      this.playFrom(graph.playOutFrom(node), tracker, inDetail, true);
  }

  /** Plays until the session's length is up or the strategy stops, and gives the node reached. */
  private playFrom(
    start: GraphNode,
    tracker: SessionTracker,
    inDetail: boolean,
    isPlayingOut: boolean,
  ): GraphNode {
    const { graph, fastLoop } = this;
    const isSlow = inDetail || isPlayingOut;
    for (let node = start; ;) {
      const branch = graph.branchAt(node, tracker.money);
      if (branch.is === "fault") throw new StrategyError(graph.plan, branch.fault);
      if (branch.is !== "roll") return node;
      if (isSlow || fastLoop.pending >= 0 || tracker.money < graph.plan.unit) {
        node = this.step(branch.row, tracker, inDetail);
      } else node = fastLoop.run(node, tracker);
      if ((tracker.left === 0 && !isPlayingOut) || tracker.isSpent) return node;
    }
  }

  /** Plays one roll outside the fast loop. */
  private step(row: GraphRow, tracker: SessionTracker, inDetail: boolean): GraphNode {
    if (inDetail) tracker.noteBets(this.feltOf(row));
    const outcome = this.fastLoop.draw(tracker);
    const edge = this.graph.edgeAt(row, outcome);
    this.fastLoop.learn(outcome, edge);
    tracker.roll(edge.change, edge.wagered, edge.tick);
    if (inDetail) tracker.noteCourse();
    return edge.node;
  }

  private feltOf({ id, situation }: GraphRow): number {
    return (this.onFelt[id] ??= onTable(situation.rules, situation.bets));
  }
}
