import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ok } from "../../../core/index.ts";
import { dollars } from "../../../craps/index.ts";
import {
  type Answer,
  chanceText,
  costText,
  type JobResult,
  type LabProgress,
  lengthText,
  methodText,
  moneyFigure,
  OUTCOME_MEASURES,
  pathMeasures,
  runLab,
} from "../../../lab/index.ts";
import { Icon } from "../../shell/icon.tsx";
import { announce } from "../../shell/messages.tsx";
import { type FilledRequest, watchAddress } from "../draft.ts";
import { Problem, StrategyLabel } from "../parts.tsx";
import { cancelled } from "../use-draft.ts";
import { useWorkerTask } from "../use-worker-task.ts";
import { Distribution, Spread } from "./charts.tsx";
import "./results.css";

interface VerdictProps {
  answer: Answer;
  index: number;
  request: FilledRequest;
}

/** A hundred sessions as a hundred chips: those that end ahead, then the rest, then the busts. */
function ChipGrid({ ahead, bust }: { ahead: number; bust: number }): JSX.Element {
  const fate = (chip: number): string =>
    chip < Math.round(100 * ahead)
      ? "ahead"
      : chip >= 100 - Math.round(100 * bust)
        ? "bust"
        : "behind";
  return (
    <div class="lab-hundred" aria-hidden="true">
      {Array.from({ length: 100 }, (_, chip) => (
        <i key={chip} class={`lab-dot lab-dot-${fate(chip)}`} />
      ))}
    </div>
  );
}

/** The short answer about one strategy. */
function Verdict({ answer, index, request }: VerdictProps): JSX.Element {
  const { ahead, bust, cost, length, method, notes } = answer;
  const fates = [
    ["ahead", "leave ahead", ahead.value],
    ["behind", "behind or level", Math.max(0, 1 - ahead.value - bust.value)],
    ["bust", "go bust", bust.value],
  ] as const;
  const strategy = request.strategies[index];
  return (
    <article class="panel stack lab-verdict" aria-label={answer.strategy}>
      <header>
        <h2>
          <StrategyLabel index={index} name={answer.strategy} />
        </h2>
        <span class="lab-badge small">{method === "exact" ? "Exact" : "Sampled"}</span>
      </header>
      <p>
        With {dollars(request.bankroll)} for {lengthText(length)}, on average it{" "}
        {cost.value <= -0.005 ? "gains" : "costs"} <b>{moneyFigure(cost).replace("-", "")}</b>.
      </p>
      <ChipGrid ahead={ahead.value} bust={bust.value} />
      <ul class="lab-fates">
        {fates.map(([fate, label, chance]) => (
          <li key={fate}>
            <b>{chanceText(chance)}</b>{" "}
            <span class="soft small">
              <i class={`lab-dot lab-dot-${fate}`} /> {label}
            </span>
          </li>
        ))}
      </ul>
      {notes.map((note) => (
        <p key={note} class="soft small">
          {note}
        </p>
      ))}
      {strategy && (
        <a class="button quiet" href={watchAddress(index, request)}>
          <Icon name="play" /> Watch it on the felt
        </a>
      )}
    </article>
  );
}

interface ComparisonProps {
  answers: readonly Answer[];
  risk: number;
}

/** Every figure, with a column for each strategy. */
function Comparison({ answers, risk }: ComparisonProps): JSX.Element {
  const groups = [
    ["At the end", OUTCOME_MEASURES],
    ["On the way (sampled)", pathMeasures(risk)],
  ] as const;
  return (
    <section class="panel stack">
      <h2>All the figures</h2>
      <div class="lab-scroller" role="region" aria-label="All the figures" tabIndex={0}>
        <table class="lab-table">
          <thead>
            <tr>
              <td />
              {answers.map(({ strategy }, index) => (
                <th key={index} scope="col">
                  <StrategyLabel index={index} name={strategy} />
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(([title, measures]) => (
            <tbody key={title}>
              <tr>
                <th class="lab-group" scope="rowgroup" colSpan={answers.length + 1}>
                  {title}
                </th>
              </tr>
              {measures.map(({ label, text }) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  {answers.map((answer, index) => (
                    <td key={index}>{text(answer)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
      <div class="soft small">
        {answers.map((answer, index) => (
          <p key={index}>
            <b>{answer.strategy}:</b> {methodText(answer)} {costText(answer)}
          </p>
        ))}
      </div>
      <p class="soft small">
        Bust means ending with less than one unit. A dip is how far the money fell below its start.
        The risk is that of running short of a bet. ± gives a 95% interval, and every strategy meets
        the same dice.
      </p>
    </section>
  );
}

interface LabResults {
  readonly request: FilledRequest;
  readonly answers: readonly Answer[];
}

/** So that a look at another view, and back, doesn't work it all out again. */
const cachedResults = new WeakMap<FilledRequest, LabResults>();

function announcementOf({ strategy, ahead, bust }: Answer): string {
  return `${strategy}: ${chanceText(ahead.value)} leave ahead, and ${chanceText(bust.value)} go bust.`;
}

export function Results({ request }: { request: FilledRequest }): JSX.Element {
  const { result, isBusy, start, cancel } = useWorkerTask<LabResults>();
  const [progress, setProgress] = useState<LabProgress>();
  const isCancelled = cancelled.value === request.hash;

  useEffect(() => {
    setProgress(undefined);
    if (isCancelled) return;
    start(async (pool) => {
      const known = cachedResults.get(request);
      if (known) return ok(known);
      const answers = await runLab(request, {
        threads: pool.size,
        run: (job, thread) => pool.call<JobResult>(thread, (worker) => worker.work(job)),
        now: () => performance.now(),
        signal: pool.signal,
        onProgress: setProgress,
      });
      if (!answers.ok) return answers;
      announce(answers.value.map(announcementOf).join(" "));
      const found = { request, answers: answers.value };
      cachedResults.set(request, found);
      return ok(found);
    });
  }, [request]);

  return (
    <>
      {isBusy && (
        <div class="lab-notice lab-progress">
          <label>
            {progress
              ? `${progress.stage === "exact" ? "Solving" : "Sampling"} ${progress.strategy}…`
              : "Starting…"}
            <progress value={progress?.fraction ?? 0} />
          </label>
          <button
            type="button"
            class="button"
            onClick={() => {
              cancel();
              cancelled.value = request.hash;
            }}
          >
            Cancel
          </button>
        </div>
      )}
      {isCancelled && (
        <p class="lab-notice" role="status">
          {result?.ok
            ? "Cancelled. These are the answers from before."
            : "Cancelled. “Work it out” starts it again."}
        </p>
      )}
      {result?.ok === false && !isBusy && !isCancelled && <Problem>{result.error.message}</Problem>}
      {result?.ok && <AnswerPanels {...result.value} />}
    </>
  );
}

function AnswerPanels({ request, answers }: LabResults): JSX.Element {
  return (
    <>
      <div class="lab-side-by-side">
        {answers.map((answer, index) => (
          <Verdict key={index} answer={answer} index={index} request={request} />
        ))}
      </div>
      <Distribution answers={answers} request={request} />
      <Spread answers={answers} bankroll={request.bankroll} />
      <Comparison answers={answers} risk={request.risk} />
    </>
  );
}
