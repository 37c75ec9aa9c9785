import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dollars } from "../../../craps/index.ts";
import { type Answer, type Bins, binsOf, chanceText, lengthText } from "../../../lab/index.ts";
import { Chart, type Plot, STEPPED } from "../../shell/chart.tsx";
import type { FilledRequest } from "../draft.ts";
import { lineOf, lineStyleOf, StrategyLabel } from "../parts.tsx";

interface DistributionProps {
  answers: readonly Answer[];
  request: FilledRequest;
}

function distributionPlot({ starts, width, chances }: Bins, bankroll: number): Plot {
  return {
    // A last point closes the last step.
    data: [[...starts, (starts.at(-1) ?? 0) + width], ...chances.map((each) => [...each, 0])],
    series: chances.map((_, index) => {
      const fill = `${lineStyleOf(index).colour}${chances.length > 1 ? "12" : "38"}`;
      return { ...lineOf(index), paths: STEPPED, fill };
    }),
    xLabel: dollars,
    yLabel: (chance) => `${Number((100 * chance).toFixed(1))}%`,
    yRange: [0, 1.05 * Math.max(...chances.flat())],
    start: { on: "x", value: bankroll },
  };
}

/** The chance of each amount of final money, with every strategy on the same scale. */
export function Distribution({
  answers,
  request: { bankroll, unit },
}: DistributionProps): JSX.Element {
  const bins = useMemo(() => {
    // Money moves in units, so a width that is no whole number of them would draw a comb.
    const widths = [1, 2, 4, 5].map((units) => units * unit);
    const distributions = answers.map(({ distribution }) => distribution);
    return binsOf(distributions, { most: 44, widths, tail: 0.002, foldsTails: false });
  }, [answers, unit]);
  const plot = useMemo(() => distributionPlot(bins, bankroll), [bins, bankroll]);
  const summary = answers.map(
    ({ strategy, percentiles: { p5, p95 } }) =>
      `${strategy} ends between ${dollars(p5)} and ${dollars(p95)} in nine sessions out of ten.`,
  );

  function caption(bin = -1): JSX.Element {
    const start = bins.starts[bin];
    return (
      <>
        {start !== undefined && (
          <b>
            {dollars(start)} to {dollars(start + bins.width - 1)}
          </b>
        )}
        {answers.map(({ strategy }, index) => (
          <StrategyLabel
            key={index}
            index={index}
            name={
              start === undefined
                ? strategy
                : `${strategy} ${chanceText(bins.chances[index]?.[bin] ?? 0)}`
            }
          />
        ))}
      </>
    );
  }

  return (
    <section class="panel stack">
      <div>
        <h2>What you leave with</h2>
        <p class="soft small">
          The chance of each amount, in steps of {dollars(bins.width)}. The upright line is the{" "}
          {dollars(bankroll)} that you came with.
        </p>
      </div>
      <Chart plot={plot} summary={summary.join(" ")} caption={caption} />
    </section>
  );
}

const LEVELS = ["p95", "p75", "p50", "p25", "p5"] as const;

interface SpreadProps {
  answers: readonly Answer[];
  bankroll: number;
}

function spreadPlot(
  { course }: Answer,
  index: number,
  bankroll: number,
  yRange: [number, number],
): Plot {
  const { colour } = lineStyleOf(index);
  const points = course.filter(({ at }) => at > 0);
  return {
    data: [
      [0, ...points.map(({ at }) => at)],
      ...LEVELS.map((level) => [bankroll, ...points.map((point) => point[level])]),
    ],
    series: LEVELS.map((level) =>
      level === "p50" ? { stroke: colour, width: 2 } : { stroke: "transparent", width: 1 },
    ),
    bands: [
      { series: [1, 5], fill: `${colour}26` },
      { series: [2, 4], fill: `${colour}40` },
    ],
    xLabel: String,
    yLabel: dollars,
    hasWholeY: true,
    yRange,
    start: { on: "y", value: bankroll },
  };
}

function captionOf({ course, length }: Answer, index?: number): string {
  const points = course.filter(({ at }) => at > 0);
  const point = points.at(index === undefined ? -1 : Math.max(0, index - 1));
  if (!point) return "";
  const [half, most] = [
    [point.p25, point.p75],
    [point.p5, point.p95],
  ].map((ends) => ends.map(dollars).join(" to "));
  return `After ${lengthText({ ...length, count: point.at, playOut: length.playOut && point.at === length.count })}, half of sessions have ${half}, and nine in ten have ${most}.`;
}

/** How the money fans out as a session goes on: a chart for each strategy, all to one scale. */
export function Spread({ answers, bankroll }: SpreadProps): JSX.Element {
  const plots = useMemo(() => {
    const ends = [
      bankroll,
      ...answers.flatMap(({ course }) => course.flatMap(({ p5, p95 }) => [p5, p95])),
    ];
    const [low, high] = [Math.min(...ends), Math.max(...ends)];
    const margin = Math.max(5, (high - low) / 20);
    const yRange: [number, number] = [Math.max(0, low - margin), high + margin];
    return answers.map((answer, index) => ({
      answer,
      plot: spreadPlot(answer, index, bankroll, yRange),
    }));
  }, [answers, bankroll]);
  return (
    <section class="panel stack">
      <div>
        <h2>How the session goes</h2>
        <p class="soft small">
          The line is the middle result. The inner band holds half of all sessions, and the outer
          band nine in ten.
        </p>
      </div>
      <div class="lab-side-by-side lab-fans">
        {plots.map(({ answer, plot }, index) => (
          <div key={index}>
            <h3>
              <StrategyLabel index={index} name={answer.strategy} />
            </h3>
            <Chart
              plot={plot}
              summary={`The spread of the money over time with ${answer.strategy}`}
              caption={(at) => captionOf(answer, at)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}
