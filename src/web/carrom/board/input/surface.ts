// Turns the browser's events on the board into the few that a task cares about.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Edge, fromEdge, type Point } from "../../../../carrom/index.ts";
import { SPAN } from "../art/frame.ts";
import type { Sign } from "../signs.tsx";

export interface BoardSurface {
  readonly element: RefObject<HTMLElement | null>;
  readonly bottom: Edge;
  /** Lies over the board, the right way up, for what a task shows on top of it. */
  readonly layer: HTMLElement | null;
  readonly showSign: (sign: Sign) => void;
}

export interface SurfaceHandlers {
  readonly press?: (event: PointerEvent) => void;
  /** The pressed pointer, or a mouse that hovers. */
  readonly move?: (event: PointerEvent, isPressed: boolean) => void;
  readonly lift?: (event: PointerEvent) => void;
  /** The right button, a second finger, or a pointer or window that was lost in mid-gesture. */
  readonly cancel?: (bySecondFinger: boolean) => void;
  /** A pointer that went down before this task began is being dragged. */
  readonly early?: (event: PointerEvent) => void;
  readonly leave?: (event: PointerEvent) => void;
  readonly wheel?: (event: WheelEvent) => void;
  /** Says whether it used the key. */
  readonly keyDown?: (event: KeyboardEvent) => boolean;
  readonly keyUp?: (event: KeyboardEvent) => void;
}

type ClientPoint = Pick<MouseEvent, "clientX" | "clientY">;

export function pixelsPerMm({ element }: BoardSurface): number {
  return (element.current?.getBoundingClientRect().width ?? SPAN) / SPAN;
}

/** The place on the board, in millimetres, under a point of the window. */
export function placeUnder(
  { element, bottom }: BoardSurface,
  { clientX, clientY }: ClientPoint,
): Point {
  const { left, top, width } = element.current?.getBoundingClientRect() ?? new DOMRect(0, 0, SPAN);
  const x = ((clientX - left) / width - 0.5) * SPAN;
  const y = (0.5 - (clientY - top) / width) * SPAN;
  return fromEdge(bottom, { x, y });
}

/** In CSS pixels. A pointer that moves less is only resting. */
const DRAG = 16;

/** Keys also work when nothing has the focus, or a button that has no use for them has it. */
function isForBoard({ target, key }: KeyboardEvent, board: HTMLElement): boolean {
  if (target === board || target === document.body) return true;
  const isOnButton = target instanceof HTMLButtonElement && !target.closest("dialog");
  return isOnButton && key !== "Enter" && key !== " ";
}

function listen(element: HTMLElement, handlers: () => SurfaceHandlers, signal: AbortSignal): void {
  const options = { signal };
  let pressed: number | undefined;
  /** The pointers that need no `early`: they went down in this task, or have had it. */
  const known = new Set<number>();
  let firstSeen: ClientPoint | undefined;
  const cancel = (bySecondFinger = false): void => {
    pressed = undefined;
    handlers().cancel?.(bySecondFinger);
  };
  const cancelPress = (): void => (pressed === undefined ? undefined : cancel());

  const followEarly = (event: PointerEvent): void => {
    const { clientX, clientY } = (firstSeen ??= event);
    if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG) return;
    known.add(event.pointerId);
    handlers().early?.(event);
  };
  const onDown = (event: PointerEvent): void => {
    known.add(event.pointerId);
    if (pressed !== undefined) return cancel(true);
    if (!event.isPrimary) return event.target === element ? cancel(true) : undefined;
    if (event.target !== element) return;
    if (event.button !== 0) return cancel();
    pressed = event.pointerId;
    element.setPointerCapture(pressed);
    handlers().press?.(event);
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== pressed) {
      if (pressed === undefined && event.buttons === 0) handlers().move?.(event, false);
      else if (event.buttons === 1 && !known.has(event.pointerId)) followEarly(event);
    } else if (event.buttons === 1) handlers().move?.(event, true);
    // A second button on a pressed mouse comes as a move, not as a press.
    else cancel();
  };
  const onUp = (event: PointerEvent): void => {
    if (event.pointerId !== pressed) return;
    pressed = undefined;
    handlers().lift?.(event);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") cancel();
    if (!isForBoard(event, element) || !handlers().keyDown?.(event)) return;
    event.preventDefault();
    element.focus({ preventScroll: true });
  };

  addEventListener("pointerdown", onDown, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", (event) => handlers().keyUp?.(event), options);
  addEventListener("blur", () => cancel(), options);
  addEventListener("resize", cancelPress, options);
  element.addEventListener("pointermove", onMove, options);
  element.addEventListener("pointerup", onUp, options);
  element.addEventListener("pointercancel", cancelPress, options);
  element.addEventListener("lostpointercapture", cancelPress, options);
  element.addEventListener("pointerleave", (event) => handlers().leave?.(event), options);
  element.addEventListener("wheel", (event) => handlers().wheel?.(event), options);
}

export function useSurface({ element }: BoardSurface, handlers: SurfaceHandlers): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    const listening = new AbortController();
    if (element.current) listen(element.current, () => latest.current, listening.signal);
    return () => listening.abort();
  }, [element]);
}
