import { MemoFelt } from "../felt/memo-felt.ts";
import { type GraphNode, type RollBranch, TooBigError, type TransitionGraph } from "../graph.ts";
import { CompiledStrategy } from "../play/compiled-strategy.ts";
import type { SessionPlan } from "../play/plan.ts";
import { joinLines, type LineRecord } from "../play/player.ts";
import { StrategyError } from "../play/session.ts";
import { nextThrow, seedDice } from "./dice.ts";
import { FastLoop } from "./fast-loop.ts";
import type { Sampler, SessionTracker } from "./tracker.ts";
import { TurnMemo } from "./turn-memo.ts";

/** Plays the compiled strategy, but for the turns that it remembers. Its memory is bounded, whatever the strategy. */
export class CompiledSampler implements Sampler {
  private readonly strategy: CompiledStrategy;
  readonly turns: TurnMemo;

  constructor(plan: SessionPlan, felt = new MemoFelt(plan.layout), mostStandings?: number) {
    this.strategy = new CompiledStrategy(plan, felt);
    this.turns = new TurnMemo(this.strategy, felt, mostStandings);
  }

  get lines(): LineRecord {
    return this.strategy.player.lines;
  }

  play(session: number, tracker: SessionTracker, inDetail: boolean): void {
    const { strategy } = this;
    const { plan, felt } = strategy;
    tracker.begin();
    seedDice(plan.seed, session);
    strategy.begin();
    this.turns.begin();
    this.playOn(tracker, inDetail);
    // After the last roll no bet is made, but a goal that it reached still counts.
    tracker.stopped ||= plan.canStop && strategy.decide(tracker.money) === "stop";
    felt.undo();
    if (inDetail) tracker.noteCourse();
    if (!plan.length.playOut) {
      const { gain, action } = felt.worth();
      tracker.leaveUp(gain, action);
    } else if (!tracker.isSpent) {
      strategy.playOut();
      this.playOn(tracker, inDetail);
    }
  }

  /** Plays until the session's length is up, the strategy stops, or its bets are played out. */
  private playOn(tracker: SessionTracker, inDetail: boolean): void {
    const { strategy, turns } = this;
    const { felt, isPlayingOut } = strategy;
    let tick = 0;
    do {
      const end = strategy.decide(tracker.money);
      if (end !== undefined) {
        if (end !== "stop") throw new StrategyError(strategy.plan, end);
        tracker.stopped = true;
        return;
      }
      if (isPlayingOut && strategy.isPlayedOut) return;
      const thrown = isPlayingOut ? nextThrow() : turns.skipAhead(tracker, tick, inDetail);
      if (inDetail) tracker.noteBets(felt.onFelt);
      tick = strategy.roll(thrown);
      tracker.expect(felt.expectedGain, felt.expectedAction);
      tracker.roll(felt.net, felt.wagered, tick);
      if (inDetail) tracker.noteCourse();
    } while ((tracker.left > 0 || isPlayingOut) && !tracker.isSpent);
  }
}

/** Plays sessions on the graph, in the fast loop wherever it has been before. */
export class GraphSampler implements Sampler {
  private readonly graph: TransitionGraph;
  private readonly fastLoop: FastLoop;
  /** For the sessions that find the graph full. */
  private fallback: CompiledSampler | undefined;

  constructor(graph: TransitionGraph) {
    this.graph = graph;
    this.fastLoop = new FastLoop(graph);
  }

  get lines(): LineRecord {
    const { graph, fallback } = this;
    return fallback ? joinLines([graph.lines, fallback.lines]) : graph.lines;
  }

  play(session: number, tracker: SessionTracker, inDetail: boolean): void {
    try {
      this.playOnGraph(session, tracker, inDetail);
    } catch (error) {
      if (!(error instanceof TooBigError)) throw error;
      this.fallback ??= new CompiledSampler(this.graph.plan);
      this.fallback.play(session, tracker, inDetail);
    }
  }

  private playOnGraph(session: number, tracker: SessionTracker, inDetail: boolean): void {
    const { graph } = this;
    const { plan } = graph;
    tracker.begin();
    seedDice(plan.seed, session);
    this.fastLoop.begin();
    const node = this.playFrom(graph.start, tracker, inDetail, false);
    // After the last roll no bet is made, but a goal that it reached still counts.
    tracker.stopped = plan.canStop && graph.branchAt(node, tracker.money).is === "stop";
    if (inDetail) tracker.noteCourse();
    if (!plan.length.playOut)
      tracker.leaveUp(graph.liveGains[node.id]!, graph.liveActions[node.id]!);
    else if (!tracker.isSpent) this.playFrom(graph.playOutFrom(node), tracker, inDetail, true);
  }

  /** Plays until the session's length is up or the strategy stops, and gives the node reached. */
  private playFrom(
    start: GraphNode,
    tracker: SessionTracker,
    inDetail: boolean,
    isPlayingOut: boolean,
  ): GraphNode {
    const { graph, fastLoop } = this;
    for (let node = start; ;) {
      const branch = graph.branchAt(node, tracker.money);
      if (branch.is === "fault") throw new StrategyError(graph.plan, branch.fault);
      if (branch.is !== "roll") return node;
      if (isPlayingOut || fastLoop.pending >= 0 || tracker.money < graph.plan.unit) {
        node = this.step(branch, tracker, inDetail);
      } else node = inDetail ? fastLoop.runInDetail(node, tracker) : fastLoop.run(node, tracker);
      if ((tracker.left === 0 && !isPlayingOut) || tracker.isSpent) return node;
    }
  }

  /** Plays one roll outside the fast loop: the one that it could not play, or else a new one. */
  private step(branch: RollBranch, tracker: SessionTracker, inDetail: boolean): GraphNode {
    const { graph, fastLoop } = this;
    const { row } = branch;
    if (inDetail) tracker.noteBets(row.onFelt);
    const { pending } = fastLoop;
    const edge = graph.edgeAt(
      row,
      pending < 0 ? graph.plan.layout.outcomeOf[nextThrow()]! : pending,
    );
    if (pending >= 0) fastLoop.learn(edge);
    tracker.expect(branch.gain, branch.action);
    tracker.roll(edge.change, edge.wagered, edge.tick);
    if (inDetail) tracker.noteCourse();
    return edge.node;
  }
}
