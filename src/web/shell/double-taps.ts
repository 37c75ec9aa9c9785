import { useLayoutEffect } from "preact/hooks";

export const DOUBLE_TAP_MS = 500;
/** How far a finger strays between the halves of a double tap, in CSS pixels. */
const DOUBLE_TAP_REACH = 24;

/** Given what was tapped, it makes a test of whether the next tap would land on something new. */
type WatchTap = (tapped: Element) => (next: PointerEvent) => boolean;

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly time: number;
  readonly strays: ReturnType<WatchTap>;
}

/** Drops the second half of a double tap whose first half changed what lies under the finger. */
export function useDoubleTapGuard(watch: WatchTap): void {
  useLayoutEffect(() => {
    let last: Tap | undefined;
    function onClick(event: PointerEvent): void {
      const { clientX: x, clientY: y, timeStamp: time, detail: clicks, target } = event;
      // A key makes a click that counts none.
      if (clicks === 0 || !(target instanceof Element)) return;
      const isStray = last
        ? time - last.time < DOUBLE_TAP_MS &&
          Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_REACH &&
          last.strays(event)
        : clicks > 1;
      if (!isStray) return void (last = { x, y, time, strays: watch(target) });
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    addEventListener("click", onClick, true);
    return () => removeEventListener("click", onClick, true);
  }, []);
}
