// Turns the browser's events on the board into the few that a task cares about.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Edge, fromEdge, type Point } from "../../../../carrom/index.ts";
import { SPAN } from "../art/frame.ts";

export interface BoardSurface {
  readonly element: RefObject<HTMLElement | null>;
  readonly bottom: Edge;
}

export interface SurfaceHandlers {
  readonly press?: (event: PointerEvent) => void;
  /** The pressed pointer, or a mouse that hovers. */
  readonly move?: (event: PointerEvent, isPressed: boolean) => void;
  readonly lift?: (event: PointerEvent) => void;
  /** The right button, a second finger, or a pointer or window that was lost in mid-gesture. */
  readonly cancel?: () => void;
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

function listen(element: HTMLElement, handlers: () => SurfaceHandlers, signal: AbortSignal): void {
  const options = { signal };
  let pressed: number | undefined;
  const cancel = (): void => {
    pressed = undefined;
    handlers().cancel?.();
  };
  const cancelPress = (): void => (pressed === undefined ? undefined : cancel());

  const onDown = (event: PointerEvent): void => {
    if (pressed !== undefined || !event.isPrimary) return cancelPress();
    if (event.target !== element) return;
    if (event.button !== 0) return cancel();
    pressed = event.pointerId;
    element.setPointerCapture(pressed);
    handlers().press?.(event);
  };
  const onMove = (event: PointerEvent): void => {
    if (event.pointerId !== pressed) {
      if (pressed === undefined && event.buttons === 0) handlers().move?.(event, false);
    } else if (event.buttons === 1) handlers().move?.(event, true);
    // A second button on a pressed mouse comes as a move, not as a press.
    else cancel();
  };
  const onUp = (event: PointerEvent): void => {
    if (event.pointerId !== pressed) return;
    pressed = undefined;
    handlers().lift?.(event);
  };
  // Keys also work when nothing has the focus, so a player need not find the board first.
  const onKeyDown = (event: KeyboardEvent): void => {
    const isOurs = event.target === element || event.target === document.body;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Escape") cancel();
    if (!isOurs || !handlers().keyDown?.(event)) return;
    event.preventDefault();
    element.focus({ preventScroll: true });
  };

  addEventListener("pointerdown", onDown, options);
  addEventListener("keydown", onKeyDown, options);
  addEventListener("keyup", (event) => handlers().keyUp?.(event), options);
  addEventListener("blur", cancel, options);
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
