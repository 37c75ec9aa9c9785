import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import "./valid-language.ts";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import "./chart.css";

type AxisLabel = (value: number) => string;

export type Series = uPlot.Series;

export interface Plot {
  readonly data: uPlot.AlignedData;
  /** Dashes are in CSS pixels, and a stroke may name a design token such as "--ink". */
  readonly series: Series[];
  readonly bands?: uPlot.Band[];
  readonly xLabel: AxisLabel;
  readonly yLabel: AxisLabel;
  /** Keeps the ticks on the y axis to whole numbers. */
  readonly hasWholeY?: boolean;
  readonly yRange?: [number, number];
  /** A ruled line across the chart where the money started. */
  readonly start?: { readonly on: "x" | "y"; readonly value: number };
}

interface ChartProps {
  /** The chart is drawn again whenever this is a new object. */
  plot: Plot;
  /** What the chart shows, for those who can't see it. */
  summary: string;
  /** A caption that follows the pointer: about the point under it, or about the whole. */
  caption?: (index: number | undefined) => ComponentChildren;
  /** Or a fixed `figcaption`. */
  children?: ComponentChildren;
  class?: string;
}

const WHOLE_STEPS = Array.from({ length: 13 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/** A series' `paths` for a histogram: each value holds until the next. */
export const STEPPED = uPlot.paths.stepped?.({ align: 1 });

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
  onPoint?: (index?: number) => void,
): uPlot.Options {
  const token = (name: string): string => getComputedStyle(element).getPropertyValue(name);
  const axis = {
    stroke: token("--ink-soft"),
    font: `12px ${token("--font-text")}`,
    ticks: { show: false },
  };
  const widest = (_: uPlot, labels: string[] | null): number =>
    12 + 8 * Math.max(...(labels ?? [""]).map((label) => label.length));
  const styled = ({ stroke, dash = [], ...rest }: Series): Series => ({
    ...rest,
    points: { show: false },
    stroke: typeof stroke === "string" && stroke.startsWith("--") ? token(stroke) : stroke,
    dash: dash.map((length) => length * uPlot.pxRatio),
  });
  return {
    width: element.clientWidth,
    height: element.clientHeight,
    padding: [10, 18, 0, 0],
    legend: { show: false },
    cursor: {
      show: Boolean(onPoint),
      y: false,
      points: { show: false },
      drag: { x: false, y: false },
    },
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
        ...(plot.hasWholeY && { incrs: WHOLE_STEPS }),
        grid: { stroke: token("--panel-raised"), width: 1 },
        values: (_, ticks) => ticks.map(plot.yLabel),
      },
    ],
    series: [{}, ...plot.series.map(styled)],
    bands: plot.bands ?? [],
    hooks: {
      drawAxes: [(chart) => plot.start && drawStart(chart, plot.start, token("--line-strong"))],
      setCursor: [(chart) => onPoint?.(chart.cursor.idx ?? undefined)],
    },
  };
}

export function Chart({
  plot,
  summary,
  caption,
  children,
  class: extra = "",
}: ChartProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [pointed, setPointed] = useState<number>();
  useLayoutEffect(() => {
    const element = holder.current;
    if (!element) return undefined;
    const chart = new uPlot(optionsFor(element, plot, caption && setPointed), plot.data, element);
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
    <figure class="chart">
      <div ref={holder} class={`chart-plot ${extra}`} role="img" aria-label={summary} />
      {caption ? (
        <figcaption class="chart-caption soft small">{caption(pointed)}</figcaption>
      ) : (
        children
      )}
    </figure>
  );
}
