import { ok, type Result, unwrap } from "../core/index.ts";
import type { SamplerKind } from "./answer.ts";
import { type ExactSolution, solve, type SolverBudget } from "./exact/solver.ts";
import { TooBigError, TransitionGraph } from "./graph.ts";
import { makePlan, type SessionPlan, typicalRolls } from "./play/plan.ts";
import { StrategyError } from "./play/session.ts";
import type { Conditions, StrategyText } from "./request.ts";
import { EngineSampler, GraphSampler } from "./sample/samplers.ts";
import { type SampleTally, TallyAccumulator } from "./sample/tally.ts";
import { type Sampler, SessionTracker } from "./sample/tracker.ts";

// A request is cut into jobs that any worker can run, in any order, with the same results.

interface JobInput {
  readonly strategy: StrategyText;
  readonly conditions: Conditions;
}

export interface SampleJob extends JobInput {
  readonly is: "sample";
  readonly sampler: SamplerKind;
  /** This job's sessions, of `sessions` in all. Those before `detailed` are followed in detail. */
  readonly first: number;
  readonly end: number;
  readonly sessions: number;
  readonly detailed: number;
}

export type Job =
  | (JobInput & { readonly is: "solve"; readonly isRequired: boolean })
  | (JobInput & { readonly is: "probe" })
  | (JobInput & { readonly is: "credit"; readonly sampler: SamplerKind; readonly sessions: number })
  | SampleJob;

export type JobOutput =
  | { readonly is: "solved"; readonly solution: ExactSolution; readonly actingLines: Set<number> }
  | { readonly is: "too-big"; readonly reason: string }
  /** The share of rolls for which a graph that has warmed up still needs the engine. */
  | { readonly is: "probed"; readonly misses: number }
  | { readonly is: "sampled"; readonly tally: SampleTally };

export type JobResult = Result<JobOutput>;

/** A few seconds when an exact answer is preferred, and about a minute when it is required. */
const BUDGETS = {
  preferred: { nodes: 10_000, work: 1.5e9, cells: 12e6 },
  required: { nodes: 100_000, work: 3e10, cells: 40e6 },
} satisfies Record<string, SolverBudget & { nodes: number }>;

const PROBE_ROLLS = 60_000;
const MOST_OVERFLOWS = 100;

function solveExactly(graph: TransitionGraph, budget: SolverBudget): JobOutput {
  try {
    return { is: "solved", solution: solve(graph, budget), actingLines: graph.actingLines };
  } catch (error) {
    if (error instanceof TooBigError) return { is: "too-big", reason: error.message };
    throw error;
  }
}

function probeSessions({ length }: SessionPlan): number {
  return 2 * Math.ceil(PROBE_ROLLS / typicalRolls(length));
}

/** Plays a few sessions to warm a graph up, and as many again to see how well it then does. */
function probe(plan: SessionPlan, sampler: GraphSampler): JobOutput {
  const tracker = new SessionTracker(plan);
  const half = probeSessions(plan) / 2;
  let [rolls, settled] = [0, 0];
  for (let session = 0; session < 2 * half; session++) {
    if (session === half) [rolls, settled] = [0, sampler.graph.settled];
    sampler.play(session, tracker, false);
    if (sampler.overflows > 0) return { is: "probed", misses: 1 };
    rolls += tracker.rolls;
  }
  return { is: "probed", misses: (sampler.graph.settled - settled) / Math.max(1, rolls) };
}

/** A function of its own, so that V8 compiles the hot loop with nothing cold after it. */
function playAll(
  sampler: Sampler,
  tracker: SessionTracker,
  accumulator: TallyAccumulator,
  job: SampleJob,
): void {
  const [end, detailed] = [job.end | 0, job.detailed | 0];
  for (let session = job.first | 0; session < end; session++) {
    sampler.play(session, tracker, session < detailed);
    accumulator.add(tracker, session < detailed);
  }
}

function sample(plan: SessionPlan, sampler: Sampler, job: SampleJob): JobOutput {
  const accumulator = new TallyAccumulator(plan);
  playAll(sampler, new SessionTracker(plan), accumulator, job);
  return { is: "sampled", tally: accumulator.tally(sampler.actingLines) };
}

/** Plays with unlimited money, to find the bankroll needed. Stops early if the graph fills up. */
function sampleOnCredit(real: SessionPlan, kind: SamplerKind, sessions: number): JobOutput {
  const plan = { ...real, onCredit: true };
  const sampler = createSampler(plan, kind);
  const [tracker, accumulator] = [new SessionTracker(plan), new TallyAccumulator(plan)];
  for (let session = 0; session < sessions; session++) {
    sampler.play(session, tracker, true);
    accumulator.add(tracker, true);
    if (sampler instanceof GraphSampler && sampler.overflows > MOST_OVERFLOWS) break;
  }
  return { is: "sampled", tally: accumulator.tally([]) };
}

function createSampler(plan: SessionPlan, kind: SamplerKind): Sampler {
  return kind === "table" ? new GraphSampler(plan) : new EngineSampler(plan);
}

/** What a worker runs jobs with. It keeps its plan and graph from one job to the next. */
export function createWorker(): (job: Job) => JobResult {
  /** `played` is how many of the input's first sessions the sampler may have seen. */
  let kept: { sampler: Sampler; played: number } | undefined;
  let latest: { input: string; plan: SessionPlan } | undefined;

  function planFor({ strategy, conditions }: JobInput): SessionPlan {
    const input = JSON.stringify([strategy, conditions]);
    if (latest?.input !== input) {
      latest = { input, plan: unwrap(makePlan(strategy, conditions)) };
      kept = undefined;
    }
    return latest.plan;
  }

  function outputOf(job: Job): JobOutput {
    const plan = planFor(job);
    if (job.is === "credit") return sampleOnCredit(plan, job.sampler, job.sessions);
    if (job.is === "sample") {
      // A graph built on other sessions would count lines as acting that these never reached.
      const fits = kept && kept.played <= job.sessions && job.sampler === "table";
      const sampler = fits ? kept?.sampler : undefined;
      kept = { sampler: sampler ?? createSampler(plan, job.sampler), played: job.sessions };
      return sample(plan, kept.sampler, job);
    }
    if (job.is === "probe") {
      const sampler = new GraphSampler(plan);
      kept = { sampler, played: probeSessions(plan) };
      return probe(plan, sampler);
    }
    kept = undefined;
    const budget = job.isRequired ? BUDGETS.required : BUDGETS.preferred;
    const graph = new TransitionGraph(plan, budget.nodes);
    const solved = solveExactly(graph, budget);
    // The sample that goes with an exact answer reuses its graph.
    if (solved.is === "solved") kept = { sampler: new GraphSampler(plan, graph), played: 0 };
    return solved;
  }

  return (job) => {
    try {
      return ok(outputOf(job));
    } catch (error) {
      if (error instanceof StrategyError) return error.refused;
      throw error;
    }
  };
}
