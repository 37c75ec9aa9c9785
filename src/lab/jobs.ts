import { ok, type Result } from "../core/index.ts";
import type { SamplerKind } from "./answer.ts";
import { type ExactSolution, solve, type SolverBudget } from "./exact/solver.ts";
import { TooBigError, TransitionGraph } from "./graph.ts";
import { type ParsedStrategy, planOf, type SessionPlan } from "./play/plan.ts";
import type { LineRecord } from "./play/player.ts";
import { StrategyError } from "./play/session.ts";
import type { Conditions } from "./request.ts";
import {
  choiceForSolved,
  chooseSampler,
  createSampler,
  type SamplerChoice,
} from "./sample/probe.ts";
import { GraphSampler } from "./sample/samplers.ts";
import { type JobTally, TallyAccumulator } from "./sample/tally.ts";
import { type Sampler, SessionTracker } from "./sample/tracker.ts";

// A request is cut into jobs that any worker can run, in any order, with the same results.

interface JobInput {
  readonly strategy: ParsedStrategy;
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
  | (JobInput & { readonly is: "probe"; readonly sessions: number | undefined })
  | (JobInput & { readonly is: "credit"; readonly sampler: SamplerKind; readonly sessions: number })
  | SampleJob;

export type JobOutput =
  | {
      readonly is: "solved";
      readonly solution: ExactSolution;
      readonly lines: LineRecord;
      readonly choice: SamplerChoice;
    }
  | { readonly is: "too-big"; readonly reason: string }
  | { readonly is: "probed"; readonly choice: SamplerChoice }
  | { readonly is: "sampled"; readonly tally: JobTally };

export type JobResult = Result<JobOutput>;

/** About a second when an exact answer is preferred, and about a minute when it is required. */
const BUDGETS = {
  preferred: { nodes: 10_000, steadyNodes: 20_000, work: 1.5e9, cells: 9e6 },
  required: { nodes: 100_000, work: 3e10, cells: 40e6 },
} satisfies Record<string, SolverBudget & { nodes: number }>;

function solveExactly(graph: TransitionGraph, budget: SolverBudget): JobOutput {
  try {
    const solution = solve(graph, budget);
    return { is: "solved", solution, lines: graph.lines, choice: choiceForSolved(graph) };
  } catch (error) {
    if (error instanceof TooBigError) return { is: "too-big", reason: error.message };
    throw error;
  }
}

/** A function of its own, so that V8 compiles the hot loop with nothing cold after it. */
function playAll(
  sampler: Sampler,
  tracker: SessionTracker,
  accumulator: TallyAccumulator,
  job: Pick<SampleJob, "first" | "end" | "detailed">,
): void {
  const [end, detailed] = [job.end | 0, job.detailed | 0];
  for (let session = job.first | 0; session < end; session++) {
    sampler.play(session, tracker, session < detailed);
    accumulator.add(tracker, session < detailed);
  }
}

function sample(
  plan: SessionPlan,
  sampler: Sampler,
  accumulator: TallyAccumulator,
  { first, end, detailed }: Pick<SampleJob, "first" | "end" | "detailed">,
): JobOutput {
  playAll(sampler, new SessionTracker(plan), accumulator, { first, end, detailed });
  return { is: "sampled", tally: accumulator.take(sampler.lines) };
}

/** Plays with unlimited money, to find the bankroll needed. That can outgrow a graph that did fit. */
function sampleOnCredit(real: SessionPlan, kind: SamplerKind, sessions: number): JobOutput {
  const plan = { ...real, onCredit: true };
  const sampler =
    kind === "table" ? chooseSampler(plan, sessions).sampler : createSampler(plan, kind);
  const all = { first: 0, end: sessions, detailed: sessions };
  return sample(plan, sampler, new TallyAccumulator(plan), all);
}

/** What the jobs of one input share. */
interface Workbench {
  readonly input: string;
  readonly plan: SessionPlan;
  /** One for each job would leave its arrays to pile up, as sampling seldom wakes the collector. */
  readonly accumulator: TallyAccumulator;
}

/** What a worker runs jobs with. It keeps its plan and sampler from one job to the next. */
export function createWorker(): (job: Job) => JobResult {
  /** `played` is how many of the input's first sessions the sampler may have seen. */
  let kept: { kind: SamplerKind; sampler: Sampler; played: number } | undefined;
  let latest: Workbench | undefined;

  function benchFor({ strategy, conditions }: JobInput): Workbench {
    const input = JSON.stringify([strategy.name, strategy.strategy.lines, conditions]);
    if (latest?.input !== input) {
      const plan = planOf(strategy, conditions);
      latest = { input, plan, accumulator: new TallyAccumulator(plan) };
      kept = undefined;
    }
    return latest;
  }

  function outputOf(job: Job): JobOutput {
    const { plan, accumulator } = benchFor(job);
    if (job.is === "credit") return sampleOnCredit(plan, job.sampler, job.sessions);
    if (job.is === "sample") {
      // A sampler that has played other sessions would count lines that these never reached.
      const kind = job.sampler;
      const fitting = kept?.kind === kind && kept.played <= job.sessions ? kept.sampler : undefined;
      kept = { kind, sampler: fitting ?? createSampler(plan, kind), played: job.sessions };
      return sample(plan, kept.sampler, accumulator, job);
    }
    kept = undefined;
    if (job.is === "probe") {
      const { choice, sampler, played } = chooseSampler(plan, job.sessions);
      kept = { kind: choice.sampler, sampler, played };
      return { is: "probed", choice };
    }
    const budget = job.isRequired ? BUDGETS.required : BUDGETS.preferred;
    const graph = new TransitionGraph(plan, budget.nodes);
    const solved = solveExactly(graph, budget);
    // The sample that goes with an exact answer reuses its graph.
    if (solved.is === "solved" && solved.choice.sampler === "table")
      kept = { kind: "table", sampler: new GraphSampler(graph), played: 0 };
    return solved;
  }

  return (job) => {
    try {
      return ok(outputOf(job));
    } catch (error) {
      // The accumulator may hold a part of the job.
      latest = undefined;
      if (error instanceof StrategyError) return error.refused;
      throw error;
    }
  };
}
