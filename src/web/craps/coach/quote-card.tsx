// Before a bet: what it pays and what it costs.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  betName,
  betTitle,
  betWords,
  CATALOGUE,
  checkOpen,
  checkSpot,
  costText,
  dollars,
  isSameSpot,
  percentText,
  quote,
  type Quote,
  type Spot,
} from "../../../craps/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import type { CrapsController } from "../table/controller.ts";
import "./coach.css";

interface QuoteCardProps {
  readonly controller: CrapsController;
  readonly spot: Spot;
}

function Figures({ quoted }: { quoted: Quote }): JSX.Element {
  const { spot, pays, chance, edge, cost, stake, cheaper } = quoted;
  return (
    <>
      <dl class="quote-figures">
        <div class={pays.length > 7 ? "quote-long" : undefined}>
          <dt>Pays</dt>
          <dd>{pays}</dd>
        </div>
        <div>
          <dt>Chance</dt>
          <dd>{percentText(chance, 1)}</dd>
        </div>
        <div>
          <dt>House edge</dt>
          <dd>{percentText(edge)}</dd>
        </div>
      </dl>
      <p class="small">
        {cost === 0
          ? "A fair bet: on average it costs nothing."
          : `On average ${dollars(stake)} here ${cost > 0 ? "costs" : "gains"} ${costText(cost)}.`}
      </p>
      {cheaper && (
        <p class="small quote-cheaper">
          <b>Cheaper:</b> {dollars(cheaper.stake)} on {betName(cheaper.spot)}
          {!isSameSpot(cheaper.spot, spot) && " wins whenever this does, and"} has an edge of{" "}
          {percentText(cheaper.edge)}.
        </p>
      )}
    </>
  );
}

/** The price of the chip in hand on a spot. */
export function QuoteCard({ controller, spot }: QuoteCardProps): JSX.Element {
  const position = controller.position.value;
  const closed = checkOpen(position, spot);
  const stake = closed ? undefined : controller.chipOn(spot).wagers[0].amount;
  // The side bets take tens of milliseconds to solve.
  const quoted = useMemo(
    () => (checkSpot(position.rules, spot) ? undefined : quote(position, spot, stake)),
    [position.rules, position.puck.point, betWords(spot), stake],
  );
  return (
    <>
      {quoted && <Figures quoted={quoted} />}
      <p class="small soft">{CATALOGUE[spot.kind].help}</p>
      {closed && <p class="small">{closed.error.message}</p>}
    </>
  );
}

export function QuoteDialog({
  controller,
  spot,
  onClose,
}: QuoteCardProps & { onClose: () => void }): JSX.Element {
  const bet = controller.chipOn(spot);
  return (
    <Dialog title={betTitle(spot)} onClose={onClose}>
      <QuoteCard controller={controller} spot={spot} />
      {!checkOpen(controller.position.value, spot) && (
        <button
          type="button"
          class="button"
          onClick={() => void controller.make(bet).then(onClose)}
        >
          Bet {dollars(bet.wagers[0].amount)}
        </button>
      )}
    </Dialog>
  );
}
