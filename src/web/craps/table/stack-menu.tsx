import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  betOn,
  betTitle,
  betWords,
  CATALOGUE,
  checkOpen,
  dollars,
  isCallable,
  isLocked,
  isSameSpot,
  isWorking,
  limitsOf,
  oddsSpots,
  pressedStake,
  spotAt,
  stakeWithChip,
  type Bet,
  type CrapsPlayerMove,
  type Spot,
} from "../../../craps/index.ts";
import { mySeats } from "../../../host/api/index.ts";
import { Dialog } from "../../shell/dialog.tsx";
import type { CrapsController } from "./controller.ts";
import { RepeatSwitch } from "./repeat-line.tsx";
import { chosenChip, isLineBet } from "./settings.ts";
import "./stack-menu.css";

export interface TappedStack {
  /** The bet that the area under the chips takes. */
  readonly area: Spot;
  readonly held: readonly Spot[];
  readonly at: DOMRect;
}

interface StackChoicesProps {
  readonly controller: CrapsController;
  readonly bet: Bet;
  /** The menu stays open after a move that is likely to be made again. */
  readonly make: (move: CrapsPlayerMove, options?: { staysOpen: boolean }) => void;
  readonly onClose: () => void;
}

function Choices({ controller, bet, make, onClose }: StackChoicesProps): JSX.Element {
  const position = controller.position.value;
  const spot = spotAt(bet.kind, bet.number);
  const targets = [spot];
  const odds = oddsSpots(position).find(
    ({ kind, number }) => number === bet.number && CATALOGUE[kind].backs?.includes(bet.kind),
  );
  const pressed = pressedStake(position, bet, "full");
  const canPress =
    !checkOpen(position, spot) && pressed > bet.amount && pressed <= limitsOf(position, spot).most;
  const hasRoom = (on: Spot): boolean =>
    stakeWithChip(position, on, chosenChip.value) !== undefined;
  const hasToStay = isLocked(position.puck, bet);
  const isOn = isWorking(position, bet);
  const choice = (label: string, note: string, act: () => void): JSX.Element => (
    <button type="button" class="button" onClick={act}>
      {label} <small>{note}</small>
    </button>
  );
  const add = (label: string, to: Spot): JSX.Element => {
    const move = controller.chipOn(to);
    return choice(label, `+${dollars(move.wagers[0].amount)}`, () =>
      make(move, { staysOpen: true }),
    );
  };
  return (
    <div class="stack-choices" role="group" aria-label={betTitle(bet)}>
      <h3>
        {betTitle(bet)} · <b>{dollars(bet.amount)}</b> {!isOn && <small>off</small>}
        {bet.marks && <small>Made: {bet.marks.join(", ") || "none yet"}</small>}
      </h3>
      {hasRoom(spot) && add("Add", spot)}
      {canPress &&
        choice("Press", `to ${dollars(pressed)}`, () => make({ type: "press", targets }))}
      {choice("Same", hasToStay ? "has to stay" : "leave it", onClose)}
      {!hasToStay && choice("Down", "take back", () => make({ type: "down", targets }))}
      {isCallable(bet) &&
        choice(isOn ? "Off" : "On", isOn ? "rest it" : "work it", () =>
          make({ type: isOn ? "off" : "on", targets }),
        )}
      {odds && hasRoom(odds) && add("Odds", odds)}
      {odds &&
        hasRoom(odds) &&
        choice("Full", "odds", () => make({ type: "bet", wagers: [{ ...odds, amount: "max" }] }))}
      {isLineBet(bet) && <RepeatSwitch controller={controller} />}
    </div>
  );
}

/** What a dealer would ask about some chips, beside those chips. */
export function StackMenu({
  controller,
  stack,
  onClose,
}: {
  controller: CrapsController;
  stack: TappedStack;
  onClose: () => void;
}): JSX.Element {
  const [refusal, setRefusal] = useState("");
  const position = controller.position.value;
  const view = controller.presenter.view.value;
  const isAlone = mySeats(view).length === 1;
  const bets = stack.held.flatMap((spot) => betOn(position.bets, spot) ?? []);
  const offersArea =
    !bets.some((bet) => isSameSpot(bet, stack.area)) && !checkOpen(position, stack.area);
  useEffect(() => {
    if (bets.length === 0) onClose();
  }, [bets.length]);

  const make: StackChoicesProps["make"] = (move, options) =>
    void controller.make(move).then((refused) => {
      setRefusal(refused?.message ?? "");
      if (!refused && !options?.staysOpen) onClose();
    });
  const { x, y, width, height } = stack.at;
  const isLow = y + height / 2 > innerHeight / 2;
  const place = {
    "--x": `${x + width / 2}px`,
    "--y": `${isLow ? y - 12 : y + height + 12}px`,
    "--lift": isLow ? "100%" : "0%",
  };
  return (
    <div style={place}>
      <Dialog
        class="stack-menu"
        title={isAlone ? "Your chips" : `${view.seats[controller.seat.value ?? -1]?.name}’s chips`}
        onClose={onClose}
      >
        {bets.map((bet) => (
          <Choices
            key={betWords(bet)}
            controller={controller}
            bet={bet}
            make={make}
            onClose={onClose}
          />
        ))}
        {offersArea && (
          <button type="button" class="button" onClick={() => make(controller.chipOn(stack.area))}>
            {betTitle(stack.area)} for {dollars(controller.chipOn(stack.area).wagers[0].amount)}
          </button>
        )}
        <p class="bad small" hidden={!refusal}>
          {refusal}
        </p>
      </Dialog>
    </div>
  );
}
