import { ok, refuse, type Refused, type Result } from "../core/index.ts";
import type { Answer, SamplerKind } from "./answer.ts";
import { figuresOf, notesOn, type RunResults } from "./figures.ts";
import { makePlan } from "./from-text.ts";
import type { Job, JobOutput, JobResult, SampleJob } from "./jobs.ts";
import { type SessionPlan, typicalRolls } from "./play/plan.ts";
import { checkRequest, LAB_DEFAULTS, LAB_LIMITS, type LabRequest, withCommas } from "./request.ts";
import type { SamplerChoice } from "./sample/probe.ts";
import { addTally, type SampleTally, TallyAccumulator, unpacked } from "./sample/tally.ts";

/**
 * How much to sample, and in what pieces. It is counted in rolls and never timed, so that a seed
 * gives the same answer on any machine.
 */
export interface SamplingBudget {
  readonly sampler: SamplerKind;
  readonly sessions: number;
  /** How many sessions to follow in detail, for the course and for the bankroll needed. */
  readonly detailed: number;
  readonly sessionsPerJob: number;
}

/** In rolls of the fast loop. */
const WORK = { table: 130e6, engine: 80e6, besideExact: 40e6, job: 12e6, detail: 20e6 };
const ROLLS_BESIDE_EXACT = 6e6;
const MOST_SESSIONS = 1_000_000;
const FEWEST_SESSIONS = 100;
const MOST_DETAILED_ROLLS = 1_200_000;
const FEWEST_JOBS = 16;

/** Rounds down to one significant figure, so that a default reads as a round number. */
function rounded(sessions: number): number {
  const bounded = Math.floor(Math.max(FEWEST_SESSIONS, Math.min(MOST_SESSIONS, sessions)));
  return bounded - (bounded % 10 ** (String(bounded).length - 1));
}

function samplingBudget(
  plan: SessionPlan,
  { sampler, work }: SamplerChoice,
  isExact: boolean,
  asked: number | undefined,
): SamplingBudget {
  const rolls = typicalRolls(plan.length);
  const usualRolls = isExact
    ? Math.min(ROLLS_BESIDE_EXACT, WORK.besideExact / work)
    : WORK[sampler] / work;
  const sessions = asked ?? rounded(usualRolls / rolls);
  const detailed = rounded(Math.min(MOST_DETAILED_ROLLS, WORK.detail / work) / rolls);
  const perJob = Math.min(WORK.job / (rolls * work), MOST_SESSIONS, sessions / FEWEST_JOBS);
  return {
    sampler,
    sessions,
    detailed: Math.min(sessions, detailed),
    sessionsPerJob: Math.ceil(perJob),
  };
}

export interface LabProgress {
  readonly strategy: string;
  readonly stage: "exact" | "sampling";
  /** Of the whole request, from 0 to 1. */
  readonly fraction: number;
}

/** The workers and the clock, which belong to the caller. */
export interface JobRunner {
  readonly threads: number;
  /** A thread is given one job at a time. Its worker is a `createWorker()`. */
  run(job: Job, thread: number): Promise<JobResult>;
  /** In milliseconds. */
  now(): number;
  readonly signal?: { readonly aborted: boolean } | undefined;
  readonly onProgress?: ((progress: LabProgress) => void) | undefined;
}

/** How much of a strategy's share of the progress bar comes before sampling. */
const PREPARING = 0.1;

const CANCELLED = refuse("cancelled", "Cancelled.");

/** The work of answering for one strategy. */
class StrategyRun {
  private readonly plan: SessionPlan;
  private readonly input: Pick<Job, "strategy" | "conditions">;
  private readonly request: LabRequest;
  private readonly runner: JobRunner;
  private readonly report: (stage: LabProgress["stage"], fraction: number) => void;

  constructor(
    plan: SessionPlan,
    request: LabRequest,
    runner: JobRunner,
    report: StrategyRun["report"],
  ) {
    const { rules, bankroll, unit, rolls, shooters, playOut, seed } = request;
    this.input = {
      strategy: { name: plan.name, strategy: plan.strategy, warnings: plan.warnings },
      conditions: { rules, bankroll, unit, rolls, shooters, playOut, seed },
    };
    this.plan = plan;
    this.request = request;
    this.runner = runner;
    this.report = report;
  }

  async answer(): Promise<Result<Answer>> {
    const { plan, request, runner } = this;
    const started = runner.now();
    const tried = await this.tryExactly();
    if (!tried.ok) return tried;
    const exact = tried.value?.is === "solved" ? tried.value : undefined;
    this.report("sampling", PREPARING);
    const probe = { is: "probe", sessions: request.sessions, ...this.input } as const;
    const probed = exact ? ok(exact) : await this.run(probe);
    if (!probed.ok) return probed;
    if (!("choice" in probed.value)) throw new Error("A probe gave no choice of sampler.");
    const budget = samplingBudget(plan, probed.value.choice, exact !== undefined, request.sessions);
    const { sampler, detailed } = budget;
    const credited = this.run({ is: "credit", sampler, sessions: detailed, ...this.input });
    // The usual sample takes this thread, which has warmed up, little longer than another would to start.
    const threads = request.sessions === undefined ? 1 : runner.threads;
    const toSample = { ...budget, detailed: exact ? 0 : detailed };
    const sample = await this.sample(toSample, threads, credited);
    const credit = await credited;
    if (runner.signal?.aborted) return CANCELLED;
    if (!sample.ok) return sample;
    const results: RunResults = {
      exact,
      whyNotExact: tried.value?.is === "too-big" ? tried.value.reason : undefined,
      sample: sample.value,
      credit: credit.ok && credit.value.is === "sampled" ? unpacked(credit.value.tally) : undefined,
    };
    return ok({
      strategy: plan.name,
      method: exact ? "exact" : "simulate",
      sampler,
      length: plan.length,
      ...figuresOf(plan, results, request.risk ?? LAB_DEFAULTS.risk),
      notes: notesOn(plan, results),
      rollsPlayed: sample.value.rolls,
      seconds: (runner.now() - started) / 1000,
    });
  }

  private async run(job: Job, thread = 0): Promise<JobResult> {
    const { runner } = this;
    try {
      return runner.signal?.aborted ? CANCELLED : await runner.run(job, thread);
    } catch (error) {
      // A caller may cancel by ending its workers.
      if (runner.signal?.aborted) return CANCELLED;
      throw error;
    }
  }

  private async tryExactly(): Promise<Result<JobOutput | undefined>> {
    const { method } = this.request;
    if (method === "simulate") return ok(undefined);
    this.report("exact", 0);
    const tried = await this.run({ is: "solve", isRequired: method === "exact", ...this.input });
    if (!tried.ok || tried.value.is !== "too-big" || method !== "exact") return tried;
    const message = `${this.plan.name} can't be worked out exactly, because ${tried.value.reason}.`;
    return refuse("too-big", `${message} Let it be sampled, or shorten the session.`);
  }

  /** Keeps every thread busy. Gives the earliest session's refusal, whatever the thread count. */
  private async sample(
    budget: SamplingBudget,
    threads: number,
    firstThreadsJob: Promise<unknown>,
  ): Promise<Result<SampleTally>> {
    const { sampler, sessions, detailed, sessionsPerJob } = budget;
    const whole = { is: "sample", sampler, sessions, detailed, ...this.input } as const;
    const sum = unpacked(new TallyAccumulator(this.plan).take());
    const refusals: [number, Refused][] = [];
    let next = 0;
    const keepBusy = async (thread: number): Promise<void> => {
      if (thread === 0) await firstThreadsJob;
      while (next < sessions && refusals.length === 0) {
        const job: SampleJob = {
          ...whole,
          first: next,
          end: Math.min(sessions, next + sessionsPerJob),
        };
        next = job.end;
        const result = await this.run(job, thread);
        if (!result.ok) refusals.push([job.first, result]);
        else if (result.value.is === "sampled") addTally(sum, result.value.tally);
        this.report("sampling", PREPARING + ((1 - PREPARING) * sum.sessions) / sessions);
      }
    };
    await Promise.all(Array.from({ length: threads }, (_, thread) => keepBusy(thread)));
    return refusals.sort(([one], [other]) => one - other)[0]?.[1] ?? ok(sum);
  }
}

function checkWork({ length }: SessionPlan, sessions = 1): Refused | undefined {
  if (sessions * typicalRolls(length) <= LAB_LIMITS.sampledRolls) return undefined;
  const most = withCommas(LAB_LIMITS.sampledRolls);
  return refuse("bad-request", `That is over ${most} rolls. Ask for fewer or shorter sessions.`);
}

/** Answers for each strategy in turn, on the same dice. All are read before any work is done. */
export async function runLab(request: LabRequest, runner: JobRunner): Promise<Result<Answer[]>> {
  const refusal = checkRequest(request);
  if (refusal) return refusal;
  const runs: StrategyRun[] = [];
  for (const [at, strategy] of request.strategies.entries()) {
    const plan = makePlan(strategy, request);
    if (!plan.ok) return plan;
    const tooMuch = checkWork(plan.value, request.sessions);
    if (tooMuch) return tooMuch;
    runs.push(
      new StrategyRun(plan.value, request, runner, (stage, part) => {
        const fraction = (at + part) / request.strategies.length;
        runner.onProgress?.({ strategy: plan.value.name, stage, fraction });
      }),
    );
  }
  const answers: Answer[] = [];
  for (const run of runs) {
    const answer = await run.answer();
    if (!answer.ok) return answer;
    answers.push(answer.value);
  }
  return ok(answers);
}
