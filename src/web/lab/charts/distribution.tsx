import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dollars } from "../../../craps/index.ts";
import { type Answer, type Bins, binsOf, chanceText } from "../../../lab/index.ts";
import type { FilledRequest } from "../draft.ts";
import { lineOf, StrategyLabel, lineStyleOf } from "../parts.tsx";
import { Chart, type Plot, STEPPED } from "../../shell/chart.tsx";

interface DistributionProps {
  answers: readonly Answer[];
  request: FilledRequest;
}

function plotOf({ starts, width, chances }: Bins, bankroll: number): Plot {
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
  const plot = useMemo(() => plotOf(bins, bankroll), [bins, bankroll]);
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
