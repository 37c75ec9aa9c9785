import type { JSX } from "preact";
import { dollars } from "../../../craps/index.ts";
import { type Answer, chanceText, lengthText, moneyFigure } from "../../../lab/index.ts";
import { Icon } from "../../shell/icon.tsx";
import { type FilledRequest, watchAddress } from "../draft.ts";
import { StrategyLabel } from "../parts.tsx";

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
export function Verdict({ answer, index, request }: VerdictProps): JSX.Element {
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
        {cost.value < 0 ? "gains" : "costs"} <b>{moneyFigure(cost).replace("-", "")}</b>.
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
        <a class="button quiet" href={watchAddress(strategy, request)}>
          <Icon name="play" /> Watch it on the felt
        </a>
      )}
    </article>
  );
}
