import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grain } from "../board/art/brush.ts";

/** The board's own grain, as the background of a positioned parent. */
export function Plywood(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const wood = grain();
  useLayoutEffect(() => canvas.current?.getContext("2d")?.drawImage(wood, 0, 0), [wood]);
  return (
    <canvas ref={canvas} class="plywood" width={wood.width} height={wood.height} aria-hidden />
  );
}
