import { useLayoutEffect } from "preact/hooks";

export const DOUBLE_TAP_MS = 500;
/** How far a finger strays between the halves of a double tap, in CSS pixels. */
const DOUBLE_TAP_REACH = 24;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  /** The sheet, mat or screen that was tapped. */
  readonly layer: Element | null;
}

/**
 * Drops the second half of a double tap whose first half closed a sheet, a mat or a screen, so that
 * it can't bet on whatever lay underneath.
 */
export function useDoubleTapGuard(): void {
  useLayoutEffect(() => {
    let last: Tap | undefined;
    function onClick(event: MouseEvent): void {
      const { clientX: x, clientY: y, timeStamp: time, detail: clicks, target } = event;
      // A key makes a click that counts none.
      if (clicks === 0 || !(target instanceof Element)) return;
      const fallsThrough = last
        ? last.layer?.isConnected === false &&
          time - last.time < DOUBLE_TAP_MS &&
          Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH
        : clicks > 1;
      if (!fallsThrough)
        return void (last = { x, y, time, layer: target.closest("dialog, .mat, main") });
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}
