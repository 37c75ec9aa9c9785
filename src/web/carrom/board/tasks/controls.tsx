import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BOARD } from "../../../../carrom/index.ts";
import { Icon, type IconName } from "../../../shell/icon.tsx";
import { describeOffset } from "../commentary.ts";
import { slid, stepOfKey } from "../input/keys.ts";

interface SliderProps {
  readonly offset: number;
  readonly rightward: number;
  readonly onSlide?: (offset: number) => void;
}

export function StrikerSlider({ offset, rightward, onSlide }: SliderProps): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepOfKey(event);
    if (!step) return;
    // The browser's own small step would be snapped straight back, short of a base circle.
    event.preventDefault();
    onSlide?.(slid(offset, (step.x + step.y) * rightward));
  };
  return (
    <input
      type="range"
      class="striker-slider"
      aria-label="Striker's place"
      aria-valuetext={describeOffset(offset)}
      min={-BOARD.baseCircleOffset}
      max={BOARD.baseCircleOffset}
      step="any"
      value={offset * rightward}
      disabled={!onSlide}
      onKeyDown={onKeyDown}
      onInput={(event) => onSlide?.(event.currentTarget.valueAsNumber * rightward + 0)}
    />
  );
}

interface MeterProps {
  readonly power: number;
  /** The power of this player's last stroke. */
  readonly last?: number;
  /** Makes the meter a strip that sets the power. */
  readonly onSet?: (power: number) => void;
}

export function PowerMeter({ power, last, onSet }: MeterProps): JSX.Element {
  const percent = Math.round(power * 100);
  return (
    <div class="power" style={{ "--power": power, "--last": last }}>
      <span class="power-label" aria-hidden="true">
        Power <b>{percent}%</b>
      </span>
      <div class="power-track">{last !== undefined && <i title="Your last stroke" />}</div>
      {onSet ? (
        <input
          type="range"
          aria-label="Power"
          value={percent}
          onInput={(event) => onSet(event.currentTarget.valueAsNumber / 100)}
        />
      ) : (
        <meter class="visually-hidden" aria-label="Power" max={100} value={percent} />
      )}
    </div>
  );
}

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 70;

interface StepProps {
  readonly icon: IconName;
  readonly label: string;
  readonly class: string;
  readonly onStep: () => void;
}

/** A button that goes on stepping while it is held. */
export function StepButton({ icon, label, class: name, onStep }: StepProps): JSX.Element {
  const held = useRef({ onStep, timer: 0, hasRepeated: false }).current;
  held.onStep = onStep;
  const stop = (): void => clearTimeout(held.timer);
  const repeat = (): void => {
    held.hasRepeated = true;
    held.onStep();
    held.timer = window.setTimeout(repeat, REPEAT_MS);
  };
  useEffect(() => stop, []);
  return (
    <button
      type="button"
      class={`button square ${name}`}
      aria-label={label}
      title={label}
      onPointerDown={() => {
        stop();
        held.hasRepeated = false;
        held.timer = window.setTimeout(repeat, FIRST_REPEAT_MS);
      }}
      onPointerUp={stop}
      onPointerLeave={stop}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => (held.hasRepeated && detail > 0 ? undefined : onStep())}
    >
      <Icon name={icon} />
    </button>
  );
}

interface IdleProps {
  readonly offset?: number;
  readonly power?: number;
  readonly children?: ComponentChildren;
}

/** The controls at rest, so that the screen keeps its shape between turns. */
export function IdleControls({ offset = 0, power = 0, children }: IdleProps): JSX.Element {
  return (
    <div class="board-controls">
      <div class="control-row placing">
        <StrikerSlider offset={offset} rightward={1} />
      </div>
      <div class="control-row">
        <PowerMeter power={power} />
        {children}
      </div>
    </div>
  );
}
