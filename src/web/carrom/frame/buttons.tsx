// Buttons beside the board, which hand the keys back to it and take a double click as one.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Icon, type IconName } from "../../shell/icon.tsx";

/** Focuses the board at once, or whatever lies on it, such as a result. */
export function returnFocus(): void {
  const target =
    document.querySelector<HTMLElement>(".frame-overlay [tabindex='-1']") ??
    document.querySelector<HTMLElement>(".frame [role='application']");
  target?.focus({ preventScroll: true });
}

/** A click handler that ignores a double click's second half, and any click while it is at work. */
export function useSingleClick(run: () => unknown): (event: MouseEvent) => Promise<void> {
  const isBusy = useRef(false);
  return async ({ detail }) => {
    if (isBusy.current || detail === 2) return;
    isBusy.current = true;
    try {
      await run();
    } finally {
      isBusy.current = false;
    }
  };
}

interface ActionButtonProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: () => unknown;
  readonly disabled?: boolean;
  /** Makes it a toggle. */
  readonly pressed?: boolean;
}

/** Its label shows only where there is room: see frame.css. */
export function ActionButton(props: ActionButtonProps): JSX.Element {
  const { icon, label, onClick, disabled, pressed } = props;
  const click = useSingleClick(onClick);
  return (
    <button
      type="button"
      class="button frame-action"
      aria-label={label}
      aria-pressed={pressed}
      title={label}
      disabled={disabled}
      onClick={(event) => {
        returnFocus();
        void click(event);
      }}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
