import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import {
  checkRoll,
  dollars,
  playerAt,
  spreadSizes,
  type CrapsPlayerMove,
  type Spread,
} from "../../../craps/index.ts";
import { mySeats, type ClockView } from "../../../host/api/index.ts";
import { DOUBLE_TAP_MS } from "../../shell/double-taps.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { navigate } from "../../shell/router.ts";
import { Chips } from "../pieces/chips.tsx";
import { DENOMINATIONS } from "../pieces/denominations.ts";
import { shortName } from "./commentary.ts";
import type { CrapsController } from "./controller.ts";
import { chosenChip, usesRealDice } from "./settings.ts";
import { showSheet } from "./sheet-address.ts";
import "./dock.css";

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
  /** Pressing it takes back the last press. */
  readonly undoes?: boolean;
  readonly act: () => unknown;
}

function readyAction(
  { presenter, make }: CrapsController,
  seconds: number | undefined,
): RollButtonAction {
  const view = presenter.view.value;
  const own = mySeats(view);
  const isOn = own.every((seat) => playerAt(view.state, seat)?.ready);
  const shooter = view.seats[view.state.shooter ?? -1]?.name;
  const note = seconds
    ? `dice in ${seconds} s`
    : shooter
      ? `${shortName(shooter)} rolls`
      : undefined;
  return {
    label: "Ready",
    note,
    isOn,
    undoes: isOn,
    act: () => own.map((seat) => make({ type: "ready", ready: !isOn }, seat)),
  };
}

function rollAction(controller: CrapsController, seconds: number | undefined): RollButtonAction {
  const { presenter, roller, make, table } = controller;
  const view = presenter.view.value;
  const { state } = view;
  if (roller.isWaiting.value) {
    return {
      label: "Waiting",
      note: `${seconds ?? 0} s · cancel`,
      undoes: true,
      act: roller.cancel,
    };
  }
  const roll = (): unknown =>
    state.practice && !controller.isScripted && usesRealDice.value
      ? showSheet("dice")
      : make({ type: "roll" });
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
    const whose =
      mySeats(view).length > 1 ? `${shortName(view.seats[player.seat]?.name ?? "")}’s ` : "";
    const note = `with ${whose}${dollars(amount)} on pass`;
    return { label: "Roll", note, act: async () => (await make(bet)) ?? roll() };
  }
  const name = shortName(view.seats[state.shooter ?? -1]?.name ?? "");
  return {
    label: "Roll",
    note: mySeats(view).length > 1 ? `${name} shoots` : undefined,
    act: roll,
  };
}

/** One button that never moves: Roll for whoever has the dice, and Ready for the others. */
function RollButton({ controller }: { controller: CrapsController }): JSX.Element {
  const view = controller.presenter.view.value;
  const seconds = useCountdown(view.clock);
  const hasDice = view.seats[view.state.shooter ?? -1]?.mine;
  const { label, note, isOn, undoes, act } = (hasDice ? rollAction : readyAction)(
    controller,
    seconds,
  );
  const pressedAt = useRef(-Infinity);
  function press({ timeStamp }: Event): void {
    // The second half of a double tap must not take back the first.
    if (undoes && timeStamp - pressedAt.current < DOUBLE_TAP_MS) return;
    pressedAt.current = timeStamp;
    void act();
  }
  return (
    <button
      type="button"
      class={`button dock-roll ${isOn ? "" : "primary"}`}
      aria-pressed={isOn}
      onClick={press}
    >
      <span>{label}</span> {note && <small>{note}</small>}
    </button>
  );
}

interface DockProps {
  readonly controller: CrapsController;
  /** The question chip is in hand: a tap asks the coach about a bet, and doesn't make it. */
  readonly isAsking: Signal<boolean>;
  readonly onType: () => void;
}

function ChipTray({ isAsking }: Pick<DockProps, "isAsking">): JSX.Element {
  return (
    <div class="dock-chips" role="group" aria-label="Chips">
      {DENOMINATIONS.map(({ value }) => (
        <button
          key={value}
          type="button"
          class="dock-chip"
          aria-label={`${dollars(value)} chip`}
          aria-pressed={!isAsking.value && chosenChip.value === value}
          onClick={() => {
            chosenChip.value = value;
            isAsking.value = false;
          }}
        >
          <Chips amount={value} />
        </button>
      ))}
      <button
        type="button"
        class="dock-chip"
        aria-label="Ask what a bet pays"
        title="Ask what a bet pays"
        aria-pressed={isAsking.value}
        onClick={() => (isAsking.value = !isAsking.value)}
      >
        <span class="dock-ask">?</span>
      </button>
    </div>
  );
}

export function Dock({ controller, isAsking, onType }: DockProps): JSX.Element {
  const action = (label: string, top: JSX.Element, act: () => unknown): JSX.Element => (
    <button type="button" class="button dock-action" onClick={() => void act()}>
      {top} <span>{label}</span>
    </button>
  );
  const move = (label: string, icon: IconName, made: CrapsPlayerMove): JSX.Element =>
    action(label, <Icon name={icon} />, () => controller.make(made));
  const spread = (label: string, kind: Spread): JSX.Element => {
    const { step, least } = spreadSizes(controller.position.value, kind);
    // A spread's step is one $5 unit on each number, so a bigger chip bets that many steps.
    const amount = Math.max(least, step * Math.floor(chosenChip.value / 5));
    return action(label, <b>{dollars(amount)}</b>, () =>
      controller.make({ type: "bet", wagers: [{ kind, amount }] }),
    );
  };
  return (
    <div class="dock">
      <ChipTray isAsking={isAsking} />
      <div class="dock-actions">
        {move("Undo", "undo", { type: "undo" })}
        {move("Clear", "close", { type: "down", targets: [] })}
        {move("Repeat", "repeat", { type: "repeat" })}
        {controller.position.value.rules.layout === "classic" ? (
          <>
            {action("Lesson", <Icon name="hint" />, () => navigate("/craps/lesson"))}
            {action("All bets", <Icon name="plus" />, () => showSheet("tables"))}
          </>
        ) : (
          <>
            {spread("Inside", "inside")}
            {spread("Across", "across")}
          </>
        )}
        {action("Type", <Icon name="keyboard" />, onType)}
      </div>
      <RollButton controller={controller} />
    </div>
  );
}
