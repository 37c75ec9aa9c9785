import type { Answer, AnswerFigure, SampledSpread, Trace } from "../../lab/index.ts";

// Answers for other programs. Scripts rely on these names, so they are only ever added to.

type CsvCell = string | number | boolean | null | undefined;

function spreadData({ mean, ...percentiles }: SampledSpread): object {
  return { mean: mean.value, interval: mean.interval, ...percentiles };
}

function figuresOf(answer: Answer): [string, AnswerFigure][] {
  const { bust, ahead, stopped, mean, wagered, cost, costPer100 } = answer;
  return Object.entries({ bust, ahead, stopped, mean, wagered, cost, costPer100 });
}

function pickFigures<Value>(
  answer: Answer,
  pick: (figure: AnswerFigure) => Value,
): Record<string, Value> {
  return Object.fromEntries(figuresOf(answer).map(([name, figure]) => [name, pick(figure)]));
}

export function answerData(answer: Answer): object {
  const { sessions, dip, peak, timeToBust, needed } = answer.path;
  return {
    ...answer,
    ...pickFigures(answer, ({ value }) => value),
    intervals: answer.method === "exact" ? null : pickFigures(answer, ({ interval }) => interval),
    path: {
      sessions,
      dip: spreadData(dip),
      peak: spreadData(peak),
      timeToBust: timeToBust && spreadData(timeToBust),
      needed: needed.map(({ risk, bankroll: { value, interval } }) => ({
        risk,
        bankroll: value,
        interval,
      })),
    },
  };
}

/** One session in the shape of an answer, so its chances are 0 or 1. */
export function sessionData(
  trace: Trace,
  method: string,
  seconds: number,
): Record<string, CsvCell> {
  const { strategy, money: mean, rolls: rollsPlayed, wagered, dip, peak, cost, costPer100 } = trace;
  const [bust, ahead, stopped] = [trace.bust, trace.ahead, trace.stopped].map(Number);
  const figures = { bust, ahead, stopped, mean, wagered, dip, peak };
  return { strategy, method, ...figures, rollsPlayed, seconds, cost, costPer100 };
}

function figureCells([name, { value, interval }]: [string, AnswerFigure]): [string, CsvCell][] {
  return [
    [name, value],
    [`${name}Low`, interval?.[0]],
    [`${name}High`, interval?.[1]],
  ];
}

/** Newer columns come last, so that none of the others moves. */
export function answerRow(answer: Answer, risk: number): Record<string, CsvCell> {
  const { strategy, method, length, deviation, percentiles, path, rollsPlayed, seconds } = answer;
  const figures = figuresOf(answer).map(figureCells);
  return {
    strategy,
    method,
    length: length.count,
    lengthOf: length.of,
    ...Object.fromEntries(figures.slice(0, -1).flat()),
    deviation,
    ...percentiles,
    sampledSessions: path.sessions,
    sampledMeanDip: path.dip.mean.value,
    sampledMeanPeak: path.peak.mean.value,
    risk,
    sampledBankrollNeeded: path.needed.find((each) => each.risk === risk)?.bankroll.value,
    rollsPlayed,
    seconds,
    ...Object.fromEntries(figures.slice(-1).flat()),
    liveBetsWorth: answer.liveBets.worth,
    liveBetsRiding: answer.liveBets.riding,
  };
}

export function distributionRows({
  strategy,
  method,
  distribution,
}: Answer): Record<string, CsvCell>[] {
  return distribution.map(({ money, chance }) => ({ strategy, method, money, chance }));
}

/** The faces have a column each, since a spreadsheet would take "3-4" for a date. */
export function turnRows({ strategy, turns }: Trace): Record<string, CsvCell>[] {
  return turns.map(({ acts, point, dice, total, net, rack, money }) => {
    const actions = acts.map(({ text, line }) => (line > 0 ? `${text} (line ${line})` : text));
    const [die1, die2] = dice ?? [];
    return { strategy, actions: actions.join("; "), point, die1, die2, total, net, rack, money };
  });
}

/** A spreadsheet would run text that starts like a formula, so that gets an apostrophe. */
function csvCell(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const inert = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[",;\s]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvLines(rows: readonly Record<string, CsvCell>[]): string[] {
  const names = Object.keys(rows[0] ?? {});
  return [names, ...rows.map((row) => names.map((name) => row[name]))].map((cells) =>
    cells.map(csvCell).join(","),
  );
}
