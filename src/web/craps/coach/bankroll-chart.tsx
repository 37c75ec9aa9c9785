import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { dollars, type Course } from "../../../craps/index.ts";
import { Chart, type Plot } from "../../shell/chart.tsx";

function plotOf(points: Course["points"]): Plot {
  return {
    data: [
      points.map((_, roll) => roll),
      points.map(({ total }) => total),
      points.map(({ expected }) => expected),
    ],
    series: [
      { stroke: "--brass-bright", width: 2 },
      { stroke: "--ink", width: 1.5, dash: [5, 5] },
    ],
    bands: [
      { series: [1, 2], fill: "rgb(147 216 164 / 18%)" },
      { series: [2, 1], fill: "rgb(255 161 148 / 16%)" },
    ],
    xLabel: String,
    yLabel: dollars,
    hasWholeY: true,
  };
}

/** The bankroll by roll, beside its expected course. The gap between them is luck. */
export function BankrollChart({ course: { points } }: { course: Course }): JSX.Element {
  const plot = useMemo(() => plotOf(points), [points]);
  const [first, last] = [points[0], points.at(-1)].map((point) => dollars(point?.total ?? 0));
  return (
    <Chart
      plot={plot}
      summary={`Your money by roll, from ${first} to ${last}`}
      class="results-chart"
    >
      <figcaption class="row small soft results-key">
        <span>Your money, by roll</span>
        <span>Its expected course</span>
      </figcaption>
    </Chart>
  );
}
