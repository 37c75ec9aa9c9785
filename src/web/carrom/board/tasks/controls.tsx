import type { ComponentChildren, JSX } from "preact";
import { BOARD } from "../../../../carrom/index.ts";
import { describeOffset } from "../commentary.ts";
import { FINE_TURN, FLOWER_STEP, slid, stepOfKey } from "../input/keys.ts";
import { StepButton } from "./step-button.tsx";

interface SliderProps {
  readonly offset: number;
  readonly rightward: number;
  readonly onSlide?: (offset: number) => void;
}

function StrikerSlider({ offset, rightward, onSlide }: SliderProps): JSX.Element {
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

interface PlacingProps extends SliderProps {
  readonly onTurnFlower?: (step: number) => void;
}

export function PlacingRow({ onTurnFlower: turn, ...slider }: PlacingProps): JSX.Element {
  return (
    <div class="control-row placing">
      {turn && (
        <StepButton
          icon="repeat"
          class="before mirrored"
          label="Turn the flower anticlockwise"
          onStep={() => turn(FLOWER_STEP)}
        />
      )}
      <StrikerSlider {...slider} />
      {turn && (
        <StepButton
          icon="repeat"
          class="after"
          label="Turn the flower clockwise"
          onStep={() => turn(-FLOWER_STEP)}
        />
      )}
    </div>
  );
}

export function Nudges({ onNudge }: { readonly onNudge: (turn: number) => void }): JSX.Element {
  return (
    <>
      <StepButton
        icon="back"
        class="nudge"
        label="Nudge the aim left"
        onStep={() => onNudge(FINE_TURN)}
      />
      <StepButton
        icon="next"
        class="nudge"
        label="Nudge the aim right"
        onStep={() => onNudge(-FINE_TURN)}
      />
    </>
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
      <PlacingRow offset={offset} rightward={1} />
      <div class="control-row">
        <PowerMeter power={power} />
        {children}
      </div>
    </div>
  );
}
