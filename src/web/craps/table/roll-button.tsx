import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkRoll, dollars, playerAt } from "../../../craps/index.ts";
import { mySeats, type ClockView } from "../../../host/api/index.ts";
import type { CrapsController } from "./controller.ts";
import { usesRealDice } from "./settings.ts";
import { showSheet } from "./sheet-address.ts";

/** The whole seconds left on the host's clock, while it runs. */
function useCountdown(clock: ClockView | null): number | undefined {
  const [left, setLeft] = useState<number>();
  useEffect(() => {
    if (!clock) return setLeft(undefined);
    const deadline = performance.now() + clock.remaining;
    const tick = (): void => {
      const seconds = Math.ceil((deadline - performance.now()) / 1000);
      setLeft(seconds > 0 ? seconds : undefined);
      if (seconds <= 0) clearInterval(timer);
    };
    const timer = setInterval(tick, 250);
    tick();
    return () => clearInterval(timer);
  }, [clock]);
  return left;
}

interface RollButtonAction {
  readonly label: string;
  readonly note?: string | undefined;
  readonly isOn?: boolean;
  readonly act: () => unknown;
}

function readyAction(
  { presenter, make }: CrapsController,
  seconds: number | undefined,
): RollButtonAction {
  const view = presenter.view.value;
  const own = mySeats(view);
  const isOn = own.length > 0 && own.every((seat) => playerAt(view.state, seat)?.ready);
  const shooter = view.seats[view.state.shooter ?? -1]?.name;
  const note = seconds ? `dice in ${seconds} s` : shooter ? `${shooter} rolls` : undefined;
  if (own.length === 0) return { label: "Watching", note, act: () => make({ type: "roll" }) };
  return {
    label: "Ready",
    note,
    isOn,
    act: () => own.map((seat) => make({ type: "ready", ready: !isOn }, seat)),
  };
}

function rollAction(controller: CrapsController, seconds: number | undefined): RollButtonAction {
  const { presenter, roller, make, table } = controller;
  const view = presenter.view.value;
  const { state } = view;
  if (roller.isWaiting.value) {
    return { label: "Waiting", note: `${seconds ?? 0} s · cancel`, act: roller.stopWaiting };
  }
  const roll = (): unknown =>
    state.practice && usesRealDice.value ? showSheet("dice") : make({ type: "roll" });
  // A second press while the dice tumble only hurries them.
  if (presenter.roll.value?.phase === "tumbling") return { label: "Roll", act: presenter.skip };
  if (state.players.every(({ rack, bets }) => rack === 0 && bets.length === 0)) {
    return { label: "Money", note: "to play on", act: () => showSheet("money") };
  }
  // A press while the chips settle acts on the table as it will be, and not as it is shown.
  const latest = table.view.state;
  const player = playerAt(latest, controller.seat.value ?? -1);
  if (player?.rack && checkRoll(latest, latest.shooter ?? 0)?.error.code === "no-line-bet") {
    const amount = Math.min(player.rack, controller.chipOn({ kind: "pass" }).wagers[0].amount);
    // "set", so that a double tap doesn't double the bet.
    const bet = { type: "set", wagers: [{ kind: "pass", amount }] } as const;
    const note = `with ${dollars(amount)} on pass`;
    return { label: "Roll", note, act: async () => (await make(bet)) ?? roll() };
  }
  const name = view.seats[state.shooter ?? -1]?.name;
  return {
    label: "Roll",
    note: mySeats(view).length > 1 ? `${name} shoots` : undefined,
    act: roll,
  };
}

/** One button that never moves: Roll for whoever has the dice, and Ready for the others. */
export function RollButton({ controller }: { controller: CrapsController }): JSX.Element {
  const view = controller.presenter.view.value;
  const seconds = useCountdown(view.clock);
  const hasDice = view.seats[view.state.shooter ?? -1]?.mine;
  const { label, note, isOn, act } = (hasDice ? rollAction : readyAction)(controller, seconds);
  return (
    <button
      type="button"
      class={`button dock-roll ${isOn ? "" : "primary"}`}
      aria-pressed={isOn}
      onClick={() => void act()}
    >
      <span>{label}</span> {note && <small>{note}</small>}
    </button>
  );
}
