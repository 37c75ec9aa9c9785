// What the board's tasks share: their props, the notice, and the controls under the board.
import { type ComponentChildren, createPortal, type JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BOARD, type Coin, type Edge } from "../../../../carrom/index.ts";
import type { Words } from "../../../../words/index.ts";
import { numeral, say, t } from "../../../language/words.ts";
import { Icon, type IconName } from "../../../shell/icon.tsx";
import { announce } from "../../../shell/messages.tsx";
import { describeOffset } from "../commentary.ts";
import { FINE_TURN, FLOWER_STEP, slid, stepOfKey } from "../input/keys.ts";
import type { BoardSurface } from "../input/surface.ts";
import type { BoardRenderer } from "../motion/renderer.ts";
import { device } from "../settings.tsx";
import type { Aim } from "../types.ts";
import type { InterruptedTurn } from "./striking.tsx";

/** What one task leaves for a later one on the same board. */
export interface BoardMemory {
  /** The last stroke that was played from each edge. */
  readonly lastAims: Map<Edge, Aim>;
  interrupted?: InterruptedTurn;
  /** The board was tapped while a computer thought. */
  isHurried?: boolean;
}

/** What the board hands to the component that runs its task. */
export interface TaskProps<Task> {
  readonly task: Task;
  readonly pieces: readonly Coin[];
  readonly renderer: BoardRenderer;
  readonly surface: BoardSurface;
  readonly memory: BoardMemory;
}

const PAUSE_MS = 500;

interface LayerProps {
  readonly surface: BoardSurface;
  readonly children: ComponentChildren;
}

export function OverBoard({ surface: { layer }, children }: LayerProps): JSX.Element | null {
  return layer && createPortal(<>{children}</>, layer);
}

interface NoticeProps {
  readonly warning: string | false | undefined;
  /** Shown when there is no warning. */
  readonly remark?: string | false;
}

/** A line that lies on a phone's panel, clear of the pieces, and on a wide board's far frame. */
export function BoardNotice({ warning, remark }: NoticeProps): JSX.Element {
  return (
    <div class={`board-notice ${warning ? "warning" : ""}`} role="status">
      {(warning || remark) && <p dir="auto">{warning || remark}</p>}
    </div>
  );
}

/** Tells a screen reader what the keys have done, once they pause. */
export function useKeyCommentary(describe: () => Words, dependencies: readonly unknown[]): void {
  useEffect(() => {
    if (device.peek() !== "keys") return undefined;
    const timer = setTimeout(() => announce(say(describe())), PAUSE_MS);
    return () => clearTimeout(timer);
  }, dependencies);
}

interface ControlsProps {
  readonly children: ComponentChildren;
  readonly "data-aim"?: string;
}

/** The box that every task's controls go in. Its left and right are the board's, in any language. */
export function Controls({ children, ...data }: ControlsProps): JSX.Element {
  return (
    <div class="board-controls" {...data}>
      <div class="control-rows" dir="ltr">
        {children}
      </div>
    </div>
  );
}

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 70;

interface StepProps {
  readonly icon: IconName;
  readonly label: string;
  readonly class?: string;
  readonly onStep: () => void;
}

/** A button that goes on stepping while it is held. */
function StepButton({ icon, label, class: name = "", onStep }: StepProps): JSX.Element {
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
      aria-label={t("board-slider")}
      aria-valuetext={say(describeOffset(offset))}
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
        <bdi>{t("board-power")}</bdi> <b>{numeral(percent / 100, { style: "percent" })}</b>
      </span>
      <div class="power-track">{last !== undefined && <i title={t("board-last-stroke")} />}</div>
      {onSet ? (
        <input
          type="range"
          aria-label={t("board-power")}
          value={percent}
          onInput={(event) => onSet(event.currentTarget.valueAsNumber / 100)}
        />
      ) : (
        <meter class="visually-hidden" aria-label={t("board-power")} max={100} value={percent} />
      )}
    </div>
  );
}

interface PlacingProps extends SliderProps {
  readonly onTurnFlower?: (step: number) => void;
  readonly class?: string;
}

export function PlacingRow({
  onTurnFlower: turn,
  class: name = "",
  ...slider
}: PlacingProps): JSX.Element {
  return (
    <div class={`control-row ${name}`}>
      {turn && (
        <StepButton
          icon="repeat"
          class="mirrored"
          label={t("board-flower-anticlockwise")}
          onStep={() => turn(FLOWER_STEP)}
        />
      )}
      <StrikerSlider {...slider} />
      {turn && (
        <StepButton
          icon="repeat"
          label={t("board-flower-clockwise")}
          onStep={() => turn(-FLOWER_STEP)}
        />
      )}
    </div>
  );
}

export function Nudges({ onNudge }: { readonly onNudge: (turn: number) => void }): JSX.Element {
  return (
    <>
      <StepButton icon="back" label={t("board-nudge-left")} onStep={() => onNudge(FINE_TURN)} />
      <StepButton icon="next" label={t("board-nudge-right")} onStep={() => onNudge(-FINE_TURN)} />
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
    <Controls>
      <PlacingRow offset={offset} rightward={1} />
      <div class="control-row power-row">
        <PowerMeter power={power} />
        {children}
      </div>
    </Controls>
  );
}
