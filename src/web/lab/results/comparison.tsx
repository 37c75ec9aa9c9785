import type { JSX } from "preact";
import { type Answer, methodText, OUTCOME_MEASURES, pathMeasures } from "../../../lab/index.ts";
import { StrategyLabel } from "../parts.tsx";

interface ComparisonProps {
  answers: readonly Answer[];
  risk: number;
}

/** Every figure, with a column for each strategy. */
export function Comparison({ answers, risk }: ComparisonProps): JSX.Element {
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
            <b>{answer.strategy}:</b> {methodText(answer)}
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
