import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { betTitle, type Spot } from "../../../craps/index.ts";
import type { CrapsController } from "../table/controller.ts";
import { NextRoll } from "./next-roll.tsx";
import { QuoteCard } from "./quote-card.tsx";

/** All that the dealer has said lately, kept scrolled to its end. */
export function TableLog({ controller }: { controller: CrapsController }): JSX.Element {
  const { log } = controller.presenter;
  return (
    <div class="table-log small" role="group" aria-label="What has happened" tabIndex={0}>
      <ol>
        {log.length === 0 && <li class="soft">Nothing has happened yet.</li>}
        {log.map(({ id, text, isCall }) => (
          <li key={id} class={isCall ? "table-log-call" : "soft"}>
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function RollPanel({ controller }: { controller: CrapsController }): JSX.Element {
  return (
    <section class="panel stack coach-roll">
      <h2>The next roll</h2>
      <NextRoll position={controller.position.value} />
      <TableLog controller={controller} />
    </section>
  );
}

/** The coach at the player's elbow. `spot` is the area under the pointer or the focus. */
export function CoachPanel({
  controller,
  spot,
}: {
  controller: CrapsController;
  spot: ReadonlySignal<Spot>;
}): JSX.Element {
  return (
    <>
      <section class="panel stack coach-bet" aria-label="This bet" tabIndex={0}>
        <h2>{betTitle(spot.value)}</h2>
        <QuoteCard controller={controller} spot={spot.value} />
      </section>
      <RollPanel controller={controller} />
    </>
  );
}
