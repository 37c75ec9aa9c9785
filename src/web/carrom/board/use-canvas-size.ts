import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface CanvasSize {
  /** In CSS pixels. */
  readonly size: number;
  /** In the screen's own. */
  readonly pixels: number;
}

/** Finer than this costs time on every frame, and no eye can tell. */
const MOST_DENSITY = 3;

/** The width of a square element. It follows resizing, zoom, and moves between screens. */
export function useCanvasSize(element: RefObject<HTMLElement | null>): CanvasSize {
  const [size, setSize] = useState(0);
  const [density, setDensity] = useState(devicePixelRatio);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  useLayoutEffect(() => {
    const query = matchMedia(`(resolution: ${density}dppx)`);
    query.onchange = () => setDensity(devicePixelRatio);
    return () => void (query.onchange = null);
  }, [density]);
  return { size, pixels: Math.round(size * Math.min(density, MOST_DENSITY)) };
}
