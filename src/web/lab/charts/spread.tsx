import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dollars } from "../../../craps/index.ts";
import { type Answer, lengthText } from "../../../lab/index.ts";
import { StrategyLabel, lineStyleOf } from "../parts.tsx";

import { Chart, type Plot } from "../../shell/chart.tsx";

const LEVELS = ["p95", "p75", "p50", "p25", "p5"] as const;

interface SpreadProps {
  answers: readonly Answer[];
  bankroll: number;
}

function plotOf(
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
      plot: plotOf(answer, index, bankroll, yRange),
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
