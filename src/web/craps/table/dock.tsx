import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { dollars, spreadSizes, type PlayerMove, type Spread } from "../../../craps/index.ts";
import { Icon, type IconName } from "../../shell/icon.tsx";
import { navigate } from "../../shell/router.ts";
import { Chips } from "../pieces/chips.tsx";
import { DENOMINATIONS } from "../pieces/denominations.ts";
import type { CrapsController } from "./controller.ts";
import { RollButton } from "./roll-button.tsx";
import { chosenChip } from "./settings.ts";
import { showSheet } from "./sheet-address.ts";
import "./dock.css";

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
  const move = (label: string, icon: IconName, made: PlayerMove): JSX.Element =>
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
