import { dollars } from "../craps/index.ts";
import type { Answer, AnswerFigure, PathFigures, SampledSpread } from "./answer.ts";
import type { ExactSolution } from "./exact/solver.ts";
import { per100 } from "./felt/worth.ts";
import { actionsIn, isOrder } from "./language/syntax.ts";
import type { SessionPlan } from "./play/plan.ts";
import type { LineRecord } from "./play/player.ts";
import { type Counts, meansOf, type SampleTally } from "./sample/tally.ts";
import {
  checkpointsOf,
  coursePoint,
  deviationOf,
  estimate,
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
  readonly exact: { readonly solution: ExactSolution; readonly lines: LineRecord } | undefined;
  readonly whyNotExact: string | undefined;
  readonly sample: SampleTally;
  /** Sessions in which every bet was made. There are none if the table refused one of those bets. */
  readonly credit: SampleTally | undefined;
}

type FinalStatistics = Pick<
  Answer,
  "bust" | "ahead" | "stopped" | "mean" | "wagered" | "course" | "dropped"
>;
type Costs = Pick<Answer, "cost" | "costPer100" | "liveBets">;
type AnswerStatistics = FinalStatistics &
  Costs &
  Pick<Answer, "deviation" | "percentiles" | "distribution" | "path">;

/** The least variance of a rate. One bet's has none, but its interval must allow for rounding. */
const ROUNDING = 1e-14;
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
  const { wagered, wageredSquared } = meansOf(tally);
  const course = checkpointsOf(length).map((done, at) =>
    coursePoint(done, inOrder(tally.course[at] ?? new Map(), bankroll)),
  );
  return {
    bust: sampledChance(tally.bust, sessions),
    ahead: sampledChance(tally.ahead, sessions),
    stopped: canStop ? sampledChance(tally.stopped, sessions) : { value: 0, interval: [0, 0] },
    mean: sampledMean(final, bankroll + Number(tally.profitSum) / sessions),
    wagered: estimate(wagered, wageredSquared - wagered ** 2, sessions),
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
    busts: sample.bust,
    timeToBust: sample.bust > 0 ? spreadOf(sample.timeToBust) : null,
    needed: used ? risks.map((risk) => ({ risk, bankroll: sampledQuantile(used, 1 - risk) })) : [],
  };
}

function exactCosts({ bankroll }: SessionPlan, { final, wagered, live }: ExactSolution): Costs {
  const cost = meanOf(final.map(([money, chance]) => [bankroll - money, chance])) - live.gain;
  return {
    cost: { value: cost },
    costPer100: { value: per100(cost, wagered + live.action) },
    liveBets: { worth: live.gain, riding: live.action },
  };
}

/** From what each roll was expected to bring, which leaves out most of the dice's noise. */
function sampledCosts(tally: SampleTally): Costs {
  const { sessions } = tally;
  const { gain, action, gainSquared, actionSquared, product, ...live } = meansOf(tally);
  const cost = 0 - gain;
  const rate = per100(cost, action) / 100;
  // A ratio's error is that of cost - rate × action, whose mean is 0, over the mean action.
  const residual = gainSquared + 2 * rate * product + rate ** 2 * actionSquared;
  return {
    cost: estimate(cost, gainSquared - gain ** 2, sessions),
    costPer100: estimate(
      100 * rate,
      Math.max(ROUNDING, residual * per100(1, action) ** 2),
      sessions,
    ),
    liveBets: { worth: live.liveGain, riding: live.liveAction },
  };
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
    ...(exact ? exactCosts(plan, exact.solution) : sampledCosts(sample)),
    deviation: deviationOf(final),
    percentiles: percentilesOf(final),
    distribution: final.map(([money, weight]) => ({ money, chance: weight / whole })),
    path: pathOf(results, risk),
  };
}

/** A line that never acts is nearly always a slip, and would otherwise mislead in silence. */
function idleLines({ strategy }: SessionPlan, { exact, sample }: RunResults): string[] {
  // A stop with no condition leaves every line idle, and has a warning of its own.
  if (strategy.steps.some(({ is }) => is === "stop")) return [];
  const { acting } = (exact ?? sample).lines;
  const idle = actionsIn(strategy.steps)
    .filter(isOrder)
    .filter(({ at }) => !acting.has(at.line));
  return [...new Map(idle.map((order) => [order.at.line, order.is]))].map(([line, kind]) => {
    const hint =
      kind === "bet" ? ' A bet is made only where there is none; "set" changes one.' : "";
    return `Line ${line} never changed a bet.${hint}`;
  });
}

function cappedLines({ exact, sample }: RunResults): string[] {
  return [...(exact ?? sample).lines.capped]
    .sort((one, other) => one - other)
    .map((line) => `Line ${line} can ask for more than the table's maximum, and is capped there.`);
}

export function notesOn(plan: SessionPlan, results: RunResults): string[] {
  const { whyNotExact, credit } = results;
  const notes = [...plan.warnings, ...idleLines(plan, results)];
  notes.push(...cappedLines(results));
  if (plan.bankroll < plan.unit) {
    notes.push(
      `The bankroll is below the ${dollars(plan.unit)} unit, and so is bust from the start.`,
    );
  }
  if (whyNotExact) notes.push(`It is sampled, not exact, because ${whyNotExact}.`);
  if (!credit)
    notes.push("No bankroll covers every bet: with money enough, it passes a table limit.");
  return notes;
}
