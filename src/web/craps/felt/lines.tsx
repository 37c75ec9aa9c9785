import type { JSX } from "preact";
import { dollars, type TableRules } from "../../../craps/index.ts";
import type { FeltLayout } from "../layout/areas.ts";
import { atBox } from "./placing.ts";

const HEADING = 24;

function limits({ minimum, maximum, odds }: TableRules): string {
  const range =
    maximum === null ? `${dollars(minimum)} and up` : `${dollars(minimum)} to ${dollars(maximum)}`;
  return odds === 0 ? range : `${range} · ${odds}× odds`;
}

/** The paint that belongs to no one area: the lines between them, headings and the table's limits. */
export function Lines({ layout, rules }: { layout: FeltLayout; rules: TableRules }): JSX.Element {
  const { width, height, areas, frames, placard } = layout;
  const faint = rules.layout === "classic" ? "felt-lines-faint" : "";
  return (
    <div aria-hidden="true">
      <svg
        class={`felt-lines ${faint}`}
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
      >
        {areas.map(
          ({ box, bend, style }, at) => !bend && style !== "apron" && <rect key={at} {...box} />,
        )}
        {frames.map(({ box }, at) => (
          <rect key={at} class="felt-frame" {...box} />
        ))}
      </svg>
      {frames.map(
        ({ box, heading }) =>
          heading && (
            <span
              key={heading}
              class={`felt-caption ${faint}`}
              style={atBox({ ...box, y: box.y - HEADING, height: HEADING })}
            >
              {heading}
            </span>
          ),
      )}
      {placard && (
        <span class="felt-caption" style={atBox(placard)}>
          Parlour <small>{limits(rules)}</small>
        </span>
      )}
    </div>
  );
}
