import type { Answer, AnswerFigure, PathFigures, SampledSpread } from "./answer.ts";
import { checkpointsOf, coursePoint } from "./course.ts";
import type { ExactSolution } from "./exact/recursion.ts";
import type { SessionPlan } from "./play/plan.ts";
import type { Counts } from "./sample/histogram.ts";
import type { SampleTally } from "./sample/tally.ts";
import {
  deviationOf,
  inOrder,
  meanOf,
  percentilesOf,
  sampledChance,
  sampledMean,
  sampledQuantile,
  type WeightedValues,
  weightOf,
} from "./statistics.ts";

/** What the jobs found out about one strategy. */
export interface RunResults {
  readonly exact:
    | { readonly solution: ExactSolution; readonly actingLines: Set<number> }
    | undefined;
  readonly whyNotExact: string | undefined;
  readonly sample: SampleTally;
  /** Sessions in which every bet was made. There are none if the table refused one of those bets. */
  readonly credit: SampleTally | undefined;
}

type FinalStatistics = Pick<
  Answer,
  "bust" | "ahead" | "stopped" | "mean" | "wagered" | "course" | "dropped"
>;
type AnswerStatistics = FinalStatistics &
  Pick<Answer, "deviation" | "percentiles" | "distribution" | "cost" | "path">;

const USUAL_RISKS = [0.25, 0.05, 0.01];

function exactOutcomes({ bankroll, unit }: SessionPlan, solution: ExactSolution): FinalStatistics {
  const { final, stopped, wagered, course, dropped } = solution;
  const chance = (value: number): AnswerFigure => ({ value: Math.min(1, value) });
  return {
    bust: chance(weightOf(final, (money) => money < unit)),
    ahead: chance(weightOf(final, (money) => money > bankroll)),
    stopped: chance(stopped),
    mean: { value: meanOf(final) },
    wagered: { value: wagered },
    course,
    dropped,
  };
}

function sampledOutcomes(
  { bankroll, length, canStop }: SessionPlan,
  tally: SampleTally,
  final: WeightedValues,
): FinalStatistics {
  const { sessions } = tally;
  const course = checkpointsOf(length).map((done, at) =>
    coursePoint(done, inOrder(tally.course[at] ?? new Map(), bankroll)),
  );
  return {
    bust: sampledChance(tally.bust, sessions),
    ahead: sampledChance(tally.ahead, sessions),
    stopped: canStop ? sampledChance(tally.stopped, sessions) : { value: 0, interval: [0, 0] },
    mean: sampledMean(final, bankroll + Number(tally.profitSum) / sessions),
    wagered: sampledMean(inOrder(tally.wagered), Number(tally.wageredSum) / sessions),
    course: [coursePoint(0, [[bankroll, 1]]), ...course],
    dropped: 0,
  };
}

function spreadOf(counts: Counts): SampledSpread {
  const values = inOrder(counts);
  return { mean: sampledMean(values), ...percentilesOf(values) };
}

function pathOf({ sample, credit }: RunResults, asked: number): PathFigures {
  const used = credit && inOrder(credit.used);
  const risks = [...new Set([...USUAL_RISKS, asked])].sort((one, other) => other - one);
  return {
    sessions: sample.sessions,
    dip: spreadOf(sample.dip),
    peak: spreadOf(sample.peak),
    timeToBust: sample.bust > 0 ? spreadOf(sample.timeToBust) : null,
    needed: used ? risks.map((risk) => ({ risk, bankroll: sampledQuantile(used, 1 - risk) })) : [],
  };
}

function costOf(bankroll: number, { value, interval }: AnswerFigure): AnswerFigure {
  if (!interval) return { value: bankroll - value };
  return { value: bankroll - value, interval: [bankroll - interval[1], bankroll - interval[0]] };
}

export function figuresOf(plan: SessionPlan, results: RunResults, risk: number): AnswerStatistics {
  const { exact, sample } = results;
  const final = exact?.solution.final ?? inOrder(sample.profit, plan.bankroll);
  const outcomes = exact
    ? exactOutcomes(plan, exact.solution)
    : sampledOutcomes(plan, sample, final);
  const whole = exact ? 1 : sample.sessions;
  return {
    ...outcomes,
    cost: costOf(plan.bankroll, outcomes.mean),
    deviation: deviationOf(final),
    percentiles: percentilesOf(final),
    distribution: final.map(([money, weight]) => ({ money, chance: weight / whole })),
    path: pathOf(results, risk),
  };
}
