import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { dollars, type Course } from "../../../craps/index.ts";

const HEIGHT = 200;

function options(element: HTMLElement): uPlot.Options {
  const token = (name: string): string => getComputedStyle(element).getPropertyValue(name);
  const rule = { stroke: token("--panel-raised"), width: 1 };
  const axis = {
    stroke: token("--ink-soft"),
    font: `12px ${token("--font-text")}`,
    grid: rule,
    ticks: rule,
  };
  const wholeSteps = [1, 2, 5].flatMap((step) =>
    Array.from({ length: 13 }, (_, power) => step * 10 ** power),
  );
  const incrs = wholeSteps.toSorted((a, b) => a - b);
  return {
    width: element.clientWidth,
    height: HEIGHT,
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false } },
    axes: [
      { ...axis, incrs, size: 30 },
      { ...axis, incrs, size: 62, values: (_, ticks) => ticks.map(dollars) },
    ],
    series: [
      {},
      { stroke: token("--brass-bright"), width: 2, points: { show: false } },
      { stroke: token("--ink"), width: 1.5, dash: [5, 5], points: { show: false } },
    ],
    bands: [
      { series: [1, 2], fill: "rgb(147 216 164 / 18%)" },
      { series: [2, 1], fill: "rgb(255 161 148 / 16%)" },
    ],
  };
}

/** The bankroll by roll, beside its expected course. The gap between them is luck. */
export function BankrollChart({ course: { points } }: { course: Course }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const data: uPlot.AlignedData = [
      points.map((_, roll) => roll),
      points.map(({ total }) => total),
      points.map(({ expected }) => expected),
    ];
    const chart = new uPlot(options(element), data, element);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: HEIGHT }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [points]);
  const [first, last] = [points[0], points.at(-1)].map((point) => dollars(point?.total ?? 0));
  return (
    <figure>
      <div
        ref={holder}
        class="results-chart"
        role="img"
        aria-label={`Your money by roll, from ${first} to ${last}`}
      />
      <figcaption class="row small soft results-key">
        <span>Your money, by roll</span>
        <span>Its expected course</span>
      </figcaption>
    </figure>
  );
}
