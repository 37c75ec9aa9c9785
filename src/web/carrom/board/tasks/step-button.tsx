import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../../../shell/icon.tsx";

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
