import type { SamplerKind } from "../answer.ts";
import { MemoFelt } from "../felt/memo-felt.ts";
import { TransitionGraph } from "../graph.ts";
import { actionsIn, testsIn } from "../language/syntax.ts";
import { type SessionPlan, typicalRolls } from "../play/plan.ts";
import { CompiledSampler, GraphSampler } from "./samplers.ts";
import { type Sampler, SessionTracker } from "./tracker.ts";

// Chooses a sampler by trying each on a few sessions. Work is counted, never timed, so that a
// seed gives the same answer on any machine. Its unit is one roll of the fast loop.

export interface SamplerChoice {
  readonly sampler: SamplerKind;
  /** The work of one roll. */
  readonly work: number;
}

/** A sampler that has been tried, and how many of the first sessions it has played. */
export interface Trial {
  readonly choice: SamplerChoice;
  readonly sampler: Sampler;
  readonly played: number;
}

/** The most nodes that a graph for sampling may hold, which is about 30 MB. */
const NODE_LIMIT = 20_000;
/** A graph is worth building if the rolls wanted come to this many for each node of its trial. */
const ROLLS_PER_NODE = 20_000;
const FEWEST_NODES_ALLOWED = 2000;
/** The fast loop goes through a node's branches one by one. */
const MOST_BRANCHES = { inTrial: 24, solved: 48 };
/** A felt that learns this much so soon has shown what it costs. */
const MOST_LEARNT_IN_TRIAL = 30_000;
const TRIAL = { rolls: 120_000, sessions: 10_000 };
/** The work of each thing that is learnt. Most of a trial's would not be met again in a long run. */
const LEARNING_WORK = { graph: 60, felt: 400 };

export function createSampler(plan: SessionPlan, kind: SamplerKind): Sampler {
  if (kind === "engine") return new CompiledSampler(plan);
  return new GraphSampler(new TransitionGraph(plan, NODE_LIMIT));
}

/** The work of a roll of the compiled strategy, once its felt knows every bet. */
function compiledWork({ layout, strategy: { steps } }: SessionPlan): number {
  return (
    10 + 2.5 * layout.spots.length + Math.sqrt(actionsIn(steps).length + testsIn(steps).length)
  );
}

/** Plays some sessions, and finds how much the later half of them still had to learn for each roll. */
function tryOut(
  plan: SessionPlan,
  sampler: Sampler,
  sessions: number,
  learnt: () => number,
  isEnough: () => boolean,
): { played: number; misses: number } {
  const tracker = new SessionTracker(plan);
  const sums = [{ rolls: 0, learnt: 0 }];
  for (let session = 0; session < sessions && !isEnough(); session++) {
    sampler.play(session, tracker, false);
    sums.push({ rolls: sums[session]!.rolls + tracker.rolls, learnt: learnt() });
  }
  const played = sums.length - 1;
  const [half, end] = [sums[played >> 1]!, sums[played]!];
  return { played, misses: (end.learnt - half.learnt) / Math.max(1, end.rolls - half.rolls) };
}

function tryGraph(plan: SessionPlan, sessions: number, nodes: number): Trial | undefined {
  const graph = new TransitionGraph(plan, NODE_LIMIT);
  const sampler = new GraphSampler(graph);
  const isTooBig = (): boolean =>
    graph.nodes.length >= Math.min(nodes, NODE_LIMIT) || graph.mostBranches > MOST_BRANCHES.inTrial;
  const { played, misses } = tryOut(plan, sampler, sessions, () => graph.size, isTooBig);
  const work = 1 + LEARNING_WORK.graph * misses;
  return isTooBig() ? undefined : { choice: { sampler: "table", work }, sampler, played };
}

function tryCompiled(plan: SessionPlan, sessions: number): Trial {
  const felt = new MemoFelt(plan.layout);
  const sampler = new CompiledSampler(plan, felt);
  const isEnough = (): boolean => felt.learnt > MOST_LEARNT_IN_TRIAL;
  const { played, misses } = tryOut(plan, sampler, sessions, () => felt.learnt, isEnough);
  const work = compiledWork(plan) + LEARNING_WORK.felt * misses;
  return { choice: { sampler: "engine", work }, sampler, played };
}

/** A graph that has been solved needs no trial: it has every case already. */
export function choiceForSolved({ mostBranches, plan }: TransitionGraph): SamplerChoice {
  if (mostBranches <= MOST_BRANCHES.solved) return { sampler: "table", work: 1 };
  return { sampler: "engine", work: compiledWork(plan) };
}

/** `asked` is how many sessions are wanted, if the request says. A trial plays no more. */
export function chooseSampler(plan: SessionPlan, asked: number | undefined): Trial {
  const rolls = typicalRolls(plan.length);
  const sessions = Math.min(asked ?? Infinity, TRIAL.sessions, TRIAL.rolls / rolls);
  const nodes = Math.max(FEWEST_NODES_ALLOWED, ((asked ?? 0) * rolls) / ROLLS_PER_NODE);
  const onGraph = tryGraph(plan, sessions, nodes);
  if (onGraph && onGraph.choice.work < compiledWork(plan)) return onGraph;
  return tryCompiled(plan, sessions);
}
