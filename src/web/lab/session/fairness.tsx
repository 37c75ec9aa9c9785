import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { judgeFairness, type LoggedRoll } from "../../../lab/logs/index.ts";

/** How often each total came, against how often fair dice would bring it. */
export function FairnessPanel({ rolls }: { rolls: readonly LoggedRoll[] }): JSX.Element {
  const { totals, description } = useMemo(() => judgeFairness(rolls), [rolls]);
  const most = Math.max(...totals.flatMap(({ seen, expected }) => [seen, expected]));
  const height = (count: number): { height: string } => ({ height: `${(100 * count) / most}%` });
  const summary = totals.map(
    ({ total, seen, expected }) => `${total}: ${seen} seen, ${expected.toFixed(1)} expected`,
  );
  return (
    <section class="panel stack">
      <h2>Do the dice look fair?</h2>
      <p>{description}</p>
      <div class="lab-totals" role="img" aria-label={summary.join("; ")}>
        {totals.map(({ total, seen, expected }) => (
          <div key={total}>
            <span class="soft small">{seen}</span>
            <div>
              <i class="lab-seen" style={height(seen)} />
              <i class="lab-expected" style={height(expected)} />
            </div>
            <b>{total}</b>
          </div>
        ))}
      </div>
      <p class="soft small">
        The bars count each total. The lines show what fair dice give on average.
      </p>
    </section>
  );
}
