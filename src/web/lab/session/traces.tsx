import type { Remote } from "comlink";
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { listed, ok, type Result } from "../../../core/index.ts";
import { describe, dollars } from "../../../craps/index.ts";
import {
  lengthText,
  type ParsedStrategy,
  parseStrategy,
  type Trace,
  type TraceTurn,
  type TurnAction,
} from "../../../lab/index.ts";
import { DicePair } from "../../craps/pieces/dice.tsx";
import { Chart, type Plot } from "../../shell/chart.tsx";
import { Icon } from "../../shell/icon.tsx";
import { type FilledRequest, withSettings } from "../draft.ts";
import { type LabViewProps, lineOf, Net, Problem, StrategyLabel } from "../parts.tsx";
import { useWorkerTask } from "../use-worker-task.ts";
import type { LabWorkerApi } from "../worker.ts";
import "./session.css";

const TURNS_AT_A_TIME = 40;

/** Gathers what one line did in one go, such as "place 6 and 8". */
function byLine(acts: readonly TurnAction[]): (TurnAction & { texts: string[] })[] {
  const groups: (TurnAction & { texts: string[] })[] = [];
  for (const act of acts) {
    const last = groups.at(-1);
    if (last?.line === act.line) last.texts.push(act.text);
    else groups.push({ ...act, texts: [act.text] });
  }
  return groups;
}

function TurnRow({ turn, number }: { turn: TraceTurn; number: number }): JSX.Element {
  const { acts, dice, total, point, results, net, money } = turn;
  return (
    <li class="lab-turn">
      <span class="soft small">{number}</span>
      <div class="lab-turn-roll">
        {total !== null && (
          <b>
            {dice && <DicePair dice={dice} />} <span class="visually-hidden">Rolled</span> {total}
          </b>
        )}
        <span class="soft small">
          {total === null ? "no roll" : point === null ? "come-out" : `point ${point}`}
        </span>
      </div>
      <div class="lab-turn-story">
        {byLine(acts).map(({ line, rule, texts }, index) => (
          <p key={index}>
            <span class="lab-act">{listed(texts)}</span>{" "}
            <span class="soft small lab-rule">{line > 0 ? `Line ${line}: ${rule}` : rule}</span>
          </p>
        ))}
        {results.length > 0 && (
          <p class="lab-outcome">
            {results.map((result) => describe({ ...result, seat: 0 })).join(" ")}
          </p>
        )}
      </div>
      <div class="lab-turn-money">
        <b>{dollars(money)}</b> {net !== 0 && <Net amount={net} />}
      </div>
    </li>
  );
}

/** Each roll of a session, with the line of the strategy behind every bet. */
function Turns({ turns }: { turns: readonly TraceTurn[] }): JSX.Element {
  const [count, setCount] = useState(TURNS_AT_A_TIME);
  return (
    <>
      <ol class="lab-turns" aria-label="Rolls">
        {turns.slice(0, count).map((turn, index) => (
          <TurnRow key={index} turn={turn} number={index + 1} />
        ))}
      </ol>
      {count < turns.length && (
        <button type="button" class="button" onClick={() => setCount(3 * count)}>
          Show more rolls
        </button>
      )}
    </>
  );
}

export type Tracer = (
  lab: Remote<LabWorkerApi>,
  strategy: ParsedStrategy,
) => Promise<Result<Trace>>;

interface TracesProps {
  request: FilledRequest;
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
export function Traces({ request, tracer }: TracesProps): JSX.Element {
  const { result, isBusy, start } = useWorkerTask<Result<Trace>[]>();
  useEffect(() => {
    start(async (pool) =>
      ok(
        await Promise.all(
          request.strategies.map(async (each, index) => {
            const parsed = parseStrategy(each, request);
            return parsed.ok
              ? pool.call(index % pool.size, (lab) => tracer(lab, parsed.value))
              : parsed;
          }),
        ),
      ),
    );
  }, [request, tracer]);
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
        {shown.notes.map((note) => (
          <p key={note} class="lab-warning">
            {note}
          </p>
        ))}
        <Turns turns={shown.turns} />
      </section>
    </>
  );
}

export function OneSession({ request, draft, ask }: LabViewProps): JSX.Element {
  const tracer = useCallback<Tracer>(
    (lab, strategy) => lab.traceParsed(strategy, request),
    [request],
  );
  // The seed is part of the question, so that a link and a reload give the dice that were shown.
  const reroll = (): void => ask(withSettings(draft, { seed: String(request.seed + 1) }));
  return (
    <>
      <p class="lab-notice lab-plain">
        Check that it does what you meant. The result is mostly luck.
        <button type="button" class="button" onClick={reroll}>
          <Icon name="repeat" /> Other dice
        </button>
      </p>
      <Traces request={request} tracer={tracer} />
    </>
  );
}
