// What a bet pays and what it costs: the one on the felt, or the one that a tap would make.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../../core/index.ts";
import {
  adviceText,
  advise,
  amountOn,
  betOn,
  betsKey,
  betTitle,
  betWords,
  CATALOGUE,
  checkOpen,
  checkSpot,
  dollars,
  houseRuleText,
  stakeWithChip,
  type Advice,
  type Spot,
} from "../../../craps/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import type { CrapsController } from "../table/controller.ts";
import { chosenChip } from "../table/settings.ts";
import "./coach.css";

interface QuoteCardProps {
  readonly controller: CrapsController;
  readonly spot: Spot;
}

function Figures({ advice }: { advice: Advice }): JSX.Element {
  const { pays, chance, edge, sentences, cheaper } = adviceText(advice);
  return (
    <>
      <dl class="quote-figures">
        <div class={pays.length > 7 ? "quote-long" : undefined}>
          <dt>Pays</dt>
          <dd>{pays}</dd>
        </div>
        <div>
          <dt>{advice.standing ? "Chance now" : "Chance"}</dt>
          <dd>{chance}</dd>
        </div>
        <div>
          <dt>House edge</dt>
          <dd>{edge}</dd>
        </div>
      </dl>
      <p class="small">{sentences.join(" ")}</p>
      {cheaper && (
        <p class="small quote-cheaper">
          <b>Cheaper:</b> {cheaper}
        </p>
      )}
    </>
  );
}

export function QuoteCard({ controller, spot }: QuoteCardProps): JSX.Element {
  const position = controller.position.value;
  const { rules, puck, bets } = position;
  const chip = chosenChip.value;
  const isHeld = betOn(bets, spot) !== undefined;
  const closed = !isHeld && checkOpen(position, spot);
  // The side bets take tens of milliseconds to solve, so only what bears on this one counts.
  const held = betsKey(bets.filter(({ kind }) => kind === spot.kind));
  const advice = useMemo(
    () => (isHeld || !checkSpot(rules, spot) ? advise(position, spot, chip) : undefined),
    [rules, puck.point, betWords(spot), held, stakeWithChip(position, spot, chip)],
  );
  return (
    <>
      {advice && <Figures advice={advice} />}
      <p class="small soft">
        {CATALOGUE[spot.kind].help} {advice && houseRuleText(rules, spot)}
      </p>
      {closed && <p class="small">{closed.error.message}</p>}
    </>
  );
}

function BetButton({
  controller,
  spot,
  onDone,
}: QuoteCardProps & { onDone: () => void }): JSX.Element | null {
  const position = controller.position.value;
  const [held, stake] = [
    amountOn(position.bets, spot),
    stakeWithChip(position, spot, chosenChip.value),
  ];
  if (stake === undefined) return null;
  const bet = (): void => void controller.make(controller.chipOn(spot)).then(onDone);
  return (
    <button type="button" class="button" onClick={bet}>
      {held > 0 ? "Add" : "Bet"} {dollars(stake - held)}
    </button>
  );
}

interface QuoteDialogProps {
  readonly controller: CrapsController;
  /** An area's bet, or every bet in a stack. */
  readonly spots: readonly Spot[];
  readonly onClose: () => void;
}

export function QuoteDialog({ controller, spots, onClose }: QuoteDialogProps): JSX.Element {
  return (
    <Dialog title={listed(spots.map(betTitle))} onClose={onClose}>
      {spots.map((spot) => (
        <section key={betWords(spot)} class="stack">
          {spots.length > 1 && <h3>{betTitle(spot)}</h3>}
          <QuoteCard controller={controller} spot={spot} />
          <BetButton controller={controller} spot={spot} onDone={onClose} />
        </section>
      ))}
    </Dialog>
  );
}
