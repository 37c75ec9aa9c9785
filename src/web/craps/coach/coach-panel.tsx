import type { ReadonlySignal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import {
  betOn,
  betTitle,
  betWords,
  CATALOGUE,
  outlook,
  signedDollars,
  type BetPosition,
  type Spot,
} from "../../../craps/index.ts";
import type { CrapsController } from "../table/controller.ts";
import { QuoteCard } from "./quote-card.tsx";
import "./coach.css";

/** Before a roll: what each total would do. A bar's length is the money, and its dots the ways. */
export function NextRoll({ position }: { position: BetPosition }): JSX.Element {
  const prospects = outlook(position);
  const largest = Math.max(...prospects.map(({ net }) => Math.abs(net)));
  if (largest === 0)
    return <p class="small soft">No roll can win or lose you anything just now.</p>;
  return (
    <table class="next-roll" aria-label="What the next roll would do">
      <thead class="visually-hidden">
        <tr>
          <th>Roll</th>
          <th>Ways in 36</th>
          <th>Win or loss</th>
        </tr>
      </thead>
      <tbody>
        {prospects.map(({ label, ways, net }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td title={`${ways} in 36`}>
              <span
                class="next-roll-ways"
                role="img"
                aria-label={String(ways)}
                style={{ "--ways": ways }}
              />
            </td>
            <td class={net > 0 ? "good" : net < 0 ? "bad" : "soft"}>
              <span class="next-roll-bar" style={{ "--share": net / largest }} />
              {net === 0 ? "–" : signedDollars(net)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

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

/** A come bet that has been decided leaves a spot that takes no bet, so it becomes plain come. */
function stillMeant({ bets }: BetPosition, spot: Spot): Spot {
  return CATALOGUE[spot.kind].travels && !betOn(bets, spot) ? { kind: spot.kind } : spot;
}

/** The coach at the player's elbow. `spots` are the area or the chips under the pointer or focus. */
export function CoachPanel({
  controller,
  spots,
}: {
  controller: CrapsController;
  spots: ReadonlySignal<readonly Spot[]>;
}): JSX.Element {
  const shown = spots.value.map((spot) => stillMeant(controller.position.value, spot));
  return (
    <>
      <section class="panel stack coach-bet" aria-label="This bet" tabIndex={0}>
        {shown.map((spot) => (
          <Fragment key={betWords(spot)}>
            <h2>{betTitle(spot)}</h2>
            <QuoteCard controller={controller} spot={spot} />
          </Fragment>
        ))}
      </section>
      <RollPanel controller={controller} />
    </>
  );
}
