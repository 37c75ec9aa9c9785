import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Coin } from "../../../../carrom/index.ts";
import { announce } from "../../../shell/messages.tsx";
import type { BoardSurface } from "../input/surface.ts";
import type { BoardRenderer } from "../motion/renderer.ts";
import { device } from "../settings.tsx";

/** What the board hands to the component that runs its task. */
export interface TaskProps<Task> {
  readonly task: Task;
  readonly pieces: readonly Coin[];
  readonly renderer: BoardRenderer;
  readonly surface: BoardSurface;
}

const PAUSE_MS = 500;

/** A line that lies over the board's far frame. */
export function BoardNotice({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="board-notice" role="status">
      {children && <p>{children}</p>}
    </div>
  );
}

/** Tells a screen reader what the keys have done, once they pause. */
export function useKeyCommentary(describe: () => string, dependencies: readonly unknown[]): void {
  useEffect(() => {
    if (device.peek() !== "keys") return undefined;
    const timer = setTimeout(() => announce(describe()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, dependencies);
}
