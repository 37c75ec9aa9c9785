import type { JSX } from "preact";
import { dollars } from "../../../craps/index.ts";
import type { Answer, Figure } from "../../../lab/index.ts";
import { Named } from "../parts.tsx";
import { chanceText, counted, moneyText } from "../wording.ts";

type Row = readonly [label: string, cell: (answer: Answer) => JSX.Element | string];

const whole = (amount: number): string => dollars(Math.round(amount));

/** A figure, with its interval under it if it was sampled. */
function shown({ value, interval }: Figure, text: (value: number) => string): JSX.Element {
  const [low, high] = interval?.map(text) ?? [];
  return (
    <>
      {text(value)} {low !== high && <small class="soft">{`${low} to ${high}`}</small>}
    </>
  );
}

const AT_THE_END: readonly Row[] = [
  ["Leave ahead", ({ ahead }) => shown(ahead, chanceText)],
  ["Go bust", ({ bust }) => shown(bust, chanceText)],
  ["Stop at a goal or a limit", ({ stopped }) => shown(stopped, chanceText)],
  ["Average final money", ({ mean }) => shown(mean, moneyText)],
  ["Total bet, on average", ({ wagered }) => shown(wagered, whole)],
  ["Cost, on average", ({ cost }) => shown(cost, moneyText)],
];

const RANGE: readonly Row[] = (
  [
    ["Worst 1 in 100", "p1"],
    ["Worst 1 in 20", "p5"],
    ["Worst 1 in 4", "p25"],
    ["The middle", "p50"],
    ["Best 1 in 4", "p75"],
    ["Best 1 in 20", "p95"],
    ["Best 1 in 100", "p99"],
  ] as const
).map(([label, level]) => [label, ({ percentiles }) => dollars(percentiles[level])]);

const ON_THE_WAY: readonly Row[] = [
  ["Deepest dip, usually", ({ path }) => dollars(path.dip.p50)],
  ["Deepest dip, 1 time in 20", ({ path }) => dollars(path.dip.p95)],
  ["Furthest ahead, usually", ({ path }) => dollars(path.peak.p50)],
  [
    "A bust usually comes after",
    ({ path, length }) => (path.timeToBust ? counted(path.timeToBust.p50, length.of) : "none seen"),
  ],
];

function neededRows(answers: readonly Answer[]): Row[] {
  const risks = new Set(answers.flatMap(({ path }) => path.needed.map(({ risk }) => risk)));
  return [...risks].map((risk) => [
    `To run short 1 time in ${Math.round(1 / risk)}`,
    ({ path }) => {
      const needed = path.needed.find((each) => each.risk === risk);
      return needed ? shown(needed.bankroll, whole) : "not known";
    },
  ]);
}

function methodOf({ strategy, method, path }: Answer): string {
  const sessions = counted(path.sessions, "sessions");
  return method === "exact"
    ? `${strategy} is exact, but for the sampled rows (${sessions}).`
    : `${strategy} is all sampled (${sessions}).`;
}

/** Every figure, with a column for each strategy. */
export function Comparison({ answers }: { answers: readonly Answer[] }): JSX.Element {
  const groups = [
    ["At the end", AT_THE_END],
    ["Final money", RANGE],
    ["On the way (sampled)", ON_THE_WAY],
    ["Bankroll needed (sampled)", neededRows(answers)],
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
                  <Named index={index} name={strategy} />
                </th>
              ))}
            </tr>
          </thead>
          {groups
            .filter(([, rows]) => rows.length > 0)
            .map(([title, rows]) => (
              <tbody key={title}>
                <tr>
                  <th class="lab-group" scope="rowgroup" colSpan={answers.length + 1}>
                    {title}
                  </th>
                </tr>
                {rows.map(([label, cell]) => (
                  <tr key={label}>
                    <th scope="row">{label}</th>
                    {answers.map((answer, index) => (
                      <td key={index}>{cell(answer)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            ))}
        </table>
      </div>
      <p class="soft small">
        {answers.map(methodOf).join(" ")} A range under a figure is its 95% interval. Every strategy
        meets the same dice. Bust means ending with less than one unit.
      </p>
    </section>
  );
}
