import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { penOf } from "../parts.tsx";
import "./chart.css";

type Label = (value: number) => string;

export interface Plot {
  readonly data: uPlot.AlignedData;
  readonly series: uPlot.Series[];
  readonly bands?: uPlot.Band[];
  readonly xLabel: Label;
  readonly yLabel: Label;
  readonly yRange?: [number, number];
  /** A ruled line across the chart where the money started. */
  readonly start?: { readonly on: "x" | "y"; readonly value: number };
}

interface ChartProps {
  /** The chart is drawn again whenever this is a new object. */
  plot: Plot;
  /** What the chart shows, for those who can't see it. */
  summary: string;
  /** The line under the chart: about the point under the pointer, or about the whole. */
  caption: (index: number | undefined) => ComponentChildren;
}

const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** A strategy's line. uPlot takes dashes in the canvas's own pixels. */
export function lineOf(index: number): uPlot.Series {
  const { colour, dash } = penOf(index);
  return { stroke: colour, width: 2, dash: dash.map((length) => length * uPlot.pxRatio) };
}

function drawStart(chart: uPlot, { on, value }: NonNullable<Plot["start"]>, colour: string): void {
  const { ctx, bbox } = chart;
  const at = Math.round(chart.valToPos(value, on, true));
  ctx.save();
  ctx.fillStyle = colour;
  if (on === "x") ctx.fillRect(at, bbox.top, uPlot.pxRatio, bbox.height);
  else ctx.fillRect(bbox.left, at, bbox.width, uPlot.pxRatio);
  ctx.restore();
}

function optionsFor(
  element: HTMLElement,
  plot: Plot,
  onPoint: (index?: number) => void,
): uPlot.Options {
  const token = (name: string): string => getComputedStyle(element).getPropertyValue(name);
  const axis = {
    stroke: token("--ink-soft"),
    font: `12px ${token("--font-text")}`,
    ticks: { show: false },
  };
  const widest = (_: uPlot, labels: string[] | null): number =>
    12 + 8 * Math.max(...(labels ?? [""]).map((label) => label.length));
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [10, 18, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false, y: false } },
    scales: { x: { time: false }, y: plot.yRange ? { range: plot.yRange } : {} },
    axes: [
      {
        ...axis,
        size: 26,
        space: 60,
        incrs: WHOLE_STEPS,
        grid: { show: false },
        values: (_, ticks) => ticks.map(plot.xLabel),
      },
      {
        ...axis,
        size: widest,
        grid: { stroke: token("--panel-raised"), width: 1 },
        values: (_, ticks) => ticks.map(plot.yLabel),
      },
    ],
    series: [{}, ...plot.series.map((series) => ({ points: { show: false }, ...series }))],
    bands: plot.bands ?? [],
    hooks: {
      drawAxes: [(chart) => plot.start && drawStart(chart, plot.start, token("--line-strong"))],
      setCursor: [(chart) => onPoint(chart.cursor.idx ?? undefined)],
    },
  };
}

export function Chart({ plot, summary, caption }: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const chart = new uPlot(optionsFor(element, plot, setPointed), plot.data, element);
    const observer = new ResizeObserver(() =>
      chart.setSize({ width: element.clientWidth, height: element.clientHeight }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      chart.destroy();
    };
  }, [plot]);
  return (
    <figure class="lab-figure">
      <div ref={holder} class="lab-chart" role="img" aria-label={summary} />
      <figcaption class="soft small">{caption(pointed)}</figcaption>
    </figure>
  );
}
