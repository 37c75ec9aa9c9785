import type { Remote } from "comlink";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { ok, type Result } from "../../../core/index.ts";
import { dollars } from "../../../craps/index.ts";
import { lengthText, type StrategyText, type Trace } from "../../../lab/index.ts";
import { Chart, type Plot } from "../../shell/chart.tsx";
import { lineOf, StrategyLabel, Net, Problem } from "../parts.tsx";

import type { LabWorkerApi } from "../workers/worker.ts";
import { useWorkerTask } from "../workers/use-work.ts";
import { Turns } from "./turns.tsx";
import "./session.css";

export type Tracer = (lab: Remote<LabWorkerApi>, strategy: StrategyText) => Promise<Result<Trace>>;

interface TracesProps {
  strategies: readonly StrategyText[];
  /** Plays one strategy. They are all played again whenever this is a new function. */
  tracer: Tracer;
}

/** The money before the first roll and after each. */
function moneyOf({ bankroll, turns }: Trace): number[] {
  return [bankroll, ...turns.filter(({ total }) => total !== null).map(({ money }) => money)];
}

function plotOf(traces: readonly (Trace | undefined)[]): Plot {
  const lines = traces.map((trace) => (trace ? moneyOf(trace) : []));
  const rolls = Array.from(
    { length: Math.max(2, ...lines.map(({ length }) => length)) },
    (_, roll) => roll,
  );
  return {
    data: [rolls, ...lines.map((line) => rolls.map((roll) => line[roll] ?? null))],
    series: lines.map((_, index) => lineOf(index)),
    xLabel: String,
    yLabel: dollars,
    hasWholeY: true,
    start: { on: "y", value: traces.find(Boolean)?.bankroll ?? 0 },
  };
}

function rollsText(count: number): string {
  return lengthText({ count, of: "rolls", playOut: false });
}

function endingOf(trace: Trace): string {
  const rolls = rollsText(trace.rolls);
  const how = trace.bust ? "went bust" : trace.stopped ? "stopped" : "ended";
  return `${trace.strategy} ${how} with ${dollars(trace.money)} after ${rolls}.`;
}

/** Several strategies on one run of dice: a chart of them all, and any one of them roll by roll. */
export function Traces({ strategies, tracer }: TracesProps): JSX.Element {
  const { result, isBusy, start } = useWorkerTask<Result<Trace>[]>();
  useEffect(() => {
    start(async (pool) =>
      ok(
        await Promise.all(
          strategies.map((each, index) => pool.call(index % pool.size, (lab) => tracer(lab, each))),
        ),
      ),
    );
  }, [strategies, tracer]);
  if (!result) return <p class="lab-notice">Rolling…</p>;
  if (!result.ok) return <Problem>{result.error.message}</Problem>;
  return (
    <div class="stack" aria-busy={isBusy}>
      {result.value.map(
        (each, index) => !each.ok && <Problem key={index}>{each.error.message}</Problem>,
      )}
      <TracePanels results={result.value} />
    </div>
  );
}

function TracePanels({ results }: { results: readonly Result<Trace>[] }): JSX.Element | null {
  const traces = useMemo(
    () => results.map((each) => (each.ok ? each.value : undefined)),
    [results],
  );
  const plot = useMemo(() => plotOf(traces), [traces]);
  const [chosen, setChosen] = useState(0);
  const shown = traces[chosen] ?? traces.find(Boolean);
  if (!shown) return null;

  const caption = (roll?: number): JSX.Element => (
    <>
      <b>{roll === undefined ? "At the end" : `After ${rollsText(roll)}`}</b>
      {traces.map(
        (trace, index) =>
          trace && (
            <StrategyLabel
              key={index}
              index={index}
              name={`${trace.strategy} ${dollars(plot.data[index + 1]?.[roll ?? -1] ?? trace.money)}`}
            />
          ),
      )}
    </>
  );

  return (
    <>
      <section class="panel stack">
        <h2>The money, by roll</h2>
        <Chart
          plot={plot}
          summary={traces.flatMap((trace) => (trace ? endingOf(trace) : [])).join(" ")}
          caption={caption}
        />
      </section>
      <section class="panel stack">
        <h2>Roll by roll</h2>
        <div class="row" role="group" aria-label="Strategy to follow">
          {traces.map(
            (trace, index) =>
              trace && (
                <button
                  key={index}
                  type="button"
                  class="button lab-chip"
                  aria-pressed={trace === shown}
                  onClick={() => setChosen(index)}
                >
                  <StrategyLabel index={index} name={trace.strategy} />{" "}
                  <Net amount={trace.money - trace.bankroll} />
                </button>
              ),
          )}
        </div>
        <p>
          {endingOf(shown)} It bet {dollars(shown.wagered)} in all, and its deepest dip was{" "}
          {dollars(shown.dip)}.
        </p>
        <Turns turns={shown.turns} />
      </section>
    </>
  );
}
