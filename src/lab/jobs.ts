import { ok, type Result, unwrap } from "../core/index.ts";
import type { Sampler } from "./answer.ts";
import { type Budget, type Solution, solve } from "./exact/recursion.ts";
import { Faulted } from "./play/faults.ts";
import { makePlan, type Plan, typicalRolls } from "./play/plan.ts";
import type { Conditions, StrategyText } from "./request.ts";
import { EngineWalker } from "./sample/engine-walker.ts";
import { TableWalker } from "./sample/table-walker.ts";
import { Tallier, type Tally } from "./sample/tally.ts";
import { Walk, type Walker } from "./sample/walk.ts";
import { Table, TooBig } from "./table/table.ts";

// A request is cut into jobs that any worker can run, in any order, with the same results.

interface Subject {
  readonly strategy: StrategyText;
  readonly conditions: Conditions;
}

export interface SampleJob extends Subject {
  readonly is: "sample";
  readonly sampler: Sampler;
  /** This job's sessions, of `sessions` in all. Those before `detailed` are followed in detail. */
  readonly first: number;
  readonly end: number;
  readonly sessions: number;
  readonly detailed: number;
}

export type Job =
  | (Subject & { readonly is: "solve"; readonly isInsisted: boolean })
  | (Subject & { readonly is: "probe" })
  | (Subject & { readonly is: "credit"; readonly sampler: Sampler; readonly sessions: number })
  | SampleJob;

export type Findings =
  | { readonly is: "solved"; readonly solution: Solution; readonly actingLines: Set<number> }
  | { readonly is: "too-big"; readonly reason: string }
  /** The share of rolls for which a table that has warmed up still needs the engine. */
  | { readonly is: "probed"; readonly misses: number }
  | { readonly is: "sampled"; readonly tally: Tally };

export type JobResult = Result<Findings>;

/** A few seconds when exactness is only preferred, and about a minute when it is insisted on. */
const BUDGETS = {
  preferred: { nodes: 10_000, work: 1.5e9, cells: 12e6 },
  insisted: { nodes: 100_000, work: 3e10, cells: 40e6 },
} satisfies Record<string, Budget & { nodes: number }>;

const PROBE_ROLLS = 60_000;
const MOST_OVERFLOWS = 100;

function solveExactly(table: Table, budget: Budget): Findings {
  try {
    return { is: "solved", solution: solve(table, budget), actingLines: table.actingLines };
  } catch (error) {
    if (error instanceof TooBig) return { is: "too-big", reason: error.message };
    throw error;
  }
}

function probeSessions({ length }: Plan): number {
  return 2 * Math.ceil(PROBE_ROLLS / typicalRolls(length));
}

/** Plays a few sessions to warm a table up, and as many again to see how well it then does. */
function probe(plan: Plan, walker: TableWalker): Findings {
  const walk = new Walk(plan);
  const half = probeSessions(plan) / 2;
  let [rolls, settled] = [0, 0];
  for (let session = 0; session < 2 * half; session++) {
    if (session === half) [rolls, settled] = [0, walker.table.settled];
    walker.play(session, walk, false);
    if (walker.overflows > 0) return { is: "probed", misses: 1 };
    rolls += walk.rolls;
  }
  return { is: "probed", misses: (walker.table.settled - settled) / Math.max(1, rolls) };
}

/** A function of its own, so that V8 compiles the hot loop with nothing cold after it. */
function playAll(walker: Walker, walk: Walk, tallier: Tallier, job: SampleJob): void {
  const [end, detailed] = [job.end | 0, job.detailed | 0];
  for (let session = job.first | 0; session < end; session++) {
    walker.play(session, walk, session < detailed);
    tallier.add(walk, session < detailed);
  }
}

function sample(plan: Plan, walker: Walker, job: SampleJob): Findings {
  const tallier = new Tallier(plan);
  playAll(walker, new Walk(plan), tallier, job);
  return { is: "sampled", tally: tallier.tally(walker.actingLines) };
}

/** Credit can reach far more situations than a real bankroll, so it gives up on a full table. */
function sampleOnCredit(real: Plan, sampler: Sampler, sessions: number): Findings {
  const plan = { ...real, onCredit: true };
  const walker = walkerFor(plan, sampler);
  const [walk, tallier] = [new Walk(plan), new Tallier(plan)];
  for (let session = 0; session < sessions; session++) {
    walker.play(session, walk, true);
    tallier.add(walk, true);
    if (walker instanceof TableWalker && walker.overflows > MOST_OVERFLOWS) break;
  }
  return { is: "sampled", tally: tallier.tally([]) };
}

function walkerFor(plan: Plan, sampler: Sampler): Walker {
  return sampler === "table" ? new TableWalker(plan) : new EngineWalker(plan);
}

/** What a worker runs jobs with. It keeps its plan and table from one job to the next. */
export function createWorker(): (job: Job) => JobResult {
  /** `played` is how many of the subject's first sessions the walker may have seen. */
  let kept: { walker: Walker; played: number } | undefined;
  let latest: { subject: string; plan: Plan } | undefined;

  function planFor({ strategy, conditions }: Subject): Plan {
    const subject = JSON.stringify([strategy, conditions]);
    if (latest?.subject !== subject) {
      latest = { subject, plan: unwrap(makePlan(strategy, conditions)) };
      kept = undefined;
    }
    return latest.plan;
  }

  function findings(job: Job): Findings {
    const plan = planFor(job);
    if (job.is === "credit") return sampleOnCredit(plan, job.sampler, job.sessions);
    if (job.is === "sample") {
      // A table that had seen other sessions would tell of lines that these never reached.
      const fits = kept && kept.played <= job.sessions && job.sampler === "table";
      const walker = fits ? kept?.walker : undefined;
      kept = { walker: walker ?? walkerFor(plan, job.sampler), played: job.sessions };
      return sample(plan, kept.walker, job);
    }
    if (job.is === "probe") {
      const walker = new TableWalker(plan);
      kept = { walker, played: probeSessions(plan) };
      return probe(plan, walker);
    }
    kept = undefined;
    const budget = job.isInsisted ? BUDGETS.insisted : BUDGETS.preferred;
    const table = new Table(plan, budget.nodes);
    const solved = solveExactly(table, budget);
    // The sample beside an exact answer is spared building the table again.
    if (solved.is === "solved") kept = { walker: new TableWalker(plan, table), played: 0 };
    return solved;
  }

  return (job) => {
    try {
      return ok(findings(job));
    } catch (error) {
      if (error instanceof Faulted) return error.refused;
      throw error;
    }
  };
}
